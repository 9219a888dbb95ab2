"""The one record in which every stage reports a fault in the content."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import total_ordering
from typing import Generic, Literal, NamedTuple, TypeVar

from deckproof.wording import quoted

T = TypeVar("T")
Severity = Literal["error", "warning"]


class SheetRow(NamedTuple):
    """A row of a spreadsheet, to show with a finding. Both mappings are by column."""

    cells: Mapping[int, str]
    headings: Mapping[int, str]
    file_line: int | None = None
    """Where the row starts in a text file, whose cells may hold line breaks."""


@total_ordering
@dataclass(frozen=True, slots=True)
class Place:
    """A span of a file. Lines and columns count from 1, and the end is just past the span.

    In a spreadsheet, the line and the column are those of a cell.
    """

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    sheet: str = ""
    """Only a workbook's sheets have names."""
    letters: tuple[int, int] = (0, 0)
    """The start and the end of a part of the cell, if the place is not all of it."""
    row: SheetRow | None = field(default=None, compare=False, repr=False)

    def __lt__(self, other: "Place") -> bool:
        return self._order() < other._order()

    def _order(self) -> tuple[object, ...]:
        start, end = (self.line, self.column), (self.end_line, self.end_column)
        return self.file, self.sheet, start, end, self.letters

    @property
    def cell(self) -> str | None:
        """Such as `C7`, if the place is in a spreadsheet."""
        return None if self.row is None else f"{column_letter(self.column)}{self.line}"

    @property
    def name(self) -> str:
        """Where in its file the place is, in words."""
        if self.row is None:
            return f"line {self.line}"
        return f"cell {self.cell}" + (f" of the sheet {quoted(self.sheet)}" if self.sheet else "")

    def seen_from(self, other: "Place") -> str:
        """How a finding at `other` should refer to this place."""
        if self.file != other.file:
            return f"{self.name} of {self.file}"
        return f"cell {self.cell}" if self.cell and self.sheet == other.sheet else self.name


def column_letter(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letter(before) if before else "") + chr(ord("A") + last)


@dataclass(frozen=True, slots=True)
class Witness:
    """A real line of character ids, and perhaps the card whose verdict then makes the point."""

    line: tuple[str, ...]
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """Messages and hints are lower case, with no full stop, and put names in backticks."""

    code: str
    message: str
    hint: str
    place: Place
    severity: Severity = "error"
    subject: str | None = None
    witness: Witness | None = None
    allowed: frozenset[str] = frozenset()
    """The codes in the subject's `allow`."""
    editions: tuple[str, ...] = ()
    """Those in which it holds, unless it holds in all."""


class Result(NamedTuple, Generic[T]):
    """What a stage of the pipeline gives. Its value is whole only if no finding is an error."""

    value: T
    findings: tuple[Finding, ...]


def once_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The first of each code at each place, since many cards may share one faulty text."""
    first: dict[tuple[str, Place], Finding] = {}
    for finding in findings:
        first.setdefault((finding.code, finding.place), finding)
    return tuple(first.values())
