"""Draws the runs of a line: as text where a PDF font can, and else as pictures over unseen text."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import fsum

from deckproof.graphics.drawing import Colour, Drawing, Glyph, Group, Path, Shared, Stroke, Text
from deckproof.graphics.geometry import Box, Matrix, Point, fit_into
from deckproof.graphics.text.direction import levels
from deckproof.graphics.text.font import THICKENING, Font, built_in
from deckproof.graphics.text.rich import ICON_BOX
from deckproof.graphics.text.shaping import ICON_ABOVE, ICON_SIDE, ICON_WIDTH, Run

_SLANT = 0.2


def drawn(lines: Iterable[tuple[list[Run], Point]], size: float, colour: Colour) -> Group:
    """Each line's runs, from the left end of its baseline."""
    pictures: list[Drawing] = []
    texts: list[Drawing] = []
    for runs, (x, y) in lines:
        for run in runs:
            font, width = run.font, fsum([glyph.advance for glyph in run.glyphs]) * size
            text = Text(run.text, run.glyphs, font, size, x, y, width, colour, run.level % 2 == 1)
            lean = Matrix(c=-_SLANT, e=_SLANT * y) if font.slanted and not font.is_emoji else None
            if run.icon:
                left, side = x + (ICON_WIDTH - ICON_SIDE) / 2 * size, ICON_SIDE * size
                place = fit_into(ICON_BOX, Box(left, y - ICON_ABOVE * size, side, side))
                pictures.append(Group((run.icon.drawing,), place))
                text = text._replace(right_to_left=levels(run.text).base == 1)
            elif font.has_colour:
                pictures.append(Group(tuple(_pictures(text)), lean))
            if run.icon or font.has_colour:
                texts.append(_hidden(text))
            else:
                texts.append(Group((text,), lean) if lean else text)
            x += width
    # Some PDF readers end a line of text at every picture.
    return Group((*pictures, *texts))


def _hidden(text: Text) -> Text:
    """Some PDF readers skip a glyph that has no outline, so this one has, and is not painted."""
    font = built_in(False)
    glyphs = tuple(Glyph(font.glyph("n"), glyph.text, glyph.advance) for glyph in text.glyphs)
    return text._replace(font=font, glyphs=glyphs, hidden=True)


def _pictures(text: Text) -> Iterator[Group]:
    """Each glyph as a drawing."""
    x, size, unit = text.x, text.size, text.size / text.font.units_per_em
    for glyph in text.glyphs:
        if picture := _picture(text.font, glyph.id, text.colour):
            origin = x + glyph.shift * size, text.y - glyph.rise * size
            yield Group((picture,), Matrix(unit, 0, 0, -unit, *origin))
        x += glyph.advance * size


@lru_cache(maxsize=4096)
def _picture(font: Font, glyph: int, colour: Colour) -> Shared | None:
    """In the font's own units, with y running up."""
    if not any(font.ink(glyph)):
        return None
    if font.has_colour:
        from deckproof.graphics.text.colour_glyphs import colour_glyph

        if items := colour_glyph(font, glyph, colour):
            return Shared(items)
    edge = Stroke(colour, THICKENING * font.units_per_em, join="round") if font.thickened else None
    return Shared((Path(font.outline(glyph), colour, edge),))


def outlined(item: Drawing) -> Drawing:
    """With its letters as shapes, so that a reader of the PDF does not get them as text."""
    if isinstance(item, Text):
        return Group(() if item.hidden else tuple(_pictures(item)))
    if isinstance(item, Group | Shared):
        return item._replace(items=tuple(map(outlined, item.items)))
    return item
