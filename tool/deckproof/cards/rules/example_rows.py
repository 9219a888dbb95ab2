"""Draws a rule's example: the line with ticks, and under it the refused cards with crosses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Drawn, outline
from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.design import Design, cut_top
from deckproof.cards.motifs.shapes import cross_badge, tick_badge
from deckproof.cards.palette import WHITE
from deckproof.cards.rules.captions import Brevity, caption, whole_name
from deckproof.cards.rules.example import NAME_WIDTH
from deckproof.cards.rules.miniature import miniature
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Group, Path, Stroke
from deckproof.graphics.geometry import Box, circle, polygon, rect, scale, translate
from deckproof.graphics.text import LEGIBLE, TextStyle

_SMALLEST_CARD = 24.0
_NARROWEST_COLUMN = 22.0
_ARROW = polygon([(-0.7, -1.2), (0.8, 0), (-0.7, 1.2)])
_SETTINGS = (
    (False, Brevity.EVERYTHING),
    (False, Brevity.WHAT_IT_HAS),
    (True, Brevity.EVERYTHING),
    (True, Brevity.WHAT_IT_HAS),
    (True, Brevity.WHAT_NO_PICTURE_SHOWS),
)
"""Whether the example has only one row, and how much its captions say, from the best down."""


class Pictured(NamedTuple):
    appearance: Appearance
    front: Drawn | None
    """Where the deck has its own design for it."""


class Example(NamedTuple):
    laid: tuple[Pictured | None, ...]
    refused: tuple[Pictured | None, ...]
    """Each would be refused in the place of the laid card above it."""
    read: frozenset[str]
    is_numbered: bool
    """Whether the rule reads a card's position."""
    is_picked: bool = False
    """Whether the author chose the line, which one row then shows whole."""


class _Cell(NamedTuple):
    card: Pictured | None
    fits: bool
    lines: Sequence[str] = ()


def draw_example(canvas: Canvas, example: Example, box: Box, ink: Colour) -> None:
    """In two rows, or else in one. With no room for its captions it is left out."""
    design, gap = canvas.design, 2.5 * canvas.design.unit
    most = max(int(box.width / _NARROWEST_COLUMN), 2)
    if any(example.refused[:most]):
        example = example._replace(laid=example.laid[:most], refused=example.refused[:most])
    heading = design.type_size(6.5) * 1.75
    rows = [
        [_Cell(card, True) for card in example.laid],
        [_Cell(card, False) for card in example.refused],
    ]
    has_both = any(example.laid) and any(example.refused)
    strip = Box.around(*box.centre, box.width, min(box.height, 80 * design.unit))
    halves = cut_top(box, (box.height - gap) / 2, gap)
    row_box = box._replace(height=halves[0].height - heading)
    for is_one_row, brevity in _SETTINGS:
        if is_one_row:
            if row := _captioned(canvas, _in_one_row(example), example.read, strip, brevity):
                _draw_row(canvas, row, example, strip, ink)
                return
        elif has_both:
            both = [_captioned(canvas, row, example.read, row_box, brevity) for row in rows]
            if all(both):
                for row, half in zip(both, halves, strict=True):
                    _draw_half(canvas, row, example, half, heading)
                return


def _in_one_row(example: Example) -> list[_Cell]:
    """The line up to its last refusal, which ends the row."""
    last = max((place for place, card in enumerate(example.refused) if card), default=None)
    if example.is_picked and any(example.laid[last:]):
        last = None
    row = [_Cell(card, True) for card in example.laid[:last] if card]
    return row if last is None else [*row, _Cell(example.refused[last], False)]


def _line_height(design: Design) -> float:
    return design.type_size(6.2) * 1.12


def _card_width(design: Design, column: float) -> float:
    return column - min(6 * design.unit, max(column - NAME_WIDTH, 3 * design.unit))


def _captioned(
    canvas: Canvas, row: list[_Cell], read: frozenset[str], box: Box, brevity: Brevity
) -> list[_Cell]:
    """Nothing, if the captions would leave too little of the pictures."""
    design, width = canvas.design, box.width / max(len(row), 1)

    def lines(card: Pictured) -> Iterator[str]:
        if "name" in read:
            yield from whole_name(
                canvas, card.appearance.name, _card_width(design, width) - 2, width - 1
            )
        yield from caption(canvas, card.appearance, read, width - 1.5, brevity)

    cells = [cell._replace(lines=list(lines(cell.card))) if cell.card else cell for cell in row]
    most = max((len(cell.lines) for cell in cells), default=0)
    # A first line is worth a smaller picture, which cannot show a number.
    least = _SMALLEST_CARD + (3 * design.unit if most > 1 else -_line_height(design) / 2 * most)
    return cells if box.height - most * _line_height(design) >= least else []


def _draw_half(
    canvas: Canvas, row: list[_Cell], example: Example, box: Box, heading: float
) -> None:
    design, fits = canvas.design, row[0].fits
    colour = design.palette.fits if fits else design.palette.refused
    ground, shape = WHITE if design.plain else mix(colour, WHITE, 0.88), rect(box, 5 * design.unit)
    dash = () if fits else (2, 1.5)
    canvas.add(
        Path(shape, ground, Stroke(colour, 0.5, dash) if design.ornament == "none" else None)
    )
    above, below = cut_top(box, heading)
    style = TextStyle(
        design.type_size(6.5), bold=True, colour=design.palette.on(ground, colour), leading=1
    )
    words = canvas.phrase("example-fits" if fits else "example-refused")
    canvas.write(words, above.inset(2.5 * design.unit, 0), style)
    _draw_row(canvas, row, example, below, design.palette.on(ground, design.palette.ink))


def _draw_row(canvas: Canvas, row: list[_Cell], example: Example, box: Box, ink: Colour) -> None:
    design, unit, palette = canvas.design, canvas.design.unit, canvas.design.palette
    note = _line_height(design)
    room = box.height - max(len(cell.lines) for cell in row) * note - 3 * unit
    columns = design.columns(box, len(row), 0)
    width = min(_card_width(design, columns[0].width), max(room * 0.85, NAME_WIDTH * max(unit, 1)))
    is_own = any(cell.card and cell.card.front for cell in row)
    size = Box(0, 0, round(width, 1), round(min(room, width * (1.75 if is_own else 1.45)), 1))
    y, onward = box.y + (room - size.height) / 2, -1 if design.right_to_left else 1
    style = TextStyle(design.type_size(6.2), colour=ink, leading=1, most_lines=1)
    radius = max(4.8 * unit * min(width / NAME_WIDTH, 1), 3.6)
    for place, (cell, column) in enumerate(zip(row, columns, strict=True)):
        if not cell.card:
            continue
        x, small = column.centre[0], miniature(design, *cell.card, size, ink)
        canvas.add(Group((small.drawing,), translate(x - size.width / 2, y)))
        reach, top = onward * (small.card.width / 2 - 2.5 * unit), y + small.card.y + 3.5 * unit
        badge = tick_badge(palette.fits) if cell.fits else cross_badge(palette.refused)
        canvas.add(Group((badge,), translate(x + reach, top) @ scale(radius)))
        if example.is_numbered:
            _draw_position(canvas, place + 1, x - reach, top)
        if place and row[place - 1].fits:
            between = translate(x - onward * column.width / 2, y + size.height / 2)
            tip = min(2.2 * unit, (column.width - small.card.width) / 2)
            canvas.add(Group((Path(_ARROW, palette.fits),), between @ scale(onward * tip, tip)))
        for index, line in enumerate(cell.lines):
            top = y + size.height + unit + index * note
            canvas.offer(line, Box(column.x, top, column.width, note), style)


def _draw_position(canvas: Canvas, position: int, x: float, y: float) -> None:
    design, side = canvas.design, canvas.design.type_size(LEGIBLE) * 1.4
    canvas.add(Path(circle(x, y, side / 2), WHITE, outline(design, 0.5)))
    ink = design.palette.on(WHITE, design.palette.ink)
    style = TextStyle(design.type_size(LEGIBLE), bold=True, colour=ink, leading=1)
    canvas.offer(str(position), Box.around(x, y, side, side), style)
