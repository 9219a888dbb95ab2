"""The part of a file that is shown with a finding: its line, or its spreadsheet row."""

from collections.abc import Sequence
from typing import NamedTuple

from deckproof.findings import Finding, Place, SheetRow
from deckproof.terminal import harmless, width

_LETTERS = 100
_LETTERS_BEFORE = 30
_NEIGHBOURS = 2
_OTHER_CELL_LETTERS = 20
_MARKED_CELL_LETTERS = 60
_BETWEEN_CELLS = " | "


class Line(NamedTuple):
    """Ready to print in a font of one width, with its spaces kept."""

    number: str
    """Empty for a spreadsheet's headings."""
    before: str
    marked: str = ""
    after: str = ""
    is_marked: bool = False
    """This is the finding's own line, though what it marks may be empty."""

    @property
    def text(self) -> str:
        return self.before + self.marked + self.after


def excerpt(finding: Finding, source: Sequence[str]) -> list[Line]:
    """`source` is the lines of the finding's file. A spreadsheet needs none."""
    place = finding.place
    if place.row is not None:
        return _row_lines(place, place.row)
    if not 1 <= place.line <= len(source):
        return []
    own = Line(str(place.line), *_split_at_span(source[place.line - 1], place), is_marked=True)
    # A wrong indent can be seen only beside the right ones.
    if finding.code != "bad-yaml":
        return [own]
    above = _neighbours(source, range(place.line - 1, 0, -1))
    below = _neighbours(source, range(place.line + 1, len(source) + 1))
    return [*reversed(above), own, *below]


def _split_at_span(line: str, place: Place) -> tuple[str, str, str]:
    """The line before, within and after the span."""
    line = line.removesuffix("\r")
    start = min(max(place.column - 1, 0), len(line))
    end = place.end_column - 1 if place.end_line == place.line else len(line.rstrip())
    if place.end_line < place.line or end <= start:
        end = start + 1
    return _window(line, start, end, _LETTERS)


def _neighbours(source: Sequence[str], numbers: range) -> list[Line]:
    near = [number for number in numbers[: _NEIGHBOURS * 3] if source[number - 1].strip()]
    return [Line(str(n), _cut(source[n - 1].rstrip(), _LETTERS)) for n in near[:_NEIGHBOURS]]


def _window(text: str, start: int, end: int, room: int) -> tuple[str, str, str]:
    left = max(min(start - _LETTERS_BEFORE, len(text) - room), 0)
    right = left + room
    end = min(end, right)
    return (
        ("..." if left else "") + _shown(text[left:start]),
        _shown(text[start:end]),
        _shown(text[end:right]) + ("..." if right < len(text) else ""),
    )


def _cut(text: str, room: int) -> str:
    return "".join(_window(text, 0, 0, room))


def _shown(text: str) -> str:
    return harmless(text.replace("\t", "    ").replace("\n", "↵"))


def _row_lines(place: Place, row: SheetRow) -> list[Line]:
    """The headings above the row, in columns."""
    if not row.cells:
        return []
    own = row.cells.get(place.column, "")
    start, end = place.letters if any(place.letters) else (0, len(own))
    before, marked, after = _window(own, start, end, _MARKED_CELL_LETTERS)
    columns = sorted({*row.cells, *row.headings, place.column})
    headings = {n: _cut(row.headings.get(n, ""), _OTHER_CELL_LETTERS) for n in columns}
    cells = {n: _cut(row.cells.get(n, ""), _OTHER_CELL_LETTERS) for n in columns}
    cells[place.column] = before + marked + after
    widths = {n: max(width(headings[n]), width(cells[n])) for n in columns}
    kept = _columns_that_fit(widths, place.column)

    def padded(texts: dict[int, str]) -> list[str]:
        return [texts[n] + " " * (widths[n] - width(texts[n])) for n in kept]

    more = _BETWEEN_CELLS + "..." if len(kept) < len(columns) else ""
    whole = (_BETWEEN_CELLS.join(padded(cells)) + more).rstrip()
    left = "".join(text + _BETWEEN_CELLS for text in padded(cells)[: kept.index(place.column)])
    rest = whole[len(left + before + marked) :]
    line = Line(str(place.line), left + before, marked, rest, is_marked=True)
    if not row.headings or row.headings == row.cells:
        return [line]
    return [Line("", (_BETWEEN_CELLS.join(padded(headings)) + more).rstrip()), line]


def _columns_that_fit(widths: dict[int, int], marked: int) -> list[int]:
    """The marked one, the first, which says whose row it is, and then the nearest."""
    first = min(widths)
    kept, room = [], _LETTERS
    for column in sorted(widths, key=lambda n: (n != marked, n != first, abs(n - marked))):
        room -= widths[column] + len(_BETWEEN_CELLS)
        if room < 0 and column not in (marked, first):
            break
        kept.append(column)
    return sorted(kept)
