"""Clue cards: a secret number on one side, and room to write on the other.

The number lies in the middle of a dark band, and the other side has the same band behind it.
"""

from functools import lru_cache

from deckproof.cards.canvas import RADIUS, Canvas, Drawn
from deckproof.cards.design import Design, cut_bottom, cut_top
from deckproof.cards.motifs.bubble import draw_bubble
from deckproof.cards.motifs.patterns import masking
from deckproof.cards.palette import GOLD, INK, UNTINTED
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Group, Path, Stroke
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.text import TextStyle


def _band(design: Design) -> tuple[Box, Box, Box]:
    """The band, the place of the number, and the safe room below."""
    seen, below = cut_top(design.safe, 42 * design.unit, 5 * design.unit)
    number = Box.around(
        seen.centre[0], seen.y + 19 * design.unit, 44 * design.unit, 22 * design.unit
    )
    return seen.inset(-2), number, below.inset(-2, 0)


def _draw_band(canvas: Canvas, band: Box) -> None:
    """It stops short of the edge, or a careless cut would leave a telltale strip on a neighbour."""
    rounded = rect(band, RADIUS * canvas.design.unit)
    canvas.add(Group((masking(band, canvas.design.palette.clues),), clip=rounded))


@lru_cache(maxsize=64)
def clue_front(design: Design, holder: int | None) -> Drawn:
    """The side with a holder's number. A Wild Clue card has none."""
    canvas, unit, colour = Canvas(design), design.unit, design.palette.clues
    band, spot, below = _band(design)
    if design.low_ink:
        _draw_band(canvas, band)
    else:
        canvas.add(masking(design.bleed, colour))
        canvas.frame()
    canvas.add(Path(rect(spot, spot.height), mix(colour, INK, 0.82), Stroke(GOLD, unit)))
    inside = spot.inset(4 * unit, 1)
    if holder:
        style = TextStyle(design.type_size(15), bold=True, colour=GOLD, leading=1)
        canvas.offer(str(holder), inside, style)
    else:
        canvas.write(
            canvas.phrase("wild"),
            inside,
            TextStyle(design.type_size(11), bold=True, colour=GOLD, leading=1),
        )
    height = min(below.height * 0.8, 84 * unit)
    bubble = Box.around(*below.centre, min(below.width, 128 * unit), height)
    bubble = bubble._replace(y=bubble.y - height * 0.1)
    draw_bubble(canvas, bubble, design.paper)
    warning, title = cut_bottom(bubble.inset(7 * unit), height * 0.3)
    canvas.write(
        canvas.phrase("clue"),
        title,
        TextStyle(design.type_size(32), bold=True, colour=INK, leading=1),
    )
    canvas.write(
        canvas.phrase("keep-secret"),
        warning,
        TextStyle(design.type_size(9.5), colour=INK, leading=1.1),
    )
    return canvas.finish()


@lru_cache(maxsize=8)
def clue_back(design: Design) -> Drawn:
    canvas, unit = Canvas(design), design.unit
    band, _, below = _band(design)
    _draw_band(canvas, band)
    dotted = Stroke(UNTINTED, 1.2 * unit, (0.01, 4 * unit), cap="round")
    canvas.add(Path(rect(below, RADIUS * unit), stroke=dotted))
    return canvas.finish()
