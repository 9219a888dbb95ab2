"""A strip of panels that is cut out whole, and folded between them."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckproof.cards.canvas import Canvas
from deckproof.cards.motifs.patterns import maze
from deckproof.cards.palette import GREY, INK, WHITE
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import Box, Size, line, rect, rotate, translate
from deckproof.outputs.printing.extras.page import toned

PRINT_OUTSIDE = Stroke(INK, 0.6, dash=(4, 2.5))
PRINT_INSIDE = Stroke(INK, 1, dash=(0.01, 2.5), cap="round")


@dataclass(frozen=True)
class Panel:
    size: Size
    ground: Colour
    items: tuple[Drawing, ...] = ()
    inverted: bool = False
    fold: Stroke = PRINT_OUTSIDE
    """The crease along its top edge."""


def strip(canvas: Canvas, panels: Sequence[Panel]) -> Face:
    painted: list[Drawing] = []
    creases: list[Drawing] = []
    top, width = 0.0, panels[0].size.width
    for panel in panels:
        box = panel.size.box
        place = translate(0, top) @ rotate(180 if panel.inverted else 0, *box.centre)
        painted.append(Group((Path(rect(box), panel.ground), *panel.items), place, rect(box)))
        if top:
            crease = line((0, top), (width, top))
            creases += [Path(crease, stroke=Stroke(WHITE, 1.4)), Path(crease, stroke=panel.fold)]
        top += box.height
    edge = Path(rect(Box(0, 0, width, top)), stroke=Stroke(GREY, 0.6))
    return Face(Size(width, top), toned(canvas, (*painted, *creases, edge)), bleed=0)


def lining(canvas: Canvas, size: Size) -> Face:
    """A strip's inner side, patterned like a bank's envelope."""
    pattern = maze(size.box, mix(INK, WHITE, 0.55), step=14, width=2)
    return Face(size, toned(canvas, (pattern,)), bleed=0)
