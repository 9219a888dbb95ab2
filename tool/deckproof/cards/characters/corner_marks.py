"""Corner marks, which show a character's traits down the edge of a fanned hand."""

from collections.abc import Sequence
from functools import lru_cache

from deckproof.cards.canvas import Canvas
from deckproof.cards.characters.appearance import CornerMark, ShownTrait
from deckproof.cards.design import CACHED_CARDS, Design, cut_top, square_in
from deckproof.cards.motifs.shapes import shape_in
from deckproof.cards.palette import INK, UNTINTED, WHITE, ink_on
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, circle, translate
from deckproof.graphics.text import LEGIBLE, TextStyle

_SMALLEST_SLOT = 12.0
_ROOMIEST = 1.25


def shown_signs(marks: Sequence[ShownTrait], box: Box) -> list[tuple[str, CornerMark]]:
    """Those that there is room for, each with its trait."""
    ordered = sorted(marks, key=lambda mark: (mark.type == "set", mark.type != "number"))
    signs = [(mark.trait, sign) for mark in ordered for sign in mark.signs]
    slot = min(_SMALLEST_SLOT, box.width, box.height)
    return signs[: int(max(box.width, box.height) / slot + 1e-6)] if slot > 0 else []


def marks_length(marks: Sequence[ShownTrait], box: Box, is_down: bool) -> float:
    along, across = (box.height, box.width) if is_down else (box.width, box.height)
    return min(sum(len(mark.signs) for mark in marks) * across * _ROOMIEST, along)


def draw_marks(
    canvas: Canvas, marks: Sequence[ShownTrait], tint: Colour, box: Box, ink: Colour
) -> None:
    """Along the box's longer side. Each trait keeps its place, so that a hand reads across."""
    design, is_down = canvas.design, box.height >= box.width
    signs = shown_signs(marks, box)
    length = marks_length(marks, box, is_down) / max(len(signs), 1)
    for _, sign in signs:
        slot, box = cut_top(box, length) if is_down else design.cut_start(box, length)
        side = min(slot.width, slot.height, length * 0.92)
        canvas.add(placed_sign(design, sign, tint, Box.around(*slot.centre, side, side), ink))


def placed_sign(
    design: Design, sign: CornerMark, tint: Colour, square: Box, ink: Colour | None = None
) -> Drawing:
    drawing = _sign(design, sign, tint, round(square.width, 2), ink or design.palette.ink)
    return Group((drawing,), translate(square.x, square.y))


@lru_cache(maxsize=CACHED_CARDS)
def _sign(design: Design, sign: CornerMark, tint: Colour, side: float, ink: Colour) -> Shared:
    canvas, box = Canvas(design), Box(0, 0, side, side)
    if sign.number is not None:
        style = TextStyle(max(side * 1.05, LEGIBLE), bold=True, colour=ink, leading=0.8)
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
