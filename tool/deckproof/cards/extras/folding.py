"""Side views that show how a holder and a pawn fold."""

from deckproof.cards.drawing import Colour, Drawing, Group, Path, Stroke
from deckproof.cards.extras.pen import Pen
from deckproof.cards.geometry import Box, Point, circle, fit_into, line
from deckproof.cards.palette import GOLD, GREY, INK, WHITE, deep
from deckproof.cards.text import TextStyle


def folding_figure(pen: Pen, box: Box) -> Group:
    """A holder open, then locked with its card in, and a pawn."""
    colour = deep(pen.kit.palette.clues)
    rear = [(34, 84), (26, 76), (26, 100), (88, 100), (66, 8)]
    opened = _paper([*rear, (20, 52), (13, 47), (22, 36)], colour)
    locked = _paper(
        [
            (121, 95),
            (121, 82),
            (113, 82),
            (113, 100),
            (172, 100),
            (151, 8),
            (130, 97),
            (117, 97),
            (117, 86),
        ],
        colour,
    )
    card = [(125, 94), (143, 13)]
    items = (
        opened,
        _letter(pen, "holder-tongue", 11, 33),
        _letter(pen, "holder-hem", 43, 86),
        Path(
            line((10, 58), (10, 80), (19, 88)) + line((12, 88), (19, 88), (19, 81)),
            stroke=Stroke(GREY, 1.2, cap="round", join="round"),
        ),
        locked,
        _paper(card, INK),
        _paper([(226, 100), (202, 100), (216, 52), (230, 96), (208, 96)], deep(GOLD)),
    )
    return Group(items, fit_into(Box(0, 4, 236, 100), box))


def _paper(points: list[Point], colour: Colour) -> Path:
    return Path(line(*points), stroke=Stroke(colour, 1.8, cap="round", join="round"))


def _letter(pen: Pen, key: str, x: float, y: float) -> Drawing:
    text = pen.write(pen.say(key), Box.around(x, y, 12, 12), TextStyle(9, bold=True, colour=WHITE))
    return Group((Path(circle(x, y, 6.5), INK), text))
