"""Guess pawns: small tents that show a pawn to both sides of the table."""

from dataclasses import replace

from deckproof.cards.canvas import Canvas, Card
from deckproof.cards.palette import GREY, INK, WHITE
from deckproof.engine.games import TO_ME_SETUP
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Group, Path, Stroke
from deckproof.graphics.geometry import CLOSE, MM, Box, Size, circle, fit_into, rect
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.page import ornament
from deckproof.outputs.printing.extras.strip import Panel, lining, strip

SPARES = 3
_SIDE = Size(32 * MM, 46 * MM)
_FOOT = Size(_SIDE.width, 24 * MM)
_BODY = (
    ("M", (20.0, 34.0)),
    ("C", (20.0, 52.0, 14.0, 62.0, 8.0, 72.0)),
    ("L", (52.0, 72.0)),
    ("C", (46.0, 62.0, 40.0, 52.0, 40.0, 34.0)),
    CLOSE,
)


def pawns(canvas: Canvas) -> list[Card]:
    spare = canvas.text(
        canvas.phrase("pawn-spare"), _FOOT.box.inset(3 * MM), TextStyle(10, colour=GREY)
    )
    faces = []
    for colour, label, copies in (
        (canvas.design.palette.accent, (), TO_ME_SETUP.pawns),
        (mix(canvas.design.palette.clues, WHITE, 0.6), (spare,), SPARES),
    ):
        side, foot = _side(canvas, colour), Panel(_FOOT, WHITE, label)
        faces += [strip(canvas, [foot, replace(side, inverted=True), side, foot])] * copies
    inside = lining(canvas, faces[0].size)
    return [Card("pawns", str(number), face, inside) for number, face in enumerate(faces, start=1)]


def pawn(canvas: Canvas, box: Box, colour: Colour) -> Group:
    outline, ink = Stroke(INK, 2.4, join="round"), canvas.design.palette.on(colour, INK)
    mark = canvas.design.fonts.fit(
        "?", Box(13, 3, 34, 34), TextStyle(25, bold=True, colour=ink, leading=1)
    )
    items = (
        Path(_BODY, colour, outline),
        Path(rect(Box(3, 70, 54, 10), 5), colour, outline),
        Path(circle(30, 20, 18), colour, outline),
        mark.drawing,
    )
    return Group(items, fit_into(Box(0, 0, 60, 82), box))


def _side(canvas: Canvas, colour: Colour) -> Panel:
    illustration = Box(0, 4 * MM, _SIDE.width, 30 * MM)
    label = Box(2 * MM, 36 * MM, _SIDE.width - 4 * MM, 8 * MM)
    ink = canvas.design.palette.on(WHITE if canvas.design.plain else colour, INK)
    word = canvas.text(canvas.phrase("pawn"), label, TextStyle(15, bold=True, colour=ink))
    if canvas.design.plain:
        return Panel(_SIDE, WHITE, (pawn(canvas, illustration, colour), word))
    burst = ornament(canvas, _SIDE.box, mix(colour, WHITE, 0.35))
    return Panel(_SIDE, colour, (burst, pawn(canvas, illustration, canvas.design.paper), word))
