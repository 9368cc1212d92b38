"""What Unicode says about letters: their case, accents and script, and which look alike."""

import re
import unicodedata
from functools import lru_cache

from confusable_homoglyphs.categories import alias

APOSTROPHE = "\N{MODIFIER LETTER APOSTROPHE}"

# Ukrainian spells with an apostrophe, and keyboards type it in three ways.
_CYRILLIC_APOSTROPHE = re.compile("(?<=[\u0400-\u04ff])['\N{RIGHT SINGLE QUOTATION MARK}]")
# Also the optional vowels of Hebrew and Arabic, but not the marks that other scripts spell with.
_ACCENT = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"
    f"\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f{APOSTROPHE}]"
)
# Unicode gives these two no script of their own.
_SCRIPT_OF = {APOSTROPHE: "CYRILLIC", "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}": "KATAKANA"}
# Alike in the site's typefaces, though Unicode does not list them.
_ALSO_ALIKE = {"\N{CYRILLIC SMALL LETTER PE}": "n", "\N{GREEK SMALL LETTER PI}": "n"}
_DIRECTION_MARK = "\N{LEFT-TO-RIGHT MARK}"


def with_one_apostrophe(text: str) -> str:
    return _CYRILLIC_APOSTROPHE.sub(APOSTROPHE, text)


def folded(text: str) -> str:
    """The same in any case, however a keyboard composes the letters."""
    if text.isascii():
        return text.lower()
    lower = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    # Turkish pairs I with a dotless letter, and i with a dotted capital.
    lower = lower.replace("i\N{COMBINING DOT ABOVE}", "i")
    lower = lower.replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
    return with_one_apostrophe(unicodedata.normalize("NFC", lower))


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))


def script_of(char: str) -> str:
    """Such as `LATIN`. Signs that many scripts use are `COMMON`, and such marks `INHERITED`."""
    return _SCRIPT_OF.get(char) or str(alias(char))


def _lookalikes(char: str) -> list[str]:
    """All that UTS 39 confuses with a character, itself included, without their accents."""
    # Megabytes of tables, which a site whose names are all ASCII never needs.
    from confusable_homoglyphs.confusables import confusables_data

    def listed(text: str) -> set[str]:
        marked = f"{_DIRECTION_MARK}{text}{_DIRECTION_MARK}"  # as right-to-left letters are
        entries = confusables_data.get(text) or confusables_data.get(marked, ())
        return {entry["c"].strip(_DIRECTION_MARK) for entry in entries}

    # A character is listed with its prototype, and the prototype with all the others.
    near = listed(char)
    return sorted(filter(None, map(without_accents, near.union({char}, *map(listed, near)))))


@lru_cache(maxsize=4096)
def _prototype(char: str) -> str:
    if char.isascii():
        return char
    if char in _ALSO_ALIKE:
        return _ALSO_ALIKE[char]
    # A small Cyrillic letter is often its capital's shape, so it counts as what that resembles.
    capital = char.upper() if len(char.upper()) == 1 else char
    for alike in (_lookalikes(char), _lookalikes(capital)):
        if latin := [each for each in alike if each.isascii() and each.isalnum()]:
            return max(latin)  # a letter rather than a digit
    return min(alike, default=char)


def as_it_looks(text: str) -> str:
    """Without accents, and with one character, from ASCII if possible, for all that look alike."""
    return folded("".join(map(_prototype, without_accents(text))))


def plain(text: str) -> str:
    """Folded and without accents, even those that are part of a Latin letter, as in `ø`."""
    return "".join(
        _prototype(char).lower() if script_of(char) == "LATIN" else char
        for char in without_accents(folded(text))
    )
