"""The filled cells of one sheet, whichever kind of file they came from."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from deckproof import limits
from deckproof.findings import SheetRow, column_letter
from deckproof.kinds import Kind
from deckproof.sources.scalars import has_accent_pile
from deckproof.sources.spreadsheets.remarks import Remarks

UNWORKED_FORMULA = "#FORMULA!"
"""Stands for a formula that was saved without its value."""
PRUNE = "delete any cells far from the table, or copy the table to a new workbook"
"""The hint for a workbook that is too large."""
_UNSEEN = "\0\x1a\u200b\ufeff"


class Cell(NamedTuple):
    """Rows and columns count from 1. A merged cell stands in each row that it covers."""

    text: str
    row: int
    column: int
    typed: bool = False
    """A workbook held a number or a date here, and may have shown it another way."""
    height: int = 1
    width: int = 1

    @property
    def address(self) -> str:
        return f"{column_letter(self.column)}{self.row}"


class Row(NamedTuple):
    number: int
    cells: dict[int, Cell]
    file_line: int | None = None

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]

    def shown(self, headings: Mapping[int, str] | None = None) -> SheetRow:
        texts = {column: cell.text for column, cell in self.cells.items()}
        return SheetRow(texts, headings or {}, self.file_line)


class Sheet(NamedTuple):
    rows: list[Row]
    is_text: bool = False
    has_pictures: bool = False
    headings: Mapping[int, str] | None = None
    """Those that the file gives outside its rows, as JSON does. Then no row is a header."""
    holds: Kind | None = None
    """If the format says."""
    is_ambiguous: bool = False
    """Lists by key, which may be the words of a category or the clues of a word."""


def filled_rows(
    cells: Iterable[Cell], remarks: Remarks, file_lines: Mapping[int, int] | None = None
) -> list[Row]:
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for cell in filter(lambda cell: cell.text, (_trimmed(cell, remarks) for cell in cells)):
        for number in range(cell.row, cell.row + cell.height):
            rows[number].setdefault(cell.column, cell)
            if len(rows) > limits.SPREADSHEET_ROWS:
                message = f"the sheet passes the limit of {limits.SPREADSHEET_ROWS:,} rows"
                raise remarks.refusal(message, "split it", remarks.place(number))
    return [
        Row(number, dict(sorted(rows[number].items())), (file_lines or {}).get(number))
        for number in sorted(rows)
    ]


def _trimmed(cell: Cell, remarks: Remarks) -> Cell:
    text = cell.text.strip().strip(_UNSEEN).strip()
    if len(text) > limits.TEXT_LENGTH:
        limit = f"{limits.TEXT_LENGTH:,} letters"
    elif has_accent_pile(text):
        limit = f"{limits.ACCENTS} accents on a letter"
    else:
        text = unicodedata.normalize("NFC", "\n".join(text.splitlines()))
        return cell if text == cell.text else cell._replace(text=text)
    message = f"cell {cell.address} passes the limit of {limit}"
    raise remarks.refusal(message, "shorten it", remarks.place(cell.row, cell.column))
