"""What the full pages share. They are of one size, which both papers hold."""

from deckproof.cards.drawing import Colour, Group, Path, Stroke
from deckproof.cards.extras.pen import Pen, Said
from deckproof.cards.geometry import MM, Box, rect
from deckproof.cards.palette import GOLD, INK, WHITE, deep, mix
from deckproof.cards.patterns import rays
from deckproof.cards.sizes import Size
from deckproof.cards.text import TextStyle

PAGE = Size(184 * MM, 256 * MM)
_COLUMN_GAP = 8 * MM


def columns(top: float, bottom: float, count: int = 2) -> list[Box]:
    width = (PAGE.width - _COLUMN_GAP * (count - 1)) / count
    return [Box(index * (width + _COLUMN_GAP), top, width, bottom - top) for index in range(count)]


def banner(pen: Pen, box: Box, colour: Colour, radius: float = 0) -> tuple[Group, Colour, Colour]:
    """A ground for a title, with the colours of the title and of the small print on it."""
    outline, colour = rect(box, radius), deep(colour)
    if pen.kit.low_ink:
        return Group((Path(outline, stroke=Stroke(colour, 1.5)),)), colour, INK
    burst = rays(box, mix(colour, WHITE, 0.08), count=24)
    return Group((Path(outline, colour), burst), clip=outline), WHITE, GOLD


def masthead(pen: Pen, colour: Colour, above: Said, title: Said, below: Said) -> Group:
    box = Box(0, 0, PAGE.width, 36 * MM)
    ground, bright, accent = banner(pen, box, colour, 4 * MM)
    lines = (
        (above, 3.5, 6, TextStyle(11, bold=True, colour=accent)),
        (title, 9.5, 16, TextStyle(36, bold=True, colour=bright)),
        (below, 25, 9, TextStyle(11.5, colour=bright)),
    )
    texts = (
        pen.write(phrase, Box(6 * MM, top * MM, box.width - 12 * MM, height * MM), style)
        for phrase, top, height, style in lines
    )
    return Group((ground, *texts))


def tray(pen: Pen, box: Box, colour: Colour) -> Path:
    """A pale ground that sets a figure apart from the text."""
    if pen.kit.low_ink:
        return Path(rect(box, 4 * MM), stroke=Stroke(mix(colour, WHITE, 0.5), 0.75))
    return Path(rect(box, 4 * MM), mix(colour, WHITE, 0.91))
