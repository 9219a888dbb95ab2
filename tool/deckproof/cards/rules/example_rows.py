"""Draws a rule's example: the line with ticks, and under it the refused cards with crosses."""

from collections.abc import Sequence
from typing import NamedTuple

from deckproof.cards.canvas import Canvas
from deckproof.cards.characters.appearance import Appearance, ShownTrait
from deckproof.cards.design import cut_top
from deckproof.cards.motifs.shapes import CROSS_BADGE, TICK_BADGE
from deckproof.cards.palette import CROSS, INK, TICK, WHITE
from deckproof.cards.rules.example import Step
from deckproof.cards.rules.miniature import miniature
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Group, Path, Shared
from deckproof.graphics.geometry import Box, polygon, rect, scale, translate
from deckproof.graphics.text import TextStyle

_SMALLEST_CARD = 24.0
_NAME_WIDTH = 30.0
"""Room for a name, whose type is as small as it may be at poker size already."""
_MOST_NOTES = 3


class _Verdict(NamedTuple):
    phrase: str
    colour: str
    badge: Shared


_FITS = _Verdict("example-fits", TICK, TICK_BADGE)
_REFUSED = _Verdict("example-refused", CROSS, CROSS_BADGE)
_ARROW = Shared((Path(polygon([(-0.7, -1.2), (0.8, 0), (-0.7, 1.2)]), TICK),))

_Row = list[tuple[Appearance | None, _Verdict]]


def draw_example(canvas: Canvas, steps: Sequence[Step], read: frozenset[str], box: Box) -> None:
    design, gap = canvas.design, 2.5 * canvas.design.unit
    fewer = steps[: max(int(box.width / (_SMALLEST_CARD + 7)), 2)]
    steps = fewer if any(step.refused for step in fewer) else steps
    laid, refused = zip(*steps, strict=True)
    style = TextStyle(design.type_size(6.5), bold=True, leading=1)
    caption = style.size * 1.75
    if box.height / 2 - caption - gap < _SMALLEST_CARD or not (any(refused) and any(laid)):
        row = Box.around(*box.centre, box.width, min(box.height, 66 * design.unit))
        _draw_row(canvas, _in_one_row(steps), read, row)
        return
    halves = cut_top(box, (box.height - gap) / 2, gap)
    for verdict, each, half in zip((_FITS, _REFUSED), (laid, refused), halves, strict=True):
        if not design.low_ink:
            canvas.add(Path(rect(half, 5 * design.unit), mix(verdict.colour, WHITE, 0.88)))
        heading, row = cut_top(half, caption)
        canvas.write(
            canvas.phrase(verdict.phrase),
            heading.inset(gap, 0),
            style._replace(colour=verdict.colour),
        )
        _draw_row(canvas, [(appearance, verdict) for appearance in each], read, row)


def _in_one_row(steps: Sequence[Step]) -> _Row:
    """The line up to its last refusal, which ends the row."""
    last = max((place for place, step in enumerate(steps) if step.refused), default=None)
    row: _Row = [(step.laid, _FITS) for step in steps[:last]]
    return row if last is None else [*row, (steps[last].refused, _REFUSED)]


def _draw_row(canvas: Canvas, row: _Row, read: frozenset[str], box: Box) -> None:
    design, unit = canvas.design, canvas.design.unit
    note = design.type_size(6.2) * 1.12
    spare = box.height - _SMALLEST_CARD
    # A first note is worth a smaller picture, which cannot show a number.
    most = min(_MOST_NOTES, max(int((spare - 8 * unit) / note), spare > note / 2))
    notes = [_notes(appearance, read, most) if appearance else [] for appearance, _ in row]
    height = box.height - max(map(len, notes)) * note - 3 * unit
    columns = design.columns(box, len(row), 0)
    width = round(
        min(columns[0].width - 6 * unit, max(height * 0.85, _NAME_WIDTH * max(unit, 1))), 1
    )
    height, room = round(min(height, width * 1.4), 1), height
    y = box.y + (room - height) / 2
    onward = -1 if design.right_to_left else 1
    for place, ((appearance, verdict), column) in enumerate(zip(row, columns, strict=True)):
        if appearance is None:
            continue
        x = column.centre[0]
        canvas.add(
            Group((miniature(design, appearance, width, height),), translate(x - width / 2, y))
        )
        corner = translate(x + onward * (width / 2 - 2.5 * unit), y + 3.5 * unit)
        canvas.add(Group((verdict.badge,), corner @ scale(max(4.8 * unit, 3.6))))
        if place and row[place - 1][1] is _FITS:
            between = translate(x - onward * column.width / 2, y + height / 2)
            canvas.add(Group((_ARROW,), between @ scale(onward * 2.2 * unit, 2.2 * unit)))
        _draw_notes(canvas, notes[place], Box(column.x, y + height + unit, column.width, note))


def _notes(appearance: Appearance, read: frozenset[str], most: int) -> list[ShownTrait]:
    """What the rule reads of a card, or if that is too much, what the portrait cannot show."""
    marks = [mark for mark in appearance.marks if mark.trait in read]
    if len(marks) > most:
        marks = [mark for mark in marks if mark.type == "number" or not mark.has_art]
    return marks[:most]


def _draw_notes(canvas: Canvas, notes: Sequence[ShownTrait], first: Box) -> None:
    style = TextStyle(canvas.design.type_size(6.2), colour=INK, leading=1, most_lines=1)
    for place, note in enumerate(notes):
        box = first._replace(y=first.y + place * first.height)
        if not canvas.offer(note.phrase, box, style):
            canvas.offer_start(note.value, box, style)
