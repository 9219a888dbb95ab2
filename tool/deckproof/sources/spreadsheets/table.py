"""A sheet as columns with roles and rows of entries. It reports all that it leaves out."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from deckproof import limits
from deckproof.engine.text import caseless
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.sources.spreadsheets.header import split_at_header
from deckproof.sources.spreadsheets.remarks import Options, Remarks
from deckproof.sources.spreadsheets.roles import column_role
from deckproof.sources.spreadsheets.sheet import UNWORKED_FORMULA, Cell, Row, column_letter
from deckproof.sources.spreadsheets.values import items, whole_number
from deckproof.wording import did_you_mean, listed, quoted

_SHEET_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass
class Column:
    number: int
    heading: str
    role: str | None
    given: bool = False
    """The role came from `--column`."""

    @property
    def name(self) -> str:
        """For a message."""
        letter = column_letter(self.number)
        return f"column {letter}" + (f" ({quoted(self.heading)})" if self.heading else "")

    def option(self, role: str) -> str:
        return f"`--column {column_letter(self.number)}={role}`"


@dataclass
class SheetTable:
    columns: list[Column]
    rows: list[Row]
    remarks: Remarks
    has_header: bool
    _remarked: dict[str, list[Cell]] = field(default_factory=lambda: defaultdict(list))

    def having(self, role: str | None) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def only(self, role: str) -> Column | None:
        """The column for a role that takes one. Any other loses the role."""
        columns = sorted(self.having(role), key=lambda column: not column.given)
        for column in columns[1:]:
            column.role = None
        return columns[0] if columns else None

    def cells(self, column: Column) -> list[Cell]:
        return [row.cells[column.number] for row in self.rows if column.number in row.cells]

    def raw(self, row: Row, column: Column | None) -> str:
        """A cell's text as it stands, or nothing and a fault if no card could hold it."""
        cell = row.cells.get(column.number) if column else None
        if cell is None:
            return ""
        if cell.text == UNWORKED_FORMULA:
            problem = "holds a formula that was never worked out"
        elif _SHEET_ERROR.fullmatch(cell.text):
            problem = f"holds the spreadsheet error {quoted(cell.text)}"
        elif control := _CONTROL.search(cell.text):
            problem = f"holds the unprintable character U+{ord(control[0]):04X}"
        else:
            return cell.text
        self.fault(cell, problem, "type its value again")
        return ""

    def text(self, row: Row, column: Column | None) -> str:
        """A cell's text on one line."""
        raw = self.raw(row, column)
        text = " ".join(raw.split())
        if raw and column and row.cells[column.number].typed:
            self._remark(row.cells[column.number], "a number or a date, read without its format")
        elif column and re.search(r"[\t\n]", raw):
            self._remark(row.cells[column.number], "a line break or a tab, read as a space")
        return text

    def items(self, row: Row, role: str) -> list[str]:
        """The items in all the columns of a role."""
        return [item for column in self.having(role) for item in items(self.raw(row, column))]

    def fault(self, cell: Cell, problem: str, hint: str) -> None:
        self.remarks.fault(f"cell {cell.address} {problem}", hint, cell.row, cell.offset)

    def leave_out(self, column: Column, reason: str) -> None:
        column.role = "left out"
        name = column.name
        if not column.heading:
            name += (
                f", with {listed((quoted(cell.text, 20) for cell in self.cells(column)), most=2)}"
            )
        self.remarks.note(f"left out {name}: {reason}")

    def leave_out_row(self, row: Row, reason: str) -> None:
        self.remarks.note(f"left out row {row.number}, {quoted(', '.join(row.texts))}: {reason}")

    def keep_entries(self, keys: Iterable[Column], noun: str) -> None:
        """Leave out the rows that have no key, and a last row of totals."""
        numbers = {column.number for column in keys}
        for row in self.rows:
            if not numbers & row.cells.keys():
                self.leave_out_row(row, f"it has no {noun}")
        self.rows = [row for row in self.rows if numbers & row.cells.keys()]
        if len(self.rows) > 1 and _is_totals(self.rows[-1]):
            self.leave_out_row(self.rows.pop(), "it holds totals")

    def require_at_most(self, most: int, noun: str, keys: Iterable[Column]) -> None:
        rows = sorted(cell.row for column in keys for cell in self.cells(column))
        if len(rows) > most:
            message = f"the sheet passes the limit of {most:,} {noun}"
            raise self.remarks.refusal(message, "import a part of it", rows[most])

    def finish(self) -> None:
        for remark, cells in self._remarked.items():
            shown = listed(f"{cell.address} ({quoted(cell.text, 20)})" for cell in cells)
            self.remarks.note(f"{remark}: {shown}")

    def _remark(self, cell: Cell, remark: str) -> None:
        self._remarked[remark].append(cell)


def _is_totals(row: Row) -> bool:
    sums = [text for text in row.texts if whole_number(text) is not None]
    labels = [text for text in row.texts if re.fullmatch(r"(?i)(grand )?(totals?|sum):?", text)]
    return len(labels) == 1 and len(sums) == len(row.cells) - 1 > 0


def read_table(rows: list[Row], kind: str, options: Options, remarks: Remarks) -> SheetTable:
    above, header, body = split_at_header(rows, kind, options.header, remarks.file)
    is_one_line = not header and len(body) == 1 < len(body[0].cells) <= limits.WORDS
    if is_one_line and kind == Kind.WORD and not options.columns:
        remarks.note(f"row {body[0].number} is the only one, so each of its cells is a word")
        body = [Row(body[0].number, {1: cell}) for cell in body[0].cells.values()]
    table = SheetTable(_columns(header, body, kind), [], remarks, header is not None)
    if len(table.columns) > limits.SPREADSHEET_COLUMNS:
        message = f"the sheet passes the limit of {limits.SPREADSHEET_COLUMNS} columns"
        raise remarks.refusal(message, "remove those that you do not need", rows[0].number)
    for row in above:
        table.leave_out_row(row, "it stands above the table")
    if header:
        remarks.note(f"row {header.number} is the header")
    elif options.header is None:
        first = f"row {body[0].number}, {quoted(', '.join(body[0].texts))}"
        remarks.note(f"found no header, so {first}, is an entry; `--header ROW` names one")
    for row in body:
        if header and len(row.cells) > 1 and row.texts == header.texts:
            table.leave_out_row(row, "it repeats the header")
        else:
            table.rows.append(row)
    for name, role in options.columns:
        column = _named(table.columns, name, remarks.file)
        column.role, column.given = role, True
    _leave_out_unwanted(table)
    return table


def _columns(header: Row | None, body: list[Row], kind: str) -> list[Column]:
    cells = header.cells if header else {}
    headings = {number: " ".join(cell.text.split()) for number, cell in cells.items()}
    numbers = sorted({number for row in body for number in row.cells} | headings.keys())
    return [
        Column(number, headings.get(number, ""), column_role(kind, headings.get(number, "")))
        for number in numbers[: limits.SPREADSHEET_COLUMNS + 1]
    ]


def _named(columns: list[Column], name: str, file: str) -> Column:
    names = {column_letter(column.number): column for column in columns}
    names |= {column.heading: column for column in reversed(columns) if column.heading}
    found = {caseless(spelling): column for spelling, column in names.items()}.get(caseless(name))
    if found is None:
        raise Failure(f"{file} has no column {quoted(name)}", did_you_mean(name, names))
    return found


def _leave_out_unwanted(table: SheetTable) -> None:
    for column in table.columns:
        if column.role == "skip":
            table.leave_out(column, "as asked" if column.given else "it holds notes")
        elif not column.role and len(table.columns) > 1 and _numbers_rows(column, table):
            table.leave_out(column, "it only numbers the rows")


def _numbers_rows(column: Column, table: SheetTable) -> bool:
    if column != table.columns[0] or not re.fullmatch(r"(?i)|#|n[or°º]\.?|№", column.heading):
        return False
    numbers = [whole_number(cell.text[:50]) for cell in table.cells(column)]
    return numbers in (list(range(len(numbers))), list(range(1, len(numbers) + 1)))
