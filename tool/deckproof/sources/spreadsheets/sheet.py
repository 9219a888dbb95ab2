"""The filled cells of one sheet, whichever kind of file they came from."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from deckproof import limits
from deckproof.sources.scalars import has_accent_pile
from deckproof.sources.spreadsheets.remarks import Remarks

UNWORKED_FORMULA = "#FORMULA!"
"""Stands for a formula that was saved without its value."""
PRUNE = "delete any cells far from the table, or copy the table to a new workbook"
"""The hint for a workbook that is too large."""
_UNSEEN = "\0\x1a\u200b\ufeff"


class Cell(NamedTuple):
    """Rows and columns count from 1."""

    text: str
    row: int
    column: int
    offset: int
    """Where to point: the letter of its line in a text file, or else the column."""
    typed: bool = False
    """A workbook held a number or a date here, and may have shown it another way."""

    @property
    def address(self) -> str:
        return f"{column_letter(self.column)}{self.row}"


class Row(NamedTuple):
    number: int
    cells: dict[int, Cell]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]


def column_letter(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letter(before) if before else "") + chr(ord("A") + last)


def filled_rows(cells: Iterable[Cell], remarks: Remarks) -> list[Row]:
    rows: list[Row] = []
    for number, group in groupby(cells, lambda cell: cell.row):
        trimmed = (_trimmed(cell, remarks) for cell in group)
        if filled := {cell.column: cell for cell in trimmed if cell.text}:
            rows.append(Row(number, filled))
        if len(rows) > limits.SPREADSHEET_ROWS:
            message = f"the sheet passes the limit of {limits.SPREADSHEET_ROWS:,} rows"
            raise remarks.refusal(message, "import a part of it", number)
    return rows


def _trimmed(cell: Cell, remarks: Remarks) -> Cell:
    text = cell.text.strip().strip(_UNSEEN).strip()
    if len(text) > limits.TEXT_LENGTH:
        limit = f"{limits.TEXT_LENGTH:,} letters"
    elif has_accent_pile(text):
        limit = f"{limits.ACCENTS} accents on a letter"
    else:
        text = unicodedata.normalize("NFC", text)
        return cell if text == cell.text else cell._replace(text=text)
    message = f"cell {cell.address} passes the limit of {limit}"
    raise remarks.refusal(message, "shorten it", cell.row, cell.offset)
