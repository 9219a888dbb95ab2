"""Finds the one line whose indent is wrong, by moving likely lines until the file makes sense.

YAML complains where it gets lost, which may be far below the slip, and it may not complain at all.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import yaml

from deckproof.findings import Finding, Place
from deckproof.wording import count

_MOST_TRIES = 60
_LETTERS_TRIED = 1_000_000
_START = re.compile(r"( *)((?:- +)*)([^\s#].*)?")
_OPENS = re.compile(r"[^#]*:(?: +&\S+)? *(?: #.*)?")


class _Line(NamedTuple):
    number: int
    indent: int
    key_column: int
    """Past any dashes."""
    opens: bool
    """It ends in a key, whose value should stand below."""


def may_be_an_indent(error: yaml.YAMLError) -> bool:
    problem = getattr(error, "problem", None) or ""
    context = getattr(error, "context", None) or ""
    return "block" in context or "not allowed" in problem or "document start" in problem


def wrong_indent(
    file: str, text: str, faults_in: Callable[[str], float], lost_at: int | None = None
) -> Finding | None:
    """`lost_at` is the line at which the parser gave up. Content with no fault is never blamed."""
    rows = text.split("\n")
    lines = _lines(rows)
    step = _usual_step(lines)
    odd = _odd_places(lines, step)
    if not (odd or lost_at) or len(text) > _LETTERS_TRIED or not (faults := faults_in(text)):
        return None
    suspects = [place + below for place in odd for below in (0, 1)]
    if lost_at:
        last = sum(line.number <= lost_at for line in lines) - 1
        # The first line under a key sets the indent that YAML expects of the others.
        firsts = [place + 1 for place in range(last) if lines[place].opens][-2:]
        above = [place for place in (*firsts, *suspects) if place < last]
        suspects = [last, last - 1, *reversed(above)]
    best: tuple[tuple[float, ...], _Line, int, int] | None = None
    moves = _moves(lines, [place for place in dict.fromkeys(suspects) if place >= 0], step)
    for line, size, by in islice(moves, min(_MOST_TRIES, _LETTERS_TRIED // len(text))):
        moved = _moved(rows, line.number - 1, size, by)
        oddness = len(_odd_places(_lines(moved), step))
        if (lost_at or oddness < len(odd)) and (left := faults_in("\n".join(moved))) < faults:
            rank = left, oddness, size, abs(by)
            best = (rank, line, size, by) if best is None or rank < best[0] else best
    if best is None:
        return None
    _, line, size, by = best
    what = "this line is" if size == 1 else f"this line and the {size - 1} below it are"
    spaces = count(line.indent + by, "space") if line.indent + by else "no space"
    return Finding(
        "bad-yaml",
        f"{what} {'not indented far enough' if by > 0 else 'indented too far'}",
        f"line it up with its neighbours: start it with {spaces}, not {line.indent}",
        Place(file, line.number, line.indent + 1, line.number, len(rows[line.number - 1]) + 1),
    )


def _lines(rows: list[str]) -> list[_Line]:
    """Those that are neither blank nor comments."""
    starts = ((number, _START.match(row)) for number, row in enumerate(rows, 1))
    return [
        _Line(number, start.end(1), start.end(2), bool(_OPENS.fullmatch(start[3] or "")))
        for number, start in starts
        if start and (start[2] or start[3])
    ]


def _usual_step(lines: list[_Line]) -> int:
    steps = Counter(below.indent - line.key_column for line, below in pairwise(lines) if line.opens)
    return max((step for step in steps if step > 0), key=lambda it: (steps[it], -it), default=2)


def _odd_places(lines: list[_Line], step: int) -> list[int]:
    """Of the keys that have nothing below them, or something at an unusual depth."""
    return [
        place
        for place, (line, below) in enumerate(pairwise(lines))
        if line.opens
        and below.indent != line.key_column + step
        and not (below.indent == line.key_column < below.key_column)
    ]


def _moves(lines: list[_Line], suspects: list[int], step: int) -> Iterator[tuple[_Line, int, int]]:
    """A line, how many rows move with it, and by how many spaces."""
    for place in suspects:
        line, near = lines[place], lines[max(place - 30, 0) : place + 30]
        indents = {at for each in near for at in (each.indent, each.key_column)}
        indents |= {line.indent + step, max(line.indent - step, 0)}
        shifts = sorted((indent - line.indent for indent in indents - {line.indent}), key=abs)[:5]
        yield from ((line, 1, by) for by in shifts)
    # A key may have slipped together with all that is under it.
    for place in range(suspects[0], max(suspects[0] - _MOST_TRIES, -1), -1):
        line, end = lines[place], place + 1
        while end < len(lines) and lines[end].indent > line.indent:
            end += 1
        if end > place + 1 and end >= suspects[0]:
            size = lines[end - 1].number - line.number + 1
            yield from ((line, size, by) for by in (step, -step) if line.indent + by >= 0)


def _moved(rows: list[str], start: int, size: int, by: int) -> list[str]:
    moved = (
        " " * (len(row) - len(row.lstrip(" ")) + by) + row.lstrip(" ")
        for row in rows[start : start + size]
    )
    return [*rows[:start], *moved, *rows[start + size :]]
