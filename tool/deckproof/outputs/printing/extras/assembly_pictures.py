"""The pictures on the first sheet, of how the pieces should end up."""

from deckproof.cards.canvas import Canvas
from deckproof.cards.palette import GREY, INK, WHITE, deep
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import (
    Box,
    Outline,
    circle,
    fit_into,
    line,
    rect,
    rotate,
    translate,
)
from deckproof.graphics.text import TextStyle

# Seen from the side, from the hem round to the tongue.
_OPEN = line((34, 86), (26, 78), (26, 100), (88, 100), (68, 8), (22, 56), (14, 49), (23, 39))
_LOCKED = line((121, 95), (121, 82), (113, 82), (113, 100), (172, 100), (151, 8), (130, 97))
_TONGUE = line((130, 97), (117, 97), (117, 86))
_WORD_CARD = line((124, 94), (146, 12))
_COVER = line((121, 93), (131.5, 53))
_PAWN = line((226, 100), (200, 100), (216, 52), (231, 96), (207, 96))
_ARROW = line((27, 59), (40, 72)) + line((33, 72), (40, 72), (40, 65))


def folding_picture(canvas: Canvas, box: Box) -> Group:
    """A holder open, then locked with its card in, and a pawn."""
    colour = deep(canvas.design.palette.clues)
    cover = _paper(_COVER, colour, 3.4), _paper(_COVER, WHITE, 1)
    items = (
        *(cover if canvas.design.words_per_card == 2 else ()),
        _paper(_OPEN + _LOCKED + _TONGUE + _PAWN, colour),
        _paper(_WORD_CARD, INK),
        _paper(_ARROW, GREY, 1.1),
        _letter(canvas, "holder-tongue", 10, 37),
        _letter(canvas, "holder-hem", 44, 89),
    )
    return Group(items, fit_into(Box(0, 4, 236, 100), box))


def final_guess_picture(canvas: Canvas, box: Box, back: Face | None) -> Group:
    """Three rule cards, face down."""
    size = canvas.design.size
    back = back or Face(size, (Path(rect(size.box), canvas.design.palette.rules),))
    width, height = back.size
    outline = rect(back.size.box, width / 16)
    card = Group((back.drawing,), clip=outline), Path(outline, stroke=Stroke(WHITE, width / 50))
    fan = (
        Group(
            card,
            translate(side * width * 0.72, abs(side) * 12)
            @ rotate(side * 9, *back.size.box.centre),
        )
        for side in (-1, 1, 0)
    )
    return Group(tuple(fan), fit_into(Box(-0.9 * width, 0, 2.8 * width, 1.12 * height), box))


def _paper(outline: Outline, colour: Colour, width: float = 1.8) -> Path:
    return Path(outline, stroke=Stroke(colour, width, cap="round", join="round"))


def _letter(canvas: Canvas, key: str, x: float, y: float) -> Drawing:
    text = canvas.text(
        canvas.phrase(key), Box.around(x, y, 12, 12), TextStyle(9, bold=True, colour=WHITE)
    )
    return Group((Path(circle(x, y, 6.5), INK), text))
