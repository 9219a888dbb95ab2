"""Writes glyphs with PostScript outlines as the font program of a PDF."""

from collections.abc import Sequence

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from deckproof.graphics.text.font import Font

_PER_EM = 1000
_PEN_METHODS = {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "closePath"}


def cff_program(font: Font, glyphs: Sequence[int], widths: Sequence[int]) -> bytes:
    """Each glyph's place in the list is its code.

    CFF has no table from codes to glyphs, and a subset cannot hold a glyph twice, as it must
    where one glyph stands for two texts. So the outlines are copied, which flattens CFF2 too.
    """
    names = [".notdef", *(f"cid{code:05}" for code in range(1, len(glyphs)))]
    factor, programs = _PER_EM / font.units_per_em, {}
    for name, glyph, width in zip(names, glyphs, widths, strict=True):
        pen = T2CharStringPen(width, None, roundTolerance=0)
        for verb, at in font.outline(glyph):
            points = zip(at[::2], at[1::2], strict=True)
            getattr(pen, _PEN_METHODS[verb])(*((x * factor, y * factor) for x, y in points))
        programs[name] = pen.getCharString(optimize=False)
    builder = FontBuilder(_PER_EM, isTTF=False)
    builder.font.recalcBBoxes = False
    builder.setupGlyphOrder(names)
    builder.setupCFF(
        font.name, {"FontBBox": [-_PER_EM, -_PER_EM, 3 * _PER_EM, 2 * _PER_EM]}, programs, {}
    )
    table = builder.font["CFF "]
    top, only = table.cff.topDictIndex[0], FontDict()
    only.Private = top.Private
    del top.Private
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), len(names)
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=3)
    top.FDArray.append(only)
    top.FDSelect.gidArray = [0] * len(names)
    return bytes(table.compile(builder.font))
