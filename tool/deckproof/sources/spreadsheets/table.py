"""A sheet as columns with roles and rows of cards. It reports all that it leaves out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from deckproof.findings import Finding, Place, SheetRow, column_letter
from deckproof.kinds import Kind
from deckproof.sources.node import Node, Value
from deckproof.sources.spreadsheets.anki import HTML
from deckproof.sources.spreadsheets.declarations import Declared
from deckproof.sources.spreadsheets.headings import meaning_of
from deckproof.sources.spreadsheets.remarks import Remarks
from deckproof.sources.spreadsheets.sheet import UNWORKED_FORMULA, Cell, Row, Sheet
from deckproof.sources.spreadsheets.values import items, whole_number
from deckproof.wording import listed, quoted

_MOST_TOTALS = 3
SHEET_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass(eq=False)
class Column:
    number: int
    heading: str
    role: str | None = None
    given: bool = False
    """The role came from an option, or from a declaration of the same name."""
    title: str = ""
    """The heading without its language."""
    language: str | None = None
    original: "Column | None" = None
    """The column that this one translates, and whose role it shares."""
    key: str = ""
    """The name of its trait or its field."""
    translations: list["Column"] = field(default_factory=list)

    def translate(self, original: "Column") -> None:
        self.original = original
        original.translations.append(self)

    @property
    def letter(self) -> str:
        return column_letter(self.number)

    @property
    def name(self) -> str:
        """For a message."""
        return f"column {self.letter}" + (f" ({quoted(self.heading)})" if self.heading else "")


class CellSpan(NamedTuple):
    whole: Place

    def part(self, text: str, start: int, end: int) -> Place | None:
        cell = self.whole.row.cells.get(self.whole.column, "") if self.whole.row else ""
        if len(cell) != len(text):
            return None
        return _with_letters(self.whole, start, end)


@dataclass
class SheetTable:
    kind: Kind
    sheet: Sheet
    header: Row | None
    columns: list[Column]
    rows: list[Row]
    declared: Declared
    remarks: Remarks
    empty: dict[str, Column] = field(default_factory=dict)
    """Columns that would be traits, by key. They are, if another sheet fills them."""
    _typed: dict[Cell, None] = field(default_factory=dict)
    _places: dict[int, SheetRow] = field(default_factory=dict)
    _odd: dict[tuple[str, str], list[Cell]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        self.headings = {column.number: column.heading for column in self.columns if column.heading}
        self.language = self.declared.language or "en"
        self._by_number = {row.number: row for row in self.sheet.rows}

    def having(self, role: str | None) -> list[Column]:
        return [column for column in self.columns if column.role == role and not column.original]

    def only(self, role: str) -> Column | None:
        """The column for a role that takes one. Any other loses the role."""
        columns = sorted(self.having(role), key=lambda column: not column.given)
        for column in columns[1:]:
            column.role = None
        return columns[0] if columns else None

    def versions(self, column: Column) -> dict[str, Column]:
        """The column and its translations, by language."""
        group = [column, *(other for other in column.translations if other.original)]
        return {version.language or self.language: version for version in group}

    def cells(self, column: Column) -> list[Cell]:
        return [row.cells[column.number] for row in self.rows if column.number in row.cells]

    def texts(self, column: Column) -> list[str]:
        return [cell.text for cell in self.cells(column)]

    def place(self, row: Row, column: Column | None = None) -> Place:
        """Of a merged cell, its first row. With no column, the row's first cell."""
        number = column.number if column else min(row.cells)
        cell = row.cells.get(number)
        return self._place(cell.row, cell.column) if cell else self._place(row.number, number)

    def _place(self, row: int, column: int) -> Place:
        if row not in self._places:
            self._places[row] = self._by_number[row].shown(self.headings)
        return self.remarks.place(row, column, self._places[row])

    def heading_place(self, column: Column) -> Place:
        filled = (row for row in self.sheet.rows if column.number in row.cells)
        return self.place(self.header or next(filled, self.sheet.rows[0]), column)

    def raw(self, row: Row, column: Column | None) -> str:
        """A cell's text as it stands, or nothing and a fault if no card could hold it."""
        cell = row.cells.get(column.number) if column else None
        if cell is None or column is None:
            return ""
        if cell.text == UNWORKED_FORMULA:
            problem = "holds a formula that was never worked out"
        elif SHEET_ERROR.fullmatch(cell.text):
            problem = f"holds the spreadsheet error {quoted(cell.text)}"
        elif control := _CONTROL.search(cell.text):
            problem = f"holds the unprintable character U+{ord(control[0]):04X}"
        else:
            return cell.text
        self.fault(row, column, problem, "type its value again")
        return ""

    def text(self, row: Row, column: Column | None) -> str:
        """A cell's text with its line breaks, and with single spaces."""
        if not (raw := self.raw(row, column)) or column is None:
            return ""
        cell = row.cells[column.number]
        if cell.typed:
            self._typed[cell] = None
        self._note_html(cell)
        if self.sheet.is_text and raw.count('"') == 1 and re.search(r'[^\d\s]"$', raw):
            self._odd["ends in a quote that was never opened", "remove the quote"].append(cell)
        return "\n".join(filter(None, (" ".join(line.split()) for line in raw.split("\n"))))

    def _note_html(self, cell: Cell) -> None:
        if HTML.search(cell.text):
            self._odd["holds HTML, which is read as text", "remove the markup"].append(cell)

    def node(self, row: Row, column: Column | None, value: Value) -> Node:
        place = self.place(row, column)
        return Node(value, place, place, span=CellSpan(place))

    def printed(
        self, row: Row, column: Column, read: Callable[[Row, Column], str] | None = None
    ) -> Node:
        """A text, or a mapping by language if it is in any but the deck's own."""
        versions = self.versions(column).items()
        nodes = {tag: self.node(row, it, (read or self.text)(row, it)) for tag, it in versions}
        return self._by_language(nodes) or self.node(row, column, None)

    def listed(self, row: Row, role: str) -> Node | None:
        """The items in all the columns of a role, by language where they have one."""
        found: dict[str, list[Node]] = defaultdict(list)
        for column in self.having(role):
            for language, version in self.versions(column).items():
                found[language] += self.items(row, version)
        lists = {tag: nodes[0].holding(tuple(nodes)) for tag, nodes in found.items() if nodes}
        return self._by_language(lists)

    def items(self, row: Row, column: Column) -> Iterator[Node]:
        text, end = self.raw(row, column), 0
        if text:
            self._note_html(row.cells[column.number])
        for item in items(text):
            place = self.place(row, column)
            if item != text and (start := text.find(item, end)) >= 0:
                place = _with_letters(place, start, end := start + len(item))
            yield Node(item, place, span=CellSpan(place))

    def _by_language(self, nodes: Mapping[str, Node]) -> Node | None:
        filled = {language: node for language, node in nodes.items() if node.value}
        first = next(iter(filled.values()), None)
        return first.holding(filled) if first and list(filled) != [self.language] else first

    def option(self, column: Column, role: str) -> str:
        return self.remarks.column_option(column.letter, role, column.heading)

    def fault(
        self, row: Row, column: Column, problem: str, hint: str, code: str = "bad-table"
    ) -> None:
        place = self.place(row, column)
        self.remarks.findings.append(Finding(code, f"cell {place.cell} {problem}", hint, place))

    def leave_out(self, column: Column, reason: str, hint: str = "") -> None:
        """With a hint, the designer may not have meant it, and so is warned."""
        column.role, column.original = "skip", None
        name = column.name
        if not column.heading:
            name += f", with {listed((quoted(text, 20) for text in self.texts(column)), most=2)}"
        if hint:
            self.remarks.warn(f"left out {name}: {reason}", hint, self.heading_place(column))
        else:
            self.remarks.note(f"left out {name}: {reason}")

    def leave_out_row(
        self, row: Row, reason: str, hint: str = "", code: str = "guessed-table"
    ) -> None:
        message = f"left out row {row.number}, {quoted(', '.join(row.texts))}: {reason}"
        if hint:
            self.remarks.warn(message, hint, self.place(row), code)
        else:
            self.remarks.note(message)

    def keep_cards(self, keys: list[Column], most: int) -> None:
        """Leave out the rows that have no key, and a last row of totals."""
        numbers = {it.number for column in keys for it in self.versions(column).values()}
        used = {
            column.number for column in self.columns if (column.original or column).role != "skip"
        }
        totals = [row.number for row in self.rows if _looks_like_totals(row)][-_MOST_TOTALS:]
        kept = []
        for row in self.rows:
            if row.number in totals and self._adds_up(row):
                self.leave_out_row(row, "it holds totals")
            elif row.number in totals and row is self.rows[-1] is not self.rows[0]:
                self.leave_out_row(
                    row, "it holds totals", "remove it, or move it up if it is a card"
                )
            elif numbers & row.cells.keys():
                kept.append(row)
            else:
                # Ticks and zeros are often filled in far below the last card.
                texts = (cell.text for number, cell in row.cells.items() if number in used)
                is_card = any(
                    text.upper() not in ("0", "FALSE") and text[0] != "(" for text in texts
                )
                noun = self.kind.noun if self.kind == Kind.RULE else self.kind.main_key
                hint = f"give it a {noun}, or empty it" if is_card else ""
                self.leave_out_row(row, f"it has no {noun}", hint)
        if self.rows and not kept:
            message = f"the table holds no {self.kind}"
            raise self.remarks.refusal(
                message, f"fill in {keys[0].name}", self.heading_place(keys[0])
            )
        self.rows = kept
        over = [row for row in kept for column in keys if column.number in row.cells][most:]
        if over:
            message = f"the sheet passes the limit of {most:,} {self.kind}"
            raise self.remarks.refusal(message, "split it", self.place(over[0]))

    def _adds_up(self, totals: Row) -> bool:
        """Whether one of its numbers is the sum of a column, or the count of the other rows."""
        others = [row for row in self.rows if row is not totals]
        for column, cell in totals.cells.items() if others else ():
            above = (row.cells[column].text for row in others if column in row.cells)
            if whole_number(cell.text) in (
                len(others),
                sum(filter(None, map(whole_number, above))),
            ):
                return True
        return False

    def finish(self) -> None:
        """What is said once of many cells."""
        if self._typed:
            shown = listed(f"{cell.address} ({quoted(cell.text, 20)})" for cell in self._typed)
            self.remarks.note(f"a number or a date, read without its format: {shown}")
        for (problem, hint), cells in self._odd.items():
            first, *others = dict.fromkeys(cells)
            more = f", as in {listed((cell.address for cell in others), most=3)}" if others else ""
            message = f"cell {first.address} {problem}{more}"
            self.remarks.warn(message, hint, self._place(first.row, first.column))


def _with_letters(place: Place, start: int, end: int) -> Place:
    corners = place.line, place.column, place.end_line, place.end_column
    return Place(place.file, *corners, place.sheet, (start, end), place.row)


def _looks_like_totals(row: Row) -> bool:
    labels = [text for text in row.texts if whole_number(text) is None]
    return len(labels) == 1 < len(row.cells) and meaning_of(labels[0]) == "total"
