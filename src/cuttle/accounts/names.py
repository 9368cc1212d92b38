"""Which names may be taken, and when two names count as the same."""

import re
import secrets

from cuttle.bots.levels import LEVEL_NAMES
from cuttle.errors import Invalid

MIN_LENGTH = 2
MAX_LENGTH = 30

_SHAPE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_WORD = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z0-9]+(?![a-z])")
_LOOKALIKES = str.maketrans("01i-", "oll_")
# Between two digits a separator is easy to see, and tells `p1_11` from `p11_1`.
_QUIET_SEPARATOR = re.compile(r"(?<![0-9])[_-]|[_-](?![0-9])")
_DIGITS_AS_LETTERS = str.maketrans("3457", "east")


def name_key(typed: str) -> str:
    """What a typed name is looked up by. Text that no name could have gives a key of nobody's."""
    name = typed.strip()
    return name.lower() if _SHAPE.fullmatch(name) else "?"


def skeleton(name: str) -> str:
    """The same for names that are easily mistaken for each other, like `Ali_ce` and `a1ice`."""
    joined = _QUIET_SEPARATOR.sub("", name.lower())
    return joined.translate(_LOOKALIKES).replace("rn", "m").replace("vv", "w")


def _readings(text: str) -> set[str]:
    """What a word may be read as, with digits for letters, or a number after it."""
    spellings = (text, text.rstrip("0123456789"))
    return {skeleton(spelling).translate(_DIGITS_AS_LETTERS) for spelling in spellings}


_STAFF_PHRASES = tuple(map(skeleton, ("moderator", "administrator", "cuttleclub")))
_ROLES = ("mod", "admin", "staff", "official", "operator", "support", "system")
_STAFF_WORDS = {
    skeleton(f"{owner}{role}{plural}")
    for owner in ("", "the", "site", "club", "cuttle")
    for role in _ROLES
    for plural in ("", "s")
}
# At either end of a name, but not inside one, as in "badminton".
_ADMIN = skeleton("admin")
_BOT_WORDS = set(map(skeleton, ("bot", "computer", "cuttlebot")))
_BOT_NAMES = set(map(skeleton, LEVEL_NAMES.values()))
_PLACEHOLDERS = set(map(skeleton, ("guest", "deleted", "anonymous", "renamed")))


def _passes_for(name: str) -> str | None:
    whole = _readings(name)
    words = whole.union(*map(_readings, _WORD.findall(name)))
    if (
        words & _STAFF_WORDS
        or any(phrase in each for each in whole for phrase in _STAFF_PHRASES)
        or any(each.startswith(_ADMIN) or each.endswith(_ADMIN) for each in whole)
    ):
        return "staff"
    if words & _BOT_WORDS or whole & _BOT_NAMES:
        return "computer"
    if whole & _PLACEHOLDERS:
        return "placeholder"
    return None


def checked_name(typed: str) -> str:
    """The name to store, or a refusal that says what is wrong with it."""
    name = typed.strip()
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise Invalid("username_invalid.length", min=MIN_LENGTH, max=MAX_LENGTH)
    if not _SHAPE.fullmatch(name):
        raise Invalid("username_invalid.letters")
    if whose := _passes_for(name):
        raise Invalid(f"username_reserved.{whose}")
    return name


def placeholder_name(word: str, digits: int) -> str:
    """A name that nobody can register, like `Guest48213`."""
    lowest = 10 ** (digits - 1)
    return f"{word}{lowest + secrets.randbelow(9 * lowest)}"
