"""A holder's number, as the holders and their pictures show it."""

from deckproof.cards.palette import CREAM, GOLD, INK
from deckproof.graphics.drawing import Group, Path, Stroke
from deckproof.graphics.geometry import Box, Point, circle
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.pen import Pen


def medal(pen: Pen, number: int, centre: Point, radius: float, dark: bool = False) -> Group:
    ground, ink = (INK, GOLD) if dark else (CREAM, INK)
    style = TextStyle(radius * 1.45, bold=True, colour=ink, leading=1)
    digit = pen.kit.fonts.fit(str(number), Box.around(*centre, 2 * radius, 2 * radius), style)
    return Group((Path(circle(*centre, radius), ground, Stroke(ink, radius / 12)), digit.drawing))
