"""Cut the site's font files, one for each weight and range of letters, and write their CSS.

Usage: python scripts/subset_font.py FOLDER

FOLDER holds the `files/` of the npm packages @fontsource-variable/fraunces and
@fontsource-variable/literata. Needs `fonttools[woff]`. Run `npm run format` afterwards.
"""

import sys
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

SRC = Path(__file__).parent.parent / "src"
CSS_WEIGHTS = {"regular": "400", "bold": "500 900"}
AXES = {
    "fraunces": {
        "regular": {"wght": 400, "opsz": 12, "SOFT": 0, "WONK": 0},
        "bold": {"wght": 620, "opsz": 24, "SOFT": 60, "WONK": 0},
    },
    # Fraunces has no Cyrillic.
    "literata": {"regular": {"wght": 400}, "bold": {"wght": 680}},
}
ASCII = range(0x20, 0x7F)
PUNCTUATION = [0xA0, 0xB1, 0xB7, 0xBD, 0xD7, 0x2013, 0x2014, 0x2019, 0x201C, 0x201D, 0x2026, 0x2212]
QUOTES = [0xAB, 0xBB]
ACCENTS = [0xA1, 0xAA, 0xB0, 0xBA, *range(0xBF, 0x100), 0x152, 0x153, 0x2BC, 0x201A, 0x201E]
EXTENDED = [*range(0x100, 0x180), *range(0x218, 0x21C)]
NOT_UKRAINIAN = [0x42A, 0x42B, 0x42D, 0x44A, 0x44B, 0x44D]
UKRAINIAN = [*range(0x410, 0x450), 0x404, 0x406, 0x407, 0x454, 0x456, 0x457, 0x490, 0x491]
BASIC = [*ASCII, *PUNCTUATION]
WESTERN = [*map(ord, "¡¿«»„ºÀÁÄÇÉÍÓÖÚÜßàáâäçèéêëíîïñóôöùúûüœ")]
# For each family: each file's source and letters. A letter goes to the first file that has it.
# The later families are one file that takes the place of the first, where that is lighter.
FAMILIES = {
    "Fraunces": {
        "fraunces": ("fraunces-latin-full", BASIC),
        "fraunces-accents": ("fraunces-latin-full", [*QUOTES, *ACCENTS]),
        "fraunces-extended": ("fraunces-latin-ext-full", EXTENDED),
        "literata-ukrainian": ("literata-cyrillic-wght", {*UKRAINIAN} - {*NOT_UKRAINIAN}),
        "literata-cyrillic": ("literata-cyrillic-wght", [*range(0x400, 0x460), 0x2116]),
    },
    "Fraunces Western": {"fraunces-western": ("fraunces-latin-full", [*BASIC, *WESTERN])},
    "Literata": {"literata": ("literata-latin-wght", [*BASIC, *QUOTES, 0x2BC])},
}
# Kerning does not reach from one file to another, so the others do without.
KERNED = ("fraunces", "fraunces-western")
LANGUAGES = """
:root:is(:lang(de), :lang(es), :lang(fr)) {
  --font: 'Fraunces Western', 'Fraunces', Georgia, serif;
}

:root:lang(uk) {
  --font: 'Literata', 'Fraunces', Georgia, serif;
}
"""
FACE = """
@font-face {{
  font-family: '{family}';
  font-weight: {weight};
  font-display: swap;
  src: url('../assets/{file}');
  unicode-range: {ranges};
}}
"""


def make_digits_tabular(font: TTFont) -> None:
    """Centre every digit in one width, so that clocks and scores do not jitter."""
    digits = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    width = round(font["hmtx"][digits[0]][0] * 0.92)
    for name in digits:
        advance, bearing = font["hmtx"][name]
        shift = (width - advance) // 2
        font["glyf"][name].coordinates.translate((shift, 0))
        font["hmtx"][name] = (width, bearing + shift)


def keep_only(font: TTFont, letters: set[int], features: list[str]) -> None:
    subsetter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)


def cut(source: Path, axes: dict[str, int], letters: set[int], kerned: bool) -> TTFont:
    font = TTFont(source)
    features = ["kern", "rvrn"] if kerned else ["rvrn"]
    keep_only(font, letters, features)
    font = instantiateVariableFont(font, axes)
    keep_only(font, letters, features)
    if ord("0") in letters:
        make_digits_tabular(font)
    return font


def ranges_of(letters: set[int]) -> str:
    runs = groupby(enumerate(sorted(letters)), lambda pair: pair[1] - pair[0])
    spans = ([letter for _, letter in run] for _, run in runs)
    return ", ".join(f"U+{span[0]:X}" + f"-{span[-1]:X}" * (len(span) > 1) for span in spans)


def main(folder: Path) -> None:
    css = "/* Written by scripts/subset_font.py. A page fetches only the files that it needs. */\n"
    for family, files in FAMILIES.items():
        taken: set[int] = set()
        for name, (source, wanted) in files.items():
            path = folder / f"{source}-normal.woff2"
            letters = (set(wanted) & TTFont(path).getBestCmap().keys()) - taken
            taken |= letters
            for weight, axes in AXES[name.partition("-")[0]].items():
                file, ranges = f"{name}-{weight}.woff2", ranges_of(letters)
                cut(path, axes, letters, name in KERNED).save(SRC / "assets" / file)
                weights = CSS_WEIGHTS[weight]
                css += FACE.format(family=family, weight=weights, file=file, ranges=ranges)
    (SRC / "styles/fonts.css").write_text(css + LANGUAGES)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
