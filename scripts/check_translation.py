"""Print what a translation lacks or gets wrong: python -m scripts.check_translation de [FILE...]

With FILEs, such as `table.json`, only those are reported on.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from babel import Locale

from cuttle.i18n import ENGLISH, PLACEHOLDER, Message, choices_in

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = (ROOT / "static/src/i18n", ROOT / "src/cuttle/i18n")
CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
# Messages that list a word's forms, and the placeholders that they fill.
NOUNS = {"card.name.": {"card", "cards", "target", "under"}, "card.suit.": {"suit"}}
# The letters that static/src/cards/glyphs.ts can draw in a card's corner.
DRAWN = re.compile(r"^(?:  |RANK_STROKES\.)([^\W\dT])(?::| =)", re.MULTILINE)

Catalogue = Mapping[str, Message]


def translations() -> list[str]:
    found = {file.parent.name for folder in CATALOGUES for file in folder.glob("*/*.json")}
    return sorted(found - {ENGLISH})


@cache
def _numbers(language: str) -> Counter[str]:
    """How many of the counts that a page may show fall in each plural category."""
    return Counter(map(Locale.parse(language).plural_form, range(200)))


def _forms(message: Message) -> dict[str, str]:
    return {"other": message} if isinstance(message, str) else message


def _placeholders(message: Message) -> list[tuple[str, str, str]]:
    return [each for text in _forms(message).values() for each in PLACEHOLDER.findall(text)]


def _shown(message: Message) -> set[str]:
    """The placeholders whose values appear. A duration is not the same as its seconds."""
    return {
        f"{name}:duration" if form == "duration" else name
        for name, form, choices in _placeholders(message)
        if not choices
    }


def _markup(text: str) -> tuple[object, ...]:
    plain = PLACEHOLDER.sub("", text)
    links = sorted(re.findall(r"\]\((.*?)\)", plain))
    return links, plain.count("*") % 2, plain.count("|"), plain.count("\n- ")


def _plural_faults(forms: Mapping[str, str], language: str) -> Iterator[str]:
    for category in sorted({*_numbers(language), "other"} - forms.keys()):
        yield f"lacks the plural form '{category}'"
    for name in forms:
        if name not in CATEGORIES and not re.fullmatch(r"=\d+", name):
            yield f"'{name}' is no plural form"


def _placeholder_faults(
    message: Message, english: Message, catalogue: Catalogue, language: str
) -> Iterator[str]:
    given = {name for name, _, _ in _placeholders(english)}
    given |= {"count"} if isinstance(english, dict) else set()
    prefixes = {name: "card.name." for name, form, _ in _placeholders(english) if form == "the"}
    prefixes |= {name: prefix for prefix, names in NOUNS.items() for name in names}
    for name, form, choices in _placeholders(message):
        prefix = prefixes.get(name)
        nouns = {key: _forms(catalogue[key]) for key in catalogue if key.startswith(prefix or " ")}
        if name not in given:
            yield f"{{{name}}} is not in the English"
        elif choices and prefix:
            genders = {each.get("gender", "other") for each in nouns.values()}
            if "other" not in choices_in(choices):
                yield f"{{{name}|…}} lacks 'other'"
            for gender in sorted(choices_in(choices).keys() - genders - {"plural", "other"}):
                yield f"no card has the gender '{gender}'"
        elif choices and language != ENGLISH:
            yield from (f"{{{name}|…}} {x}" for x in _plural_faults(choices_in(choices), language))
        elif form and prefix:
            if lacking := [key for key, forms in nouns.items() if form not in forms]:
                yield f"{lacking[0]} has no form '{form}'"
        elif form and f"{name}:{form}" not in _shown(english):
            yield f"{{{name}}} has no forms"


def _corners(glyphs: Path) -> str:
    return glyphs.read_text("utf-8").partition("RANK_STROKES:")[2].partition("EFFECT_STROKES")[0]


def message_faults(key: str, english: Message, catalogue: Catalogue, language: str) -> list[str]:
    message = catalogue[key]
    if not isinstance(message, str | dict) or not all(
        isinstance(text, str) and text.strip() for text in _forms(message).values()
    ):
        return ["is empty, or is not text"]
    faults = list(_placeholder_faults(message, english, catalogue, language))
    forms, model = _forms(message), _forms(english)["other"]
    if key.startswith(tuple(NOUNS)):
        faults += ["lacks the form 'other'"] * ("other" not in forms)
    elif isinstance(message, dict) or isinstance(english, dict):
        # One text may serve for every count, where no word in it changes or it picks its own.
        faults += _plural_faults(forms, language) if isinstance(message, dict) else []
        if isinstance(english, str) and "count" not in _shown(english):
            faults.append("has plural forms, but no {count}")
    for name, text in forms.items():
        if name == "gender":
            continue
        # A form for one number alone may spell it out. Ukrainian's `one` is also for 21.
        single = name.startswith("=") or (name != "other" and _numbers(language)[name] == 1)
        like = _forms(english).get("one", model) if single else model
        wanted = _shown(like) - ({"count"} if single else set())
        # These carry a library's English, which a translation may say in its own words.
        wanted -= {"detail", "phrase"} if key.startswith("error.") else set()
        faults += [f"'{name}' lacks {{{each}}}" for each in sorted(wanted - _shown(text))]
        if re.search(r"[{}]", PLACEHOLDER.sub("", text)):
            faults.append("has a stray brace")
        if _markup(text) != _markup(like):
            faults.append("differs in its links, *, | or list items")
    glyphs = CATALOGUES[0].parent / "cards/glyphs.ts"
    if key.startswith("card.index.") and message not in DRAWN.findall(_corners(glyphs)):
        faults.append(f"{glyphs.name} cannot draw this letter")
    return list(dict.fromkeys(faults))


def _read(folder: Path) -> dict[str, dict[str, Message]]:
    areas = {}
    for file in sorted(folder.glob("*.json")):
        try:
            areas[file.name] = json.loads(file.read_bytes())
        except ValueError as error:
            raise SystemExit(f"{file} is not JSON: {error}") from None
    return areas


def faults_in(folder: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each fault of one catalogue, with the name of its file."""
    english, translated = _read(folder / ENGLISH), _read(folder / language)
    # The cards' names are the client's, wherever the sentence is kept.
    areas = [*_read(CATALOGUES[0] / language).values(), *translated.values()]
    catalogue = {key: each for area in areas for key, each in area.items()}
    for name in sorted(english.keys() | translated.keys()):
        wanted, area = english.get(name, {}), translated.get(name, {})
        if wanted and not area:
            yield name, f"missing, with its {len(wanted)} keys"
            continue
        yield from ((name, f"extra {key}") for key in area if key not in wanted)
        for key, message in wanted.items():
            if key not in area:
                yield name, f"missing {key}: {json.dumps(message, ensure_ascii=False)}"
                continue
            for fault in message_faults(key, message, catalogue, language):
                yield name, f"{key}: {fault}"


def report(language: str, files: list[str]) -> list[str]:
    return [
        f"{folder.relative_to(ROOT)}/{language}/{name}: {fault}"
        for folder in CATALOGUES
        for name, fault in faults_in(folder, language)
        if name in files or not files
    ]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    lines = report(sys.argv[1], sys.argv[2:])
    print("\n".join(lines) or "Nothing is missing, extra or mismatched.")
    sys.exit(bool(lines))
