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
_ABOVE, _BELOW = attrgetter("above"), attrgetter("below")


class Line(NamedTuple):
    pieces: Sequence[Piece]
    width: float
    right_to_left: bool
    reshaped: Span | None = None
    """The line shaped as a whole, where its fonts may join its pieces."""

    @property
    def above(self) -> float:
        return (self.reshaped or max([piece.word for piece in self.pieces], key=_ABOVE)).above

    @property
    def below(self) -> float:
        return (self.reshaped or max([piece.word for piece in self.pieces], key=_BELOW)).below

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
        if run.icon or kind != (run.font, run.level) or "" != script != run.script != "":
            groups.append([])
            script = ""
        groups[-1].append(run)
        kind, script = None if run.icon else (run.font, run.level), script or run.script
    return groups


def _joined(runs: list[Run]) -> Run:
    from_left = runs[::-1] if runs[0].level % 2 else runs
    glyphs = tuple([glyph for run in from_left for glyph in run.glyphs])
    script = max([run.script for run in runs])
    text = "".join([run.text for run in runs])
    return runs[0]._replace(text=text, script=script, glyphs=glyphs)


def wrap(paragraph: Paragraph, width: float) -> list[Line]:
    """The fewest lines. A word wider than `width` gets a line to itself, and sticks out."""
    pieces, lines = paragraph.pieces, []
    start, most = 0, width + SLACK
    while start < len(pieces):
        end, pen, used = start, 0.0, 0.0
        while end < len(pieces):
            word, space, hyphen = pieces[end]
            if end > start and pen + word.width + hyphen.width > most:
                break
            used = pen + word.width + hyphen.width
            pen += word.width + space.width
            end += 1
        line = Line(pieces[start:end], used, paragraph.right_to_left)
        if paragraph.joins:
            line = _reshaped_line(paragraph, start, end, most)
        lines.append(line)
        start += len(line.pieces)
    return lines


def _reshaped_line(paragraph: Paragraph, start: int, end: int, most: float) -> Line:
    """Joins and kerning change the width a little, so the line may hold a word more or fewer."""
    for last in range(min(end + 1, len(paragraph.pieces)), start, -1):
        pieces = paragraph.pieces[start:last]
        runs = [
            shaped("".join([run.text for run in same]), *_shaping(same), paragraph.language)
            if len(same) > 1 and same[0].font.joins
            else _joined(same)
            for same in _neighbours(_in_reading_order(pieces))
        ]
        span = measured(tuple(runs))
        if span.width <= most:
            break
    return Line(pieces, span.width, paragraph.right_to_left, span)


def _shaping(same: list[Run]) -> tuple[Font, str, int]:
    return same[0].font, max([run.script for run in same]), same[0].level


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
