"""Fits a text in a box. It wraps, then shrinks, and past that it says so: nothing is clipped."""

import math
from bisect import bisect_left
from typing import Literal, NamedTuple

from deckproof.graphics.drawing import Colour, Group
from deckproof.graphics.geometry import Box
from deckproof.graphics.text.lines import SLACK, Line, roughly, stack, wrap, wrap_evenly
from deckproof.graphics.text.setting import drawn
from deckproof.graphics.text.shaping import Paragraph
from deckproof.wording import count, quoted

LEGIBLE = 6.0
"""The smallest type, in points, that a home printer keeps readable."""
_SIZE_STEP = 0.25
_MOST_PIECES_IN_A_WORD = 6
_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class TextStyle(NamedTuple):
    size: float
    smallest: float = LEGIBLE
    bold: bool = False
    colour: Colour = "#000000"
    align: Literal["start", "centre", "end", "left", "right"] = "centre"
    """`start` and `end` follow the text's direction. Centred lines are evened out."""
    valign: Literal["top", "middle", "bottom"] = "middle"
    leading: float = 1.2
    most_lines: int | None = None
    italic: bool = False


class Fitted(NamedTuple):
    text: str
    drawing: Group
    size: float
    bounds: Box
    """The room that the lines take."""
    lines: tuple[str, ...]
    overflow: tuple[str, str] | None = None
    """Why the text does not fit, and what to do about it."""
    missing: str = ""
    """The letters that no font has."""

    @property
    def overflows(self) -> bool:
        return self.overflow is not None


def fit(text: str, paragraphs: list[Paragraph], box: Box, style: TextStyle) -> Fitted:
    if not paragraphs:
        return Fitted(text, Group(()), style.size, Box.around(*box.centre, 0, 0), ())
    style = _keeping_a_word_whole(paragraphs, box, style)
    size, lines, fits = _largest(paragraphs, box, style)
    overflow = None if fits else _overflow(text, lines, box, size)
    if style.align == "centre" and fits and len(lines) > len(paragraphs):
        even = [line for each in paragraphs for line in wrap_evenly(each, box.width / size)]
        lines = even if len(even) == len(lines) and _fits(even, box, size, style) else lines
    lefts = [_left(line, box, size, style) for line in lines]
    top, height, baselines = _vertical(lines, box, size, style)
    starts = zip(lefts, baselines, strict=True)
    drawing = drawn(zip(map(Line.runs, lines), starts, strict=True), size, style.colour)
    missing = "".join(piece.word.missing for each in paragraphs for piece in each.pieces)
    right = max(left + line.width * size for line, left in zip(lines, lefts, strict=True))
    return Fitted(
        text,
        drawing,
        size,
        Box(min(lefts), top, right - min(lefts), height),
        tuple(line.text for line in lines),
        overflow,
        "".join(dict.fromkeys(missing)),
    )


def _keeping_a_word_whole(paragraphs: list[Paragraph], box: Box, style: TextStyle) -> TextStyle:
    """A lone word such as `yo-yo` or `長頸鹿` could break, but reads better a little smaller."""
    pieces = paragraphs[0].pieces
    is_word = len(paragraphs) == 1 and not any(piece.space.runs for piece in pieces)
    if not is_word or not 1 < len(pieces) <= _MOST_PIECES_IN_A_WORD:
        return style
    size = max(style.size / 2, min(style.smallest, style.size))
    whole = style._replace(most_lines=1)
    return whole if _fits(_wrapped(paragraphs, box, size), box, size, whole) else style


def _wrapped(paragraphs: list[Paragraph], box: Box, size: float) -> list[Line]:
    return [line for paragraph in paragraphs for line in wrap(paragraph, box.width / size)]


def _fits(lines: list[Line], box: Box, size: float, style: TextStyle) -> bool:
    if len(lines) > (style.most_lines or math.inf):
        return False
    if any(line.width > box.width / size + SLACK for line in lines):
        return False
    # The first and last lines may lose their spare leading, but never their ink.
    room, spare = box.height / size + SLACK, max(style.leading - 1, 0)
    if len(lines) * style.leading - spare > room:
        return False
    block = stack(lines, style.leading)
    return max(block.height - spare, block.ink_bottom - block.ink_top) <= room


class _Trial(NamedTuple):
    size: float
    lines: list[Line]
    fits: bool


def _largest(paragraphs: list[Paragraph], box: Box, style: TextStyle) -> _Trial:
    """At the largest size that fits, or else at the smallest."""
    smallest = min(style.smallest, style.size)

    def trial(step: int, paragraphs: list[Paragraph]) -> _Trial:
        size = max(style.size - step * _SIZE_STEP, smallest)
        lines = _wrapped(paragraphs, box, size)
        return _Trial(size, lines, _fits(lines, box, size, style))

    rough, last = list(map(roughly, paragraphs)), math.ceil((style.size - smallest) / _SIZE_STEP)
    step, best = 0, trial(0, rough)
    if not best.fits:
        step = bisect_left(range(last), True, key=lambda step: trial(step, rough).fits)
        best = trial(step, rough)
    if not any(paragraph.joins for paragraph in paragraphs):
        return best
    # The joins between words change the widths a little, and so the size by a step or two.
    best = trial(step, paragraphs)
    while best.fits and step and (larger := trial(step - 1, paragraphs)).fits:
        step, best = step - 1, larger
    while not best.fits and step < last:
        step += 1
        best = trial(step, paragraphs)
    return best


def _overflow(text: str, lines: list[Line], box: Box, size: float) -> tuple[str, str]:
    widest = max(lines, key=lambda line: line.width)
    if widest.width > box.width / size + SLACK:
        fitting = int(len(widest.text) * max(box.width, 0) / size / widest.width)
        return (
            f"{quoted(widest.text)} is too wide for the card, even at {size:.3g} pt",
            f"about {count(fitting, 'letter')} fit on a line: shorten it,"
            " or split it with a space or a hyphen",
        )
    return (
        f"{quoted(text)} takes {count(len(lines), 'line')} even at {size:.3g} pt,"
        " which is more than the card has room for",
        "shorten it, or choose a larger `card_size`",
    )


def _left(line: Line, box: Box, size: float, style: TextStyle) -> float:
    side: str = style.align
    if side in ("start", "end"):
        side = "right" if (side == "start") == line.right_to_left else "left"
    return box.x + (box.width - line.width * size) * _SHARE_BEFORE[side]


def _vertical(
    lines: list[Line], box: Box, size: float, style: TextStyle
) -> tuple[float, float, list[float]]:
    """The block's top and height, and each baseline."""
    block = stack(lines, style.leading)
    top = box.y + (box.height - block.height * size) * _SHARE_BEFORE[style.valign]
    top = max(min(top, box.bottom - block.ink_bottom * size), box.y - block.ink_top * size)
    return top, block.height * size, [top + baseline * size for baseline in block.baselines]
