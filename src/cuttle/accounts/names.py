"""Which names may be taken, and when two names count as the same."""

import re
import secrets
import unicodedata

from precis_i18n import get_profile

from cuttle.accounts.letters import (
    APOSTROPHE,
    as_it_looks,
    folded,
    plain,
    script_of,
    with_one_apostrophe,
    without_accents,
)
from cuttle.bots.levels import LEVEL_NAMES
from cuttle.errors import Invalid

MIN_LENGTH = 2
MAX_LENGTH = 30

_PRECIS = get_profile("UsernameCasePreserved")
_CASED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")
# Those in everyday use (UAX 31), alone or as Japanese, Korean and Chinese combine them.
_SCRIPTS = (
    *_CASED_SCRIPTS,
    *("ARABIC", "ARMENIAN", "BENGALI", "DEVANAGARI", "ETHIOPIC", "GEORGIAN", "GUJARATI"),
    *("GURMUKHI", "HEBREW", "KANNADA", "KHMER", "LAO", "MALAYALAM", "MYANMAR", "ORIYA"),
    *("SINHALA", "TAMIL", "TELUGU", "THAANA", "THAI", "TIBETAN"),
)
_WRITING_SYSTEMS = [
    *({script} for script in _SCRIPTS),
    *({"HAN", "HIRAGANA", "KATAKANA"}, {"HAN", "HANGUL"}, {"HAN", "BOPOMOFO"}),
]

# These two are matched against `_outline`. A tall stack of marks would cover the line above.
_SHAPE = re.compile(r"(?![_'])(?:[Aa]m{0,4}|[0_'])+")
_WORD = re.compile(r"A?[am0']+|[A0]+(?!a)")
_LOOKALIKES = str.maketrans("01i-", "oll_")
# Between two digits a separator is easy to see, and tells `p1_11` from `p11_1`.
_QUIET_SEPARATOR = re.compile(r"(?<![0-9])[_-]|[_-](?![0-9])")
_DIGITS_AS_LETTERS = str.maketrans("3457", "east")
_OUTLINES = {"Lu": "A", "Ll": "a", "Lo": "a", "Lm": "a", "Mn": "m", "Mc": "m", "Nd": "0"}
_SIGNS = {"_": "_", "-": "_", APOSTROPHE: "'"}


def _outline(text: str) -> str:
    """Each character's kind: `A` or `a` for a letter, `m` for a mark, `0`, `_`, `'` or `?`."""
    return "".join(_SIGNS.get(c) or _OUTLINES.get(unicodedata.category(c), "?") for c in text)


def name_key(typed: str) -> str:
    """What a typed name is looked up by. Text that no name could have gives a key of nobody's."""
    key = folded(typed.strip())
    return key if key and "?" not in _outline(key) else "?"


def plain_key(typed: str) -> str:
    """The key without accents, by which `jose` finds `José`."""
    return plain(name_key(typed)) or "?"


def _blurred(text: str) -> str:
    joined = _QUIET_SEPARATOR.sub("", text)
    return joined.translate(_LOOKALIKES).replace("rn", "m").replace("vv", "w")


def skeleton(name: str) -> str:
    """The same for names that are easily mistaken for each other, like `Ali_ce` and `a1icé`.

    Skeletons are stored, so those of ASCII names must stay as they are.
    """
    return _blurred(as_it_looks(name))


def _readings(text: str) -> set[str]:
    """What a word may be read as, with digits for letters, or a number after it."""
    return {
        _blurred(spelling).translate(_DIGITS_AS_LETTERS)
        for letters in (as_it_looks(text), plain(text))
        for spelling in (letters, letters.rstrip("0123456789"))
    }


def _reserved(words: str) -> tuple[str, ...]:
    return tuple(map(_blurred, words.lower().split()))


_STAFF_PHRASES = _reserved("moderator moderador moderateur модератор administrator cuttleclub")
_ROLES = ("mod", "admin", "staff", "official", "operator", "support", "system")
_STAFF_WORDS = {
    _blurred(f"{owner}{role}{plural}")
    for owner in ("", "the", "site", "club", "cuttle")
    for role in _ROLES
    for plural in ("", "s")
}
# At either end of a name, but not inside one, as in "badminton".
_ADMIN = _reserved("admin адмін админ")
_BOT_WORDS = _reserved("bot бот computer ordenador ordinateur компютер cuttlebot")
_BOT_NAMES = _reserved(" ".join(LEVEL_NAMES.values()))
_PLACEHOLDERS = _reserved("guest deleted deletedplayer anonymous renamed")
# With letters among the digits too, as in `Guest4O2l3`.
_NUMBERED = re.compile(f"(?:{'|'.join(_PLACEHOLDERS)})[0-9ol_]+")


def _passes_for(name: str) -> str | None:
    name = without_accents(name)
    whole = _readings(name)
    parts = (name[slice(*word.span())] for word in _WORD.finditer(_outline(name)))
    words = whole.union(*map(_readings, parts))
    if (
        words & _STAFF_WORDS
        or any(phrase in each for each in whole for phrase in _STAFF_PHRASES)
        or any(each.startswith(_ADMIN) or each.endswith(_ADMIN) for each in whole)
    ):
        return "staff"
    if words.intersection(_BOT_WORDS) or whole.intersection(_BOT_NAMES):
        return "computer"
    numbered = "0" in _outline(name) and _NUMBERED.fullmatch(skeleton(name))
    return "placeholder" if numbered or whole.intersection(_PLACEHOLDERS) else None


def _is_everyday(char: str) -> bool:
    """Not a letter of an old script, or of phonetics, whose small capitals imitate A to Z."""
    script = script_of(char)
    if script in _CASED_SCRIPTS:
        return char == APOSTROPHE or char.lower() != char.upper()
    return char.isascii() or any(script in each for each in (*_WRITING_SYSTEMS, {"INHERITED"}))


def _checked_letters(typed: str) -> str:
    """PRECIS (RFC 8265) composes the letters, and refuses invisible and decorative ones."""
    scripts = {script_of(char) for char in typed if char.isalnum()} - {"COMMON"}
    if len(scripts) > 1 and not any(scripts <= each for each in _WRITING_SYSTEMS):
        raise Invalid("username_invalid.scripts")
    try:
        name = _PRECIS.enforce(typed)
    except UnicodeError:
        raise Invalid("username_invalid.letters") from None
    scripts = set(map(script_of, name)) - {"COMMON", "INHERITED"}
    if not (
        _SHAPE.fullmatch(_outline(name))
        and all(map(_is_everyday, name))
        and any(scripts <= each for each in _WRITING_SYSTEMS)
    ):
        raise Invalid("username_invalid.letters")
    return name


def checked_name(typed: str) -> str:
    """The name to store, or a refusal that says what is wrong with it."""
    name = with_one_apostrophe(unicodedata.normalize("NFC", typed.strip()))
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise Invalid("username_invalid.length", min=MIN_LENGTH, max=MAX_LENGTH)
    name = _checked_letters(name)
    if whose := _passes_for(name):
        raise Invalid(f"username_reserved.{whose}")
    return name


def placeholder_name(word: str, digits: int) -> str:
    """A name that nobody can register, like `Guest48213`."""
    lowest = 10 ** (digits - 1)
    return f"{word}{lowest + secrets.randbelow(9 * lowest)}"
