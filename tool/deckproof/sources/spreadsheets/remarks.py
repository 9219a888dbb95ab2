"""What a reader of spreadsheets is told, and what it has to say."""

from dataclasses import dataclass, field

from deckproof.findings import Finding, Place


@dataclass(frozen=True)
class Options:
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    """Empty for a plain list."""
    header: int | None = None
    """The header's row, or 0 for none."""
    columns: tuple[tuple[str, str], ...] = ()
    """Pairs of a heading or a column's letter, and that column's role."""


class Refused(Exception):
    """The import cannot go on. The reasons are the faults among its remarks."""


@dataclass
class Remarks:
    file: str
    source: str = ""
    """The file's text, unless it is a workbook."""
    notes: list[str] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def fault(self, message: str, hint: str, row: int = 1, offset: int = 1) -> None:
        place = Place(self.file, row, offset, row, offset + 1)
        self.faults.append(Finding("bad-table", message, hint, place))

    def refusal(self, message: str, hint: str, row: int = 1, offset: int = 1) -> Refused:
        self.fault(message, hint, row, offset)
        return Refused()
