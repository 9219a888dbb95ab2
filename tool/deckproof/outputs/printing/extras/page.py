"""What the pages and pieces share. The pages are of one size, which every paper holds."""

from collections.abc import Iterator, Sequence

from deckproof.cards.canvas import Canvas, Wording
from deckproof.cards.motifs.patterns import rays
from deckproof.cards.palette import CREAM, GOLD, INK, WHITE, deep
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, Point, Size, circle, rect
from deckproof.graphics.text import LEGIBLE, Fitted, TextStyle
from deckproof.wording import quoted

PAGE = Size(184 * MM, 256 * MM)
_COLUMN_GAP = 8 * MM

Column = tuple[Sequence[Wording], Box]
_Flow = list[tuple[Fitted, Wording]]


def columns(canvas: Canvas, top: float, bottom: float, count: int = 2) -> list[Box]:
    return canvas.design.columns(Box(0, top, PAGE.width, bottom - top), count, _COLUMN_GAP)


def banner(
    canvas: Canvas, box: Box, colour: Colour, radius: float = 0
) -> tuple[Group, Colour, Colour]:
    """A ground for a title, with the colours of the title and of the small print on it."""
    outline, colour = rect(box, radius), deep(colour)
    if canvas.design.low_ink:
        return Group((Path(outline, stroke=Stroke(colour, 1.5)),)), colour, INK
    burst = rays(box, mix(colour, WHITE, 0.08), count=24)
    return Group((Path(outline, colour), burst), clip=outline), WHITE, GOLD


def tray(canvas: Canvas, box: Box, colour: Colour) -> Path:
    """A pale ground that sets a illustration apart from the text."""
    if canvas.design.low_ink:
        return Path(rect(box, 4 * MM), stroke=Stroke(mix(colour, WHITE, 0.5), 0.75))
    return Path(rect(box, 4 * MM), mix(colour, WHITE, 0.91))


def sections(canvas: Canvas, columns: Sequence[Column], largest: float, colour: Colour) -> Group:
    """Headed paragraphs down each box, all in the largest type at which every one fits."""
    size = largest
    while True:
        flows = [_flow(canvas, *column, size, deep(colour)) for column in columns]
        if size <= LEGIBLE or not any(fitted.overflows for flow in flows for fitted, _ in flow):
            return Group(tuple(drawing for flow in flows for drawing in _drawn(canvas, flow)))
        size = max(size - 0.5, LEGIBLE)


def _flow(
    canvas: Canvas, phrases: Sequence[Wording], box: Box, size: float, colour: Colour
) -> _Flow:
    body = TextStyle(size, size, colour=INK, align="start", valign="top", leading=1.3)
    heading = body._replace(size=size * 1.2, smallest=size * 1.2, bold=True, colour=colour)
    flow, top = [], box.y
    for phrase in phrases:
        for place, text in enumerate(phrase.text.strip().splitlines()):
            room = Box(box.x, top, box.width, box.bottom - top)
            fitted = canvas.design.fonts.fit(text, room, body if place else heading)
            flow.append((fitted, phrase))
            top += fitted.bounds.height + (size * 0.2 if place else 0)
        top += size * 0.7
    return flow


def _drawn(canvas: Canvas, flow: _Flow) -> Iterator[Drawing]:
    for fitted, phrase in flow:
        if fitted.overflows and not fitted.missing:
            # A long phrase pushes out those after it, so blame the longest of the deck's own.
            own, phrases = dict(canvas.design.phrases.replaced), (phrase for _, phrase in flow)
            longest = max(phrases, key=lambda each: (each.origin.key in own, len(each.text)))
            message = f"{quoted(longest.text)} is too long to print, even at {LEGIBLE:g} pt"
            hint = "shorten it, or the phrases printed with it"
            canvas.checked(fitted._replace(overflow=(message, hint)), longest)
            return
        yield canvas.checked(fitted, phrase)


def medal(canvas: Canvas, number: int, centre: Point, radius: float, dark: bool = False) -> Group:
    ground, ink = (INK, GOLD) if dark else (CREAM, INK)
    style = TextStyle(radius * 1.45, bold=True, colour=ink, leading=1)
    digit = canvas.design.fonts.fit(str(number), Box.around(*centre, 2 * radius, 2 * radius), style)
    return Group((Path(circle(*centre, radius), ground, Stroke(ink, radius / 12)), digit.drawing))
