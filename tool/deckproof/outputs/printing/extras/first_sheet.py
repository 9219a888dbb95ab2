"""The page that says how to print, cut and fold the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckproof.cards.canvas import Source
from deckproof.cards.palette import GREY, INK, WHITE, mix
from deckproof.engine.games import TO_ME
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, line, translate
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.assembly_pictures import final_guess_figure, folding_figure
from deckproof.outputs.printing.extras.guides import GUIDES, masthead
from deckproof.outputs.printing.extras.holders import Holder
from deckproof.outputs.printing.extras.page import PAGE, columns, tray
from deckproof.outputs.printing.extras.pen import Pen, Said
from deckproof.outputs.printing.extras.rulers import rulers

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


def first_sheet(pen: Pen, game: str, job: PrintJob) -> Face:
    colour = GUIDES[game].colour(pen.kit.palette)
    settings = [
        pen.say("print-paper", paper=job.paper),
        pen.say("print-scale"),
        pen.say(f"print-{job.sides}"),
    ]
    steps = zip(settings, columns(pen, 43 * MM, 72 * MM, 3), strict=True)
    scale = Box(0, 73 * MM, PAGE.width, 40 * MM)
    caption = scale.inset(_PADDING, 4 * MM)._replace(height=14 * MM)
    advice, contents = columns(pen, 120 * MM, 196 * MM)
    items = (
        heading(pen, game, job.title),
        pen.sections([([phrase], box) for phrase, box in steps], _TYPE, colour),
        tray(pen, scale, colour),
        pen.sections([([pen.say("print-ruler")], caption)], _TYPE, colour),
        Group((rulers(pen),), translate(12 * MM, scale.y + 28 * MM)),
        pen.sections(
            [(_advice(pen, game), advice), ([pen.say("print-contents")], contents)], _TYPE, colour
        ),
        *_contents(pen, job.contents, contents),
        *_finishing(pen, game, colour),
    )
    return Face(PAGE, items, bleed=0)


def heading(pen: Pen, game: str, title: str) -> Group:
    return masthead(pen, game, pen.say("print-first"), Said(title, Source("title")))


def _advice(pen: Pen, game: str) -> list[Said]:
    width, height = (f"{round(side / MM, 1):g}" for side in pen.kit.size)
    advice = [pen.say("print-cut"), pen.say("print-sleeves", width=width, height=height)]
    return [*advice, pen.say("print-wipe")] if game == TO_ME else advice


def _finishing(pen: Pen, game: str, colour: Colour) -> Iterator[Drawing]:
    if game == TO_ME:
        joining = [] if Holder(pen.kit.size).in_one_piece else ["make-join"]
        keys, figure = [*joining, "make-holder", "make-pawn"], folding_figure
    else:
        keys, figure = ["make-secret"], final_guess_figure
    box = Box(0, 197 * MM, PAGE.width, PAGE.height - 197 * MM)
    words, picture = pen.kit.columns(box.inset(_PADDING, 5 * MM), 2, _PADDING)
    yield tray(pen, box, colour)
    yield pen.sections([([pen.say(key) for key in keys], words)], _TYPE, colour)
    yield figure(pen, picture)


def _contents(pen: Pen, contents: Sequence[Listing], box: Box) -> Iterator[Drawing]:
    for row, (kind, pieces, first, last) in enumerate(contents, start=1):
        place = Box(box.x, box.y + row * 7.5 * MM, box.width, 7.5 * MM)
        name = pen.say(f"part-{kind}", count=pieces)
        pages = pen.say("print-page" if first == last else "print-pages", first=first, last=last)
        names, numbers = pen.kit.cut_start(place, place.width * 0.62)
        yield pen.write(name, names, TextStyle(_TYPE, colour=INK, align=pen.kit.start))
        yield pen.write(pages, numbers, TextStyle(_TYPE, colour=GREY, align=pen.kit.end))
        rule = line((place.x, place.bottom), (place.right, place.bottom))
        yield Path(rule, stroke=Stroke(mix(GREY, WHITE, 0.6), 0.5))
