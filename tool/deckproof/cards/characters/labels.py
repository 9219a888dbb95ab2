"""The traits in words: a caption for those that have art, and a table of the others."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Origin, Wording
from deckproof.cards.characters.appearance import ShownTrait
from deckproof.cards.design import cut_top
from deckproof.cards.palette import GREY, INK, UNTINTED
from deckproof.graphics.drawing import Path, Stroke
from deckproof.graphics.geometry import Box, line
from deckproof.graphics.text import LEGIBLE, TextStyle

CAPTION_SIZE = 8.5
_SEPARATOR = "\N{NO-BREAK SPACE}· "
_ENDLESS = 10_000
_ROW_PADDING = 0.3


class Labels(NamedTuple):
    caption: str
    rows: tuple[ShownTrait, ...]
    size: float
    blamed: str = ""
    """The trait to point at if they do not fit."""


def choose_labels(
    canvas: Canvas, marks: tuple[ShownTrait, ...], room: Box, spare: float
) -> tuple[Labels, float]:
    """The most generous setting that fits in the room, and the height that it takes.

    `spare` is the height that the portrait has no use for.
    """
    table = Labels("", marks, canvas.design.type_size(10.5))
    if spare > table.size * len(marks) and (height := _height(canvas, table, room.width)) <= spare:
        return table, height
    for labels in _settings(canvas, marks):
        if (height := _height(canvas, labels, room.width)) <= room.height:
            return labels, height
    column, style = Box(0, 0, room.width, _ENDLESS), TextStyle(LEGIBLE)
    too_wide = (mark for mark in marks if canvas.measure(mark.phrase, column, style).overflows)
    return labels._replace(blamed=next(too_wide, marks[-1]).trait if marks else ""), room.height


def _settings(canvas: Canvas, marks: tuple[ShownTrait, ...]) -> Iterator[Labels]:
    design = canvas.design
    pictured = [mark for mark in marks if mark.has_art]
    always = _joined(mark for mark in pictured if mark.type in ("choice", "number"))
    sometimes = _joined(mark for mark in pictured if mark.type not in ("choice", "number"))
    rows = tuple(mark for mark in marks if not mark.has_art)
    sizes = dict.fromkeys([*map(design.type_size, (12, 10.5, 9, 8, 7)), LEGIBLE])
    yield from (Labels(f"{always}\n{sometimes}".strip(), rows, size) for size in sizes)
    headed = [
        mark._replace(phrase=design.phrases.say("trait-is", trait=mark.heading, values=mark.value))
        if mark.type in ("choice", "set") and not mark.has_art
        else mark
        for mark in marks
    ]
    yield from (Labels(_joined(headed), (), size) for size in sizes)
    yield Labels(_joined(marks), (), LEGIBLE)


def _joined(marks: Iterable[ShownTrait]) -> str:
    return _SEPARATOR.join(mark.phrase for mark in marks if mark.held)


def _caption_style(canvas: Canvas, labels: Labels) -> TextStyle:
    size = min(labels.size, canvas.design.type_size(CAPTION_SIZE))
    return TextStyle(size, size, colour=INK)


def _cells(
    canvas: Canvas, mark: ShownTrait, row: Box, size: float
) -> list[tuple[str, Box, TextStyle]]:
    design = canvas.design
    small = max(size * 0.8, LEGIBLE)
    start = TextStyle(small, small, colour=GREY, align=design.start)
    heading_width = min(design.fonts.width(mark.heading, small) + 0.1, row.width * 0.6)
    heading, value = design.cut_start(row, heading_width, size / 2)
    # A value shrinks a little before it wraps, since a second line shifts the whole card.
    one_line = (value.width - 0.1) / max(design.fonts.width(mark.value, 1, mark.held), 0.1)
    value_size = one_line if small <= one_line < size else size
    end = TextStyle(value_size, value_size, mark.held, INK, align=design.end)
    return [
        (mark.heading, heading, start),
        (mark.value, value, end if mark.held else end._replace(colour=GREY)),
    ]


def _text_height(canvas: Canvas, text: str, width: float, style: TextStyle) -> float:
    fitted = canvas.measure(text, Box(0, 0, width, _ENDLESS), style)
    return _ENDLESS if fitted.overflows else fitted.bounds.height * 1.02


def _row_height(canvas: Canvas, mark: ShownTrait, width: float, size: float) -> float:
    cells = _cells(canvas, mark, Box(0, 0, width, 0), size)
    # The row keeps its height where its value has shrunk.
    cells.append(("0", Box(0, 0, width, 0), TextStyle(size, size)))
    tallest = max(_text_height(canvas, text, box.width, style) for text, box, style in cells)
    return tallest + size * _ROW_PADDING


def _height(canvas: Canvas, labels: Labels, width: float) -> float:
    caption = _text_height(canvas, labels.caption, width, _caption_style(canvas, labels))
    return caption + sum(_row_height(canvas, mark, width, labels.size) for mark in labels.rows)


def draw_labels(canvas: Canvas, labels: Labels, box: Box) -> None:
    for place, mark in enumerate(labels.rows):
        row, box = cut_top(box, _row_height(canvas, mark, box.width, labels.size))
        if place or labels.caption:
            y = row.bottom if labels.caption else row.y
            canvas.add(Path(line((row.x, y), (row.right, y)), stroke=Stroke(UNTINTED, 0.5)))
        for text, cell, style in _cells(canvas, mark, row, labels.size):
            canvas.write(Wording(text, Origin("trait", mark.trait)), cell, style)
    style = _caption_style(canvas, labels)
    canvas.write(Wording(labels.caption, Origin("trait", labels.blamed)), box, style)
