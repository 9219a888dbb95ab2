"""What the full pages share. They are of one size, which both papers hold."""

from deckproof.cards.motifs.patterns import rays
from deckproof.cards.palette import GOLD, INK, WHITE, deep, mix
from deckproof.cards.sizes import Size
from deckproof.graphics.drawing import Colour, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, rect
from deckproof.outputs.printing.extras.pen import Pen

PAGE = Size(184 * MM, 256 * MM)
_COLUMN_GAP = 8 * MM


def columns(pen: Pen, top: float, bottom: float, count: int = 2) -> list[Box]:
    return pen.kit.columns(Box(0, top, PAGE.width, bottom - top), count, _COLUMN_GAP)


def banner(pen: Pen, box: Box, colour: Colour, radius: float = 0) -> tuple[Group, Colour, Colour]:
    """A ground for a title, with the colours of the title and of the small print on it."""
    outline, colour = rect(box, radius), deep(colour)
    if pen.kit.low_ink:
        return Group((Path(outline, stroke=Stroke(colour, 1.5)),)), colour, INK
    burst = rays(box, mix(colour, WHITE, 0.08), count=24)
    return Group((Path(outline, colour), burst), clip=outline), WHITE, GOLD


def tray(pen: Pen, box: Box, colour: Colour) -> Path:
    """A pale ground that sets a figure apart from the text."""
    if pen.kit.low_ink:
        return Path(rect(box, 4 * MM), stroke=Stroke(mix(colour, WHITE, 0.5), 0.75))
    return Path(rect(box, 4 * MM), mix(colour, WHITE, 0.91))
