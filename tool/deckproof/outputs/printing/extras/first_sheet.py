"""The pages that say how to print, cut and fold the rest, and how to calibrate the printer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Origin, Wording
from deckproof.cards.palette import GREY, INK, WHITE
from deckproof.engine.games import TO_ME
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import INCH, MM, Box, Outline, Point, line, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.assembly_pictures import final_guess_picture, folding_picture
from deckproof.outputs.printing.extras.guides import GUIDES, masthead
from deckproof.outputs.printing.extras.holders import LONGEST_STRIP, Holder
from deckproof.outputs.printing.extras.page import PAGE, columns, sections, toned, tray

SIDES = ("duplex-long", "duplex-short", "fold", "fronts")
_TYPE = 11
_PADDING = 6 * MM


class Listing(NamedTuple):
    kind: str
    pieces: int
    first_page: int
    last_page: int


@dataclass(frozen=True)
class PrintJob:
    title: str
    paper: str
    sides: str
    """One of `SIDES`."""
    contents: Sequence[Listing] = ()
    zoom: float = 1
    """Below 1 where the page must shrink to fit the paper."""
    longest: float = LONGEST_STRIP
    rule_back: Face | None = None


def first_sheet(canvas: Canvas, game: str, job: PrintJob) -> Face:
    colour = GUIDES[game].colour(canvas.design.palette)
    settings = [
        canvas.phrase("print-paper", paper=job.paper),
        canvas.phrase("print-scale"),
        canvas.phrase(f"print-{job.sides}"),
    ]
    steps = zip(settings, columns(canvas, 43 * MM, 72 * MM, 3), strict=True)
    advice, contents = columns(canvas, 120 * MM, 196 * MM)
    items = (
        heading(canvas, game, job.title),
        sections(canvas, [([phrase], box) for phrase, box in steps], _TYPE, colour),
        *scale_check(canvas, 73 * MM, colour, job.zoom),
        sections(
            canvas,
            [(_advice(canvas, game), advice), ([canvas.phrase("print-contents")], contents)],
            _TYPE,
            colour,
        ),
        *_contents(canvas, job.contents, contents),
        *_finishing(canvas, game, colour, job),
    )
    return Face(PAGE, toned(canvas, items), bleed=0)


def scale_check(canvas: Canvas, top: float, colour: Colour, zoom: float) -> Iterator[Drawing]:
    box = Box(0, top, PAGE.width, 40 * MM)
    caption = box.inset(_PADDING, 4 * MM)._replace(height=14 * MM)
    yield tray(canvas, box, colour)
    yield sections(canvas, [([canvas.phrase("print-ruler")], caption)], _TYPE, colour)
    yield Group((_rulers(canvas, zoom),), translate(12 * MM, top + 28 * MM))


def heading(canvas: Canvas, game: str, title: str) -> Group:
    return masthead(canvas, game, canvas.phrase("print-first"), Wording(title, Origin("title")))


def _advice(canvas: Canvas, game: str) -> list[Wording]:
    width, height = (f"{round(side / MM, 1):g}" for side in canvas.design.size)
    advice = [
        canvas.phrase("print-cut"),
        canvas.phrase("print-sleeves", width=width, height=height),
    ]
    return [*advice, canvas.phrase("print-wipe")] if game == TO_ME else advice


def _finishing(canvas: Canvas, game: str, colour: Colour, job: PrintJob) -> Iterator[Drawing]:
    keys = ["make-secret"]
    if game == TO_ME:
        joining = [] if Holder(canvas.design.size, job.longest).in_one_piece else ["make-join"]
        covering = ["make-cover"] if canvas.design.words_per_card == 2 else []
        keys = [*joining, "make-holder", *covering, "make-pawn"]
    box = Box(0, 197 * MM, PAGE.width, PAGE.height - 197 * MM)
    inside = box.inset(_PADDING, 5 * MM)
    share = 0.64 if "make-cover" in keys else 0.48
    words, picture = canvas.design.cut_start(inside, inside.width * share, _PADDING)
    yield tray(canvas, box, colour)
    yield sections(canvas, [([canvas.phrase(key) for key in keys], words)], _TYPE, colour)
    if game == TO_ME:
        yield folding_picture(canvas, picture)
    else:
        yield final_guess_picture(canvas, picture, job.rule_back)


def _contents(canvas: Canvas, contents: Sequence[Listing], box: Box) -> Iterator[Drawing]:
    for row, (kind, pieces, first, last) in enumerate(contents, start=1):
        place = Box(box.x, box.y + row * 7.5 * MM, box.width, 7.5 * MM)
        name = canvas.phrase(f"part-{kind}", count=pieces)
        pages = canvas.phrase(
            "print-page" if first == last else "print-pages", first=first, last=last
        )
        names, numbers = canvas.design.cut_start(place, place.width * 0.62)
        yield canvas.text(name, names, TextStyle(_TYPE, colour=INK, align=canvas.design.start))
        yield canvas.text(pages, numbers, TextStyle(_TYPE, colour=GREY, align=canvas.design.end))
        rule = line((place.x, place.bottom), (place.right, place.bottom))
        yield Path(rule, stroke=Stroke(mix(GREY, WHITE, 0.6), 0.5))


FLIPS = ("long", "short")


def calibration_notes(canvas: Canvas, flip: str, centre: Point) -> tuple[Group, Group]:
    """The front's and the back's, in the quarter of the page that the measuring marks leave."""
    box = Box(centre[0] - 90 * MM, centre[1] - 85 * MM, 82 * MM, 75 * MM)
    front, back = (
        sections(canvas, [([canvas.phrase(key)], box)], 12, INK)
        for key in (f"calibration-{flip}", "calibration-back")
    )
    return front, back


_LABEL = TextStyle(7.5, colour=INK)


def _rulers(canvas: Canvas, zoom: float) -> Group:
    """Millimetres above a line from the origin, and inches below. They are true after the zoom."""
    inches = int(6 * zoom)
    length = inches * INCH / zoom
    ticks: Outline = line((0, 0), (length, 0))
    labels: list[Drawing] = []
    for unit, key, steps, up, marks in (
        (MM / zoom, "print-mm", 25 * inches, -1, (10, 5)),
        (INCH / 8 / zoom, "print-inches", 8 * inches, 1, (8, 4)),
    ):
        for step in range(steps + 1):
            tick = 10 if step % marks[0] == 0 else 7 if step % marks[1] == 0 else 4
            ticks += line((step * unit, 0), (step * unit, up * tick))
            if tick == 10:
                number = str(step if up < 0 else step // 8)
                place = Box.around(step * unit, up * 16, 24, 10)
                labels.append(canvas.design.fonts.fit(number, place, _LABEL).drawing)
        labels.append(
            canvas.text(canvas.phrase(key), Box.around(length + 22, up * 16, 30, 10), _LABEL)
        )
    return Group((Path(ticks, stroke=Stroke(INK, 0.5)), *labels))
