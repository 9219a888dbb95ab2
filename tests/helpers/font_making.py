"""Builds small fonts of every kind, whose letters are bars that are easy to measure."""

from functools import cache
from io import BytesIO

from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

HEIGHTS = {"a": 400, "b": 700, "c": 550, "a.final": 900, "a_b": 250, "fox": 800, "dot": 300}
LETTERS = {" ": "space", "a": "a", "b": "b", "c": "c", "α": "a", "z": "undrawn"}
NAMES = [".notdef", "space", "undrawn", *HEIGHTS]
JOINS = """
    @letters = [a b c];
    feature liga { sub a b by a_b; } liga;
    feature calt { ignore sub a' @letters; sub a' by a.final; } calt;
"""
RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)


def _draw(pen, name, stem):
    if height := HEIGHTS.get(name):
        pen.moveTo((50, 0))
        pen.lineTo((50, height - 50))
        pen.qCurveTo((50, height), (100, height))
        pen.lineTo((50 + stem, height))
        pen.lineTo((50 + stem, 0))
        pen.closePath()


def builder(weight=400, cff=False, family="Bars", italic=False, letters=LETTERS):
    """A bar is half as wide as the font's weight, in thousandths of an em."""
    stem, made = weight // 2 + 20, FontBuilder(1000, isTTF=not cff)
    made.setupGlyphOrder(NAMES)
    made.setupCharacterMap({ord(letter): name for letter, name in letters.items()})
    pens = {name: T2CharStringPen(stem + 200, None) if cff else TTGlyphPen(None) for name in NAMES}
    for name, pen in pens.items():
        _draw(pen, name, stem)
    if cff:
        made.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        made.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    made.setupHorizontalMetrics({name: (stem + 200, 50 * (name in HEIGHTS)) for name in NAMES})
    made.setupHorizontalHeader(ascent=950, descent=-250)
    style = f"W{weight}{'Italic' * italic}"
    names = {"familyName": family, "styleName": style, "fullName": f"{family} {style}"}
    made.setupNameTable({**names, "psName": f"{family}-{style}"})
    made.setupOS2(usWeightClass=weight, fsType=0, fsSelection=int(italic), usWinAscent=950)
    made.font["head"].macStyle = 2 * italic
    made.setupPost()
    return made


def saved(font, flavor=None):
    file = BytesIO()
    font.flavor = flavor
    font.save(file)
    return file.getvalue()


def static(**options):
    return saved(builder(**options).font)


def packed(data, flavor):
    return saved(TTFont(BytesIO(data)), flavor)


@cache
def variable(cff=False):
    """Its default is the thinnest weight, as in many real ones."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight in (100, 900):
        master = TTFont(BytesIO(static(weight=weight, cff=cff)))
        space.addSourceDescriptor(font=master, location={"Weight": weight})
    return saved(varLib.build(space)[0])


def collection(*files):
    fonts, file = TTCollection(), BytesIO()
    fonts.fonts = [TTFont(BytesIO(data)) for data in files]
    fonts.save(file)
    return file.getvalue()


def script(cff=False):
    """`ab` is one low bar, and an `a` that ends a word is a tall one."""
    made = builder(cff=cff)
    made.addOpenTypeFeatures(JOINS)
    return saved(made.font)


def emoji(shaded):
    """A fox in red and blue, as flat layers or as a gradient."""
    made = builder(weight=900, letters={" ": "space", "🦊": "fox", "1": "dot", "♥": "dot"})
    stops = [{"StopOffset": at, "PaletteIndex": at, "Alpha": 1} for at in (0, 1)]
    ends = {"x0": 0, "y0": 0, "x1": 0, "y1": 800, "x2": 800, "y2": 0}
    gradient = {"Format": 4, "ColorLine": {"ColorStop": stops}, **ends}
    paint = {"Format": 10, "Glyph": "fox", "Paint": gradient}
    made.setupCOLR({"fox": paint if shaded else [("fox", 1), ("dot", 0)]})
    made.setupCPAL([[RED, BLUE]])
    return saved(made.font)
