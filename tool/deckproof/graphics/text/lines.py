"""Wraps shaped paragraphs into lines, and spaces the lines. Lengths are ems."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from deckproof.graphics.text.direction import visual_order
from deckproof.graphics.text.shaping import Paragraph, Piece, Run

SLACK = 1e-6
"""Forgives the rounding in a box that was measured from its own text."""
_CAP_HEIGHT = 0.69
_FONT_AND_LEVEL = attrgetter("font", "level")


class Line(NamedTuple):
    pieces: Sequence[Piece]
    width: float
    right_to_left: bool

    @property
    def above(self) -> float:
        return max([piece.word.above for piece in self.pieces])

    @property
    def below(self) -> float:
        return max([piece.word.below for piece in self.pieces])

    @property
    def text(self) -> str:
        return "".join([run.text for run in self._in_reading_order()])

    def _in_reading_order(self) -> list[Run]:
        spans = [span for piece in self.pieces for span in (piece.word, piece.space)]
        spans[-1] = self.pieces[-1].hyphen
        return [run for span in spans for run in span.runs]

    def runs(self) -> list[Run]:
        """From left to right, with neighbours of one font and level joined."""
        runs = self._in_reading_order()
        if len(runs) == 1:
            return runs
        joined = [_joined(list(same)) for _, same in groupby(runs, _FONT_AND_LEVEL)]
        return [joined[index] for index in visual_order([run.level for run in joined])]


def _joined(runs: list[Run]) -> Run:
    first = runs[0]
    from_left = runs[::-1] if first.level % 2 else runs
    glyphs = tuple([glyph for run in from_left for glyph in run.glyphs])
    return Run("".join(run.text for run in runs), first.font, first.level, glyphs)


def wrap(paragraph: Paragraph, width: float) -> list[Line]:
    """The fewest lines. A word wider than `width` gets a line to itself, and sticks out."""
    pieces, lines = paragraph.pieces, []
    start, pen, used = 0, 0.0, 0.0
    for index, (word, space, hyphen) in enumerate(pieces):
        if index > start and pen + word.width + hyphen.width > width + SLACK:
            lines.append(Line(pieces[start:index], used, paragraph.right_to_left))
            start, pen = index, 0.0
        used = pen + word.width + hyphen.width
        pen += word.width + space.width
    return [*lines, Line(pieces[start:], used, paragraph.right_to_left)]


def wrap_evenly(paragraph: Paragraph, width: float) -> list[Line]:
    """As many lines as `wrap` makes, of lengths as equal as they can be."""
    lines = wrap(paragraph, width)
    narrow, wide = width / 2, width
    while len(lines) > 1 and wide - narrow > 0.2:
        middle = (narrow + wide) / 2
        tried = wrap(paragraph, middle)
        if len(tried) > len(lines):
            narrow = middle
        else:
            lines, wide = tried, middle
    return lines


class Block(NamedTuple):
    """Lines under one another. Each has `leading` of room, with its capitals in the middle."""

    baselines: list[float]
    height: float
    ink_top: float
    ink_bottom: float


def stack(lines: Sequence[Line], leading: float) -> Block:
    baselines = [(leading + _CAP_HEIGHT) / 2]
    for upper, lower in pairwise(lines):
        # Tall scripts and stacked accents push lines apart, so that they never collide.
        baselines.append(baselines[-1] + max(leading, upper.below + lower.above))
    return Block(
        baselines,
        height=baselines[-1] + (leading - _CAP_HEIGHT) / 2,
        ink_top=baselines[0] - lines[0].above,
        ink_bottom=baselines[-1] + lines[-1].below,
    )
