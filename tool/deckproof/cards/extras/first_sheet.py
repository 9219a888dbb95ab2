"""The page that says how to print, cut and fold the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckproof.cards.canvas import Source
from deckproof.cards.drawing import Colour, Drawing, Face, Group, Path, Stroke
from deckproof.cards.extras.folding import folding_figure
from deckproof.cards.extras.guides import GUIDES
from deckproof.cards.extras.holders import Holder
from deckproof.cards.extras.page import PAGE, columns, masthead, tray
from deckproof.cards.extras.pen import Pen, Said
from deckproof.cards.extras.rulers import rulers
from deckproof.cards.geometry import MM, Box, line, translate
from deckproof.cards.palette import GREY, INK, WHITE, mix
from deckproof.cards.text import TextStyle
from deckproof.engine.games import TO_ME

SIDES = ("duplex-long", "duplex-short", "fold", "fronts")


class Listing(NamedTuple):
    kind: str
    pieces: int
    first_page: int
    last_page: int


@dataclass(frozen=True)
class Job:
    title: str
    paper: str
    sides: str
    """One of `SIDES`."""
    contents: Sequence[Listing] = ()


def first_sheet(pen: Pen, game: str, job: Job) -> Face:
    colour = GUIDES[game].colour(pen.kit.palette)
    settings = [
        pen.say("print-paper", paper=job.paper),
        pen.say("print-scale"),
        pen.say(f"print-{job.sides}"),
    ]
    steps = zip(settings, columns(42 * MM, 72 * MM, 3), strict=True)
    scale = Box(0, 74 * MM, PAGE.width, 38 * MM)
    items = (
        heading(pen, game, job.title),
        pen.sections([([phrase], box) for phrase, box in steps], 10.5, colour),
        tray(pen, scale, colour),
        pen.sections([([pen.say("print-ruler")], _top(scale, 14 * MM))], 10.5, colour),
        Group((rulers(pen),), translate(12 * MM, scale.y + 26.5 * MM)),
        *_making(pen, game, job, colour),
    )
    return Face(PAGE, items, bleed=0)


def heading(pen: Pen, game: str, title: str) -> Group:
    colour = GUIDES[game].colour(pen.kit.palette)
    return masthead(
        pen, colour, pen.say("print-first"), pen.say(game), Said(title, Source("title"))
    )


def _top(box: Box, height: float) -> Box:
    return box.inset(6 * MM, 4 * MM)._replace(height=height)


def _making(pen: Pen, game: str, job: Job, colour: Colour) -> Iterator[Drawing]:
    left, right = columns(118 * MM, 196 * MM)
    width, height = (f"{round(side / MM, 1):g}" for side in pen.kit.size)
    advice = [pen.say("print-cut"), pen.say("print-sleeves", width=width, height=height)]
    if game == TO_ME:
        advice.append(pen.say("print-wipe"))
    yield pen.sections([(advice, left), ([pen.say("print-contents")], right)], 10.5, colour)
    yield from _contents(pen, job.contents, right)
    if game == TO_ME:
        box = Box(0, 196 * MM, PAGE.width, PAGE.height - 196 * MM)
        words, picture = (column.inset(0, 4 * MM) for column in columns(box.y, box.bottom))
        steps = [pen.say("make-holder"), pen.say("make-pawn")]
        if not Holder(pen.kit.size).in_one_piece:
            steps.insert(0, pen.say("make-join"))
        yield tray(pen, box, colour)
        yield pen.sections([(steps, words._replace(x=6 * MM))], 10.5, colour)
        yield folding_figure(pen, picture.inset(4 * MM, 0))


def _contents(pen: Pen, contents: Sequence[Listing], box: Box) -> Iterator[Drawing]:
    for row, (kind, pieces, first, last) in enumerate(contents, start=1):
        place = Box(box.x, box.y + row * 7.5 * MM, box.width, 7.5 * MM)
        name = pen.say(f"part-{kind}", count=pieces)
        pages = pen.say("print-page" if first == last else "print-pages", first=first, last=last)
        names = place._replace(width=place.width * 0.62)
        numbers = place._replace(x=names.right, width=place.width - names.width)
        yield pen.write(name, names, TextStyle(10.5, colour=INK, align="left"))
        yield pen.write(pages, numbers, TextStyle(10.5, colour=GREY, align="right"))
        rule = line((place.x, place.bottom), (place.right, place.bottom))
        yield Path(rule, stroke=Stroke(mix(GREY, WHITE, 0.6), 0.5))
