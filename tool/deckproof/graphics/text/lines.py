"""Wraps shaped paragraphs into lines, and spaces the lines. Lengths are ems."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from deckproof.graphics.text.direction import visual_order
from deckproof.graphics.text.font import Font
from deckproof.graphics.text.shaping import Paragraph, Piece, Run, Span, measured, shaped

SLACK = 1e-6
"""Forgives the rounding in a box that was measured from its own text."""
_CAP_HEIGHT = 0.69
_GAINED_BY_A_JOIN = 1.0
_ABOVE, _BELOW = attrgetter("word.above"), attrgetter("word.below")


class Line(NamedTuple):
    pieces: Sequence[Piece]
    width: float
    right_to_left: bool
    reshaped: Span | None = None
    """The line shaped as a whole, where its fonts may join its pieces."""

    @property
    def above(self) -> float:
        return self.reshaped.above if self.reshaped else max(map(_ABOVE, self.pieces))

    @property
    def below(self) -> float:
        return self.reshaped.below if self.reshaped else max(map(_BELOW, self.pieces))

    @property
    def text(self) -> str:
        return "".join([run.text for run in _in_reading_order(self.pieces)])

    def runs(self) -> list[Run]:
        """From left to right, with neighbours of one font and level joined."""
        runs = list(self.reshaped.runs) if self.reshaped else _in_reading_order(self.pieces)
        if len(runs) == 1:
            return runs
        joined = [_joined(same) for same in _neighbours(runs)]
        return [joined[index] for index in visual_order([run.level for run in joined])]


def _in_reading_order(pieces: Sequence[Piece]) -> list[Run]:
    spans = [span for piece in pieces for span in (piece.word, piece.space)]
    spans[-1] = pieces[-1].hyphen
    return [run for span in spans for run in span.runs]


def _neighbours(runs: Sequence[Run]) -> list[list[Run]]:
    """Grouped by font, level and script. An icon stands alone."""
    groups: list[list[Run]] = []
    kind, script = None, ""
    for run in runs:
        is_other_script = script and run.script and script != run.script
        if run.icon or kind != (run.font, run.level) or is_other_script:
            groups.append([])
            script = ""
        groups[-1].append(run)
        kind, script = None if run.icon else (run.font, run.level), script or run.script
    return groups


def _joined(runs: list[Run]) -> Run:
    if len(runs) == 1:
        return runs[0]
    text, font, script, level = _shaping(runs)
    glyphs = tuple([glyph for run in (runs[::-1] if level % 2 else runs) for glyph in run.glyphs])
    return Run(text, font, level, script, glyphs)


def _shaping(runs: list[Run]) -> tuple[str, Font, str, int]:
    """The text, font, script and level of neighbours."""
    text, script = "".join([run.text for run in runs]), max([run.script for run in runs])
    return text, runs[0].font, script, runs[0].level


def wrap(paragraph: Paragraph, width: float) -> list[Line]:
    """The fewest lines. A word wider than `width` gets a line to itself, and sticks out."""
    pieces, lines, start = paragraph.pieces, [], 0
    while start < len(pieces):
        end, pen, used = start, 0.0, 0.0
        while end < len(pieces):
            word, space, hyphen = pieces[end]
            if end > start and pen + word.width + hyphen.width > width + SLACK:
                break
            used = pen + word.width + hyphen.width
            pen += word.width + space.width
            end += 1
        if paragraph.joins:
            line = _fullest(paragraph, start, end, width + SLACK)
        else:
            line = Line(pieces[start:end], used, paragraph.right_to_left)
        lines.append(line)
        start += len(line.pieces)
    return lines


def roughly(paragraph: Paragraph) -> Paragraph:
    """Ten times quicker to wrap, since it leaves out the joins and kerning between pieces."""
    return paragraph._replace(joins=False) if paragraph.joins else paragraph


def _fullest(paragraph: Paragraph, start: int, end: int, width: float) -> Line:
    """Shaped as a whole, a line may hold a piece more or fewer than its pieces' widths say."""
    pieces = paragraph.pieces
    line = _reshaped(pieces[start:end], paragraph)
    while end < len(pieces) and line.width + pieces[end].word.width <= width + _GAINED_BY_A_JOIN:
        end += 1
        line = _reshaped(pieces[start:end], paragraph)
    while line.width > width and len(line.pieces) > 1:
        line = _reshaped(line.pieces[:-1], paragraph)
    return line


def _reshaped(pieces: Sequence[Piece], paragraph: Paragraph) -> Line:
    runs = [
        shaped(*_shaping(same), paragraph.language)
        if len(same) > 1 and same[0].font.joins
        else _joined(same)
        for same in _neighbours(_in_reading_order(pieces))
    ]
    span = measured(tuple(runs))
    return Line(pieces, span.width, paragraph.right_to_left, span)


def wrap_evenly(paragraph: Paragraph, width: float) -> list[Line]:
    """As many lines as `wrap` makes, of lengths as equal as they can be."""
    rough = roughly(paragraph)
    lines = wrap(rough, width)
    narrow, wide = width / 2, width
    while len(lines) > 1 and wide - narrow > 0.2:
        middle = (narrow + wide) / 2
        tried = wrap(rough, middle)
        if len(tried) > len(lines):
            narrow = middle
        else:
            lines, wide = tried, middle
    return [_reshaped(line.pieces, paragraph) for line in lines] if paragraph.joins else lines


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
