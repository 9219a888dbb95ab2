"""The traits in words: a caption for those that have art, and a table of the others."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Origin, Wording
from deckproof.cards.characters.appearance import ShownTrait
from deckproof.cards.design import CACHED_CARDS, Design, cut_top
from deckproof.cards.palette import UNTINTED
from deckproof.graphics.drawing import Path, Stroke
from deckproof.graphics.geometry import Box, line
from deckproof.graphics.text import LEGIBLE, TextStyle

Marks = tuple[ShownTrait, ...]

_SEPARATOR = "\N{NO-BREAK SPACE}· "
_ENDLESS = 10_000
_ROW_PADDING = 0.3
_SHARES = (1, 7 / 8, 3 / 4, 2 / 3, 7 / 12)
"""Of the largest type, in the order that they are tried."""
_CAPTION_SHARE = 8.5 / 12


class _Labels(NamedTuple):
    caption: str
    rows: Marks
    style: TextStyle
    """Of the table."""
    caption_size: float = 0
    blamed: str = ""
    """The trait to point at if they do not fit."""


def labels_height(canvas: Canvas, marks: Marks, room: Box, style: TextStyle, layout: str) -> float:
    return _choose(canvas.design, marks, room.width, room.height, style, layout)[1]


def draw_labels(canvas: Canvas, marks: Marks, box: Box, style: TextStyle, layout: str) -> None:
    labels, height = _choose(canvas.design, marks, box.width, box.height + 0.01, style, layout)
    table = _Labels("", marks, _sized(style, style.size * _SHARES[1]))
    has_room = not layout and labels.caption and box.height > table.style.size * len(marks)
    if has_room and (needed := _height(canvas, table, box.width)) <= box.height:
        labels, height = table, needed
    before = {"top": 0, "middle": 0.5, "bottom": 1}[style.valign] * (box.height - height)
    box = Box(box.x, box.y + before, box.width, height)
    rule = Stroke(UNTINTED if canvas.design.ornament != "none" else style.colour, 0.5)
    for place, mark in enumerate(labels.rows):
        row, box = cut_top(box, _row_height(canvas, mark, box.width, labels.style))
        if place or labels.caption:
            y = row.bottom if labels.caption else row.y
            canvas.add(Path(line((row.x, y), (row.right, y)), stroke=rule))
        for text, cell, its_style in _cells(canvas, mark, row, labels.style):
            canvas.write(Wording(text, Origin("trait", mark.trait)), cell, its_style)
    canvas.write(
        Wording(labels.caption, Origin("trait", labels.blamed)), box, _caption_style(labels)
    )


@lru_cache(maxsize=CACHED_CARDS)
def _choose(
    design: Design, marks: Marks, width: float, room: float, style: TextStyle, layout: str
) -> tuple[_Labels, float]:
    """The most generous setting that fits in the room, and the height that it takes."""
    canvas = Canvas(design)
    for labels in _settings(design, marks, width, style, layout):
        if (height := _height(canvas, labels, width)) <= room:
            return labels, height
    column, small = Box(0, 0, width, _ENDLESS), TextStyle(LEGIBLE)
    too_wide = (mark for mark in marks if canvas.measure(mark.phrase, column, small).overflows)
    return labels._replace(blamed=next(too_wide, marks[-1]).trait if marks else ""), room


def _settings(
    design: Design, marks: Marks, width: float, style: TextStyle, layout: str
) -> Iterator[_Labels]:
    sizes = dict.fromkeys([*(max(style.size * share, LEGIBLE) for share in _SHARES), LEGIBLE])
    largest = max(style.size * (1 if layout == "caption" else _CAPTION_SHARE), LEGIBLE)

    def each_size(caption: str, rows: Marks) -> Iterator[_Labels]:
        return (_Labels(caption, rows, _sized(style, size), min(size, largest)) for size in sizes)

    if layout == "table":
        yield from each_size("", marks)
    rows = tuple(mark for mark in marks if not mark.has_art)
    if not (layout == "caption" and rows):
        pictured = [mark for mark in marks if mark.has_art]
        always = _joined(mark for mark in pictured if mark.type in ("choice", "number"))
        sometimes = _joined(mark for mark in pictured if mark.type not in ("choice", "number"))
        yield from each_size(f"{always}\n{sometimes}".strip(), rows)
    headed = [
        mark._replace(phrase=design.phrases.say("answer", trait=mark.heading, answer=mark.value))
        if _needs_heading(mark)
        else mark
        for mark in marks
    ]
    for size in sizes if layout == "caption" else ():
        yield _Labels(
            _packed(design, headed, width / size, style.bold), (), _sized(style, size), size
        )
    yield from each_size(_joined(headed), ())
    yield _Labels(_joined(marks), (), _sized(style, LEGIBLE), LEGIBLE)


def _needs_heading(mark: ShownTrait) -> bool:
    """A flag names its trait, and so does a number with a label of its own, such as `2 stars`."""
    if mark.type == "number":
        return mark.phrase != mark.value
    return mark.type != "flag" and not mark.has_art


def _joined(marks: Iterable[ShownTrait]) -> str:
    return _SEPARATOR.join(mark.phrase for mark in marks if mark.held)


def _packed(design: Design, marks: Iterable[ShownTrait], ems: float, bold: bool) -> str:
    """In even lines, none of which ends between a trait and its value."""
    phrases = [mark.phrase for mark in marks if mark.held]
    widths = [design.fonts.width(phrase, 1, bold) for phrase in phrases]
    gap = design.fonts.width(f"0{_SEPARATOR}0", 1, bold) - design.fonts.width("00", 1, bold)

    def lines(most: float) -> list[list[str]]:
        found: list[list[str]] = []
        left = -1.0
        for phrase, width in zip(phrases, widths, strict=True):
            if width > left:
                found, left = [*found, []], most
            found[-1].append(phrase)
            left -= width + gap
        return found

    narrower = [lines(ems * share / 100) for share in range(54, 100, 5)]
    evenest = next(each for each in narrower if len(each) <= len(narrower[-1]))
    return "\n".join(map(_SEPARATOR.join, evenest))


def _sized(style: TextStyle, size: float) -> TextStyle:
    size = max(size, LEGIBLE)
    return TextStyle(size, size, style.bold, style.colour, style.align)


def _caption_style(labels: _Labels) -> TextStyle:
    return _sized(labels.style, labels.caption_size)


def _cells(
    canvas: Canvas, mark: ShownTrait, row: Box, style: TextStyle
) -> list[tuple[str, Box, TextStyle]]:
    design, size = canvas.design, style.size
    muted = design.palette.muted if style.colour == design.palette.ink else style.colour
    small = max(size * 0.8, LEGIBLE)
    start = TextStyle(small, small, colour=muted, align=design.start)
    heading_width = min(design.fonts.width(mark.heading, small) + 0.1, row.width * 0.6)
    heading, value = design.cut_start(row, heading_width, size / 2)
    # A value shrinks a little before it wraps, since a second line shifts the whole card.
    one_line = (value.width - 0.1) / max(design.fonts.width(mark.value, 1, mark.held), 0.1)
    value_size = one_line if small <= one_line < size else size
    end = TextStyle(value_size, value_size, mark.held, style.colour, align=design.end)
    return [
        (mark.heading, heading, start),
        (mark.value, value, end if mark.held else end._replace(colour=muted)),
    ]


def _text_height(canvas: Canvas, text: str, width: float, style: TextStyle) -> float:
    fitted = canvas.measure(text, Box(0, 0, width, _ENDLESS), style)
    return _ENDLESS if fitted.overflows else fitted.bounds.height * 1.02


def _row_height(canvas: Canvas, mark: ShownTrait, width: float, style: TextStyle) -> float:
    cells = _cells(canvas, mark, Box(0, 0, width, 0), style)
    # The row keeps its height where its value has shrunk.
    cells.append(("0", Box(0, 0, width, 0), TextStyle(style.size, style.size)))
    tallest = max(_text_height(canvas, text, box.width, its) for text, box, its in cells)
    return tallest + style.size * _ROW_PADDING


def _height(canvas: Canvas, labels: _Labels, width: float) -> float:
    caption = _text_height(canvas, labels.caption, width, _caption_style(labels))
    return caption + fsum(_row_height(canvas, mark, width, labels.style) for mark in labels.rows)
