"""Cuts the card symbols out of DejaVu Sans: `make_symbols_font.py DejaVuSans.ttf`.

The bundled font was made from version 2.37, as Debian's fonts-dejavu-core has it.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont

from deckproof.graphics.text.font import SYMBOLS_FILE

BLOCKS = {
    "arrows": "2190-21FF",
    "mathematics": "2200-222B,2234-2237,223C,2248,2260-2265,2282-2287,2295-2299,22C5-22C6",
    "keys and clocks": "2302,2318,231A-231B,2328,23CE-23CF",
    "circled numbers": "2460-2469",
    "shapes": "25A0-25FF",
    "suits, dice, chess, weather and signs": "2600-26FF",
    "ticks, stars and ornaments": "2700-27BF",
    "more arrows and shapes": "27F2-27F7,2B00-2B54",
    "playing cards": "1F0A0-1F0DF",
}
# The licence asks that a changed font have another name.
NAMES = {1: "Card Symbols", 3: "Card Symbols", 4: "Card Symbols", 6: "CardSymbols"}
COPYRIGHT, STYLE, VERSION = 0, 2, 5


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=[], name_IDs=[COPYRIGHT, STYLE, VERSION]
    )
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB", "MATH", "kern"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(",".join(BLOCKS.values())))
    subsetter.subset(font)
    for number, name in NAMES.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(SYMBOLS_FILE)


if __name__ == "__main__":
    main(*sys.argv[1:])
