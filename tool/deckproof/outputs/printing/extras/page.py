"""What the pages and pieces share. The pages are of one size, which A4 and Letter hold."""

from collections.abc import Iterator, Sequence

from deckproof.cards.canvas import Canvas, Wording
from deckproof.cards.motifs.patterns import PATTERNS
from deckproof.cards.palette import READABLE, WHITE, contrast, deep
from deckproof.cards.redrawing import greyed
from deckproof.graphics.colours import channels, mix
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, Point, Size, circle, fit_into, rect
from deckproof.graphics.text import LEGIBLE, Fitted, TextStyle
from deckproof.graphics.text.rich import plain_text
from deckproof.wording import quoted

PAGE = Size(184 * MM, 256 * MM)
_COLUMN_GAP = 8 * MM
_LEAST_ZOOM = 0.6

Column = tuple[Sequence[Wording], Box]
_Flow = list[tuple[Fitted, Wording]]


def columns(canvas: Canvas, top: float, bottom: float, count: int = 2) -> list[Box]:
    return canvas.design.columns(Box(0, top, PAGE.width, bottom - top), count, _COLUMN_GAP)


def page_zoom(reach: Size) -> float | None:
    """What a page must shrink by to fit, or None if its type could then not be read."""
    zoom = min(1, *(room / side for room, side in zip(reach, PAGE, strict=True)))
    return zoom if zoom >= _LEAST_ZOOM else None


def centred(face: Face, paper: Size, zoom: float) -> Face:
    place = Box.around(*paper.box.centre, face.size.width * zoom, face.size.height * zoom)
    return Face(paper, (Group(face.items, fit_into(face.size.box, place)),), bleed=0)


def toned(canvas: Canvas, items: tuple[Drawing, ...]) -> tuple[Drawing, ...]:
    """In a black-and-white design, the extras' own tints of ink turn to greys too."""
    palette = canvas.design.palette
    colours = (palette.ink, palette.accent, palette.characters, palette.rules, palette.clues)
    if any(len(set(channels(colour))) > 1 for colour in colours):
        return items
    return tuple(map(greyed, items))


def ornament(canvas: Canvas, box: Box, colour: Colour) -> Path:
    return PATTERNS[canvas.design.ornament](box, colour)


def ground(canvas: Canvas, box: Box, colour: Colour) -> Group:
    """The colour with the design's pattern on it, or nothing in a plain design."""
    if canvas.design.plain:
        return Group(())
    return Group((Path(rect(box), colour), ornament(canvas, box, mix(colour, WHITE, 0.08))))


def lettering(canvas: Canvas, colour: Colour) -> tuple[Colour, Colour]:
    """The colours of a title and of the small print on that ground."""
    palette = canvas.design.palette
    if canvas.design.plain:
        return palette.on(WHITE, colour), palette.on(WHITE, palette.ink)
    bright = palette.on(colour)
    return bright, palette.accent if contrast(palette.accent, colour) >= READABLE else bright


def banner(canvas: Canvas, box: Box, colour: Colour, radius: float = 0) -> Drawing:
    if canvas.design.plain:
        return Path(rect(box, radius), stroke=Stroke(colour, 1.5))
    return ground(canvas, box, colour)._replace(clip=rect(box, radius))


def tray(canvas: Canvas, box: Box, colour: Colour) -> Path:
    """A pale ground that sets an illustration apart from the text."""
    if canvas.design.plain:
        return Path(rect(box, 4 * MM), stroke=Stroke(mix(colour, WHITE, 0.5), 0.75))
    return Path(rect(box, 4 * MM), mix(colour, WHITE, 0.91))


def sections(
    canvas: Canvas, columns: Sequence[Column], largest: float, colour: Colour, paper: Colour = WHITE
) -> Group:
    """Headed paragraphs down each box, all in the largest type at which every one fits."""
    size, palette = largest, canvas.design.palette
    inks = (
        palette.on(paper, deep(colour) if paper == WHITE else colour),
        palette.on(paper, palette.ink),
    )
    while True:
        flows = [_flow(canvas, *column, size, *inks) for column in columns]
        if size <= LEGIBLE or not any(fitted.overflows for flow in flows for fitted, _ in flow):
            return Group(tuple(drawing for flow in flows for drawing in _drawn(canvas, flow)))
        size = max(size - 0.5, LEGIBLE)


def _flow(
    canvas: Canvas, phrases: Sequence[Wording], box: Box, size: float, colour: Colour, ink: Colour
) -> _Flow:
    body = TextStyle(size, size, colour=ink, align="start", valign="top", leading=1.3)
    heading = body._replace(size=size * 1.2, smallest=size * 1.2, bold=True, colour=colour)
    flow, top, fonts = [], box.y, canvas.design.fonts
    heading_fonts = canvas.design.with_font("heading").fonts
    for phrase in phrases:
        for place, text in enumerate(plain_text(phrase.text).strip().splitlines()):
            room = Box(box.x, top, box.width, box.bottom - top)
            fitted = (
                fonts.fit(text, room, body) if place else heading_fonts.fit(text, room, heading)
            )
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
    palette = canvas.design.palette
    fill, wanted = (palette.ink, palette.accent) if dark else (palette.paper, palette.ink)
    ink = palette.on(fill, wanted)
    style = TextStyle(radius * 1.45, bold=True, colour=ink, leading=1)
    digit = canvas.design.fonts.fit(str(number), Box.around(*centre, 2 * radius, 2 * radius), style)
    return Group((Path(circle(*centre, radius), fill, Stroke(ink, radius / 12)), digit.drawing))
