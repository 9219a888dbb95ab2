"""Corner marks, which show a character's traits down the edge of a fanned hand."""

from functools import lru_cache

from deckproof.cards.canvas import Canvas
from deckproof.cards.characters.appearance import Appearance, CornerMark
from deckproof.cards.design import CACHED_CARDS, Design, cut_top, square_in
from deckproof.cards.motifs.shapes import shape_in
from deckproof.cards.palette import INK, UNTINTED, WHITE, ink_on
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, circle, translate
from deckproof.graphics.text import LEGIBLE, TextStyle

_SMALLEST_SLOT = 12.0


def draw_rail(canvas: Canvas, appearance: Appearance, box: Box) -> None:
    """Each trait keeps its place on every card, so that a hand reads across in rows."""
    design = canvas.design
    marks = sorted(appearance.marks, key=lambda mark: (mark.type == "set", mark.type != "number"))
    signs = [sign for mark in marks for sign in mark.signs]
    room = box.inset(2.4 * design.unit, 4 * design.unit)
    signs = signs[: int(room.height / _SMALLEST_SLOT)]
    height = min(room.height / max(len(signs), 1), room.width * 1.25)
    spare = room.height - height * len(signs)
    if signs:
        canvas.panel(box._replace(height=box.height - spare) if spare > height else box)
    for sign in signs:
        slot, room = cut_top(room, height)
        canvas.add(
            placed_sign(design, sign, appearance.tint, square_in(slot.inset(0, height * 0.04)))
        )


def placed_sign(design: Design, sign: CornerMark, tint: Colour, square: Box) -> Drawing:
    drawing = _sign(design, sign, tint, round(square.width, 2))
    return Group((drawing,), translate(square.x, square.y))


@lru_cache(maxsize=CACHED_CARDS)
def _sign(design: Design, sign: CornerMark, tint: Colour, side: float) -> Shared:
    canvas, box = Canvas(design), Box(0, 0, side, side)
    if sign.number is not None:
        style = TextStyle(max(side * 1.05, LEGIBLE), bold=True, colour=INK, leading=0.8)
        canvas.offer(str(sign.number), box, style)
    elif sign.icon:
        canvas.add(sign.icon.placed(box, tint))
    elif sign.shape:
        fill = tint if sign.tinted else WHITE
        stroke = Stroke(INK, 0.5 + side / 40, join="round")
        canvas.add(Path(shape_in(sign.shape, box.inset(stroke.width / 2)), fill, stroke))
        style = TextStyle(max(side * 0.46, LEGIBLE), bold=True, colour=ink_on(fill), leading=1)
        canvas.offer(sign.letters, square_in(box, max(0.5, min(13 / side, 0.9))), style)
    else:
        canvas.add(Path(circle(*box.centre, side * 0.07), UNTINTED))
    return canvas.shared()
