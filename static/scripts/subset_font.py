"""Cut the site's two font files from Fraunces.

Usage: python scripts/subset_font.py fraunces-latin-full-normal.woff2

That file is in the npm package @fontsource-variable/fraunces. Needs `fonttools[woff]`.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ASSETS = Path(__file__).parent.parent / "src" / "assets"
CUTS = {
    "regular": {"wght": 400, "opsz": 12, "SOFT": 0, "WONK": 0},
    "bold": {"wght": 620, "opsz": 24, "SOFT": 60, "WONK": 0},
}
ASCII = range(0x20, 0x7F)
PUNCTUATION = [0xA0, 0xB1, 0xB7, 0xBD, 0xD7, 0x2013, 0x2014, 0x2019, 0x201C, 0x201D, 0x2026, 0x2212]


def make_digits_tabular(font: TTFont) -> None:
    """Centre every digit in one width, so that clocks and scores do not jitter."""
    digits = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    width = round(font["hmtx"][digits[0]][0] * 0.92)
    for name in digits:
        advance, bearing = font["hmtx"][name]
        shift = (width - advance) // 2
        font["glyf"][name].coordinates.translate((shift, 0))
        font["hmtx"][name] = (width, bearing + shift)


def cut(source: str, axes: dict[str, int]) -> TTFont:
    font = instantiateVariableFont(TTFont(source), axes)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "rvrn"], hinting=False))
    subsetter.populate(unicodes=[*ASCII, *PUNCTUATION])
    subsetter.subset(font)
    make_digits_tabular(font)
    return font


if __name__ == "__main__":
    for weight, axes in CUTS.items():
        cut(sys.argv[1], axes).save(ASSETS / f"fraunces-{weight}.woff2")
