"""Works out which type of trait a column holds, and reads its values."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from deckproof import limits
from deckproof.sources.spreadsheets.sheet import column_letter
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import flag, items, loosely, whole_number
from deckproof.sources.yaml_writer import OneLine
from deckproof.wording import count, listed, quoted

_NO_VALUE = "none"
_LONGEST_VALUE = 40
_MOST_UNSHARED_VALUES = 15


class Inferred(NamedTuple):
    declaration: OneLine
    values: Sequence[object]
    """One for each row."""
    summary: str


def infer(table: SheetTable, column: Column) -> Inferred | None:
    """None if the column is no trait, and has been left out."""
    texts = [table.raw(row, column) for row in table.rows]
    filled = list(filter(None, texts))
    if not filled and column.role != "flag":
        table.leave_out(column, "it is empty")
        return None
    type_name = column.role or _likeliest_type(texts, filled)
    if type_name is None:
        table.leave_out(column, f"it reads as notes; {column.option('choice')} keeps it")
        return None
    return TYPES[type_name](table, column, texts)


def _likeliest_type(texts: list[str], filled: list[str]) -> str | None:
    """What most cells are. The others are then faults, and never quietly change the type."""
    spellings = set(map(loosely, filled))
    numbers = [number for number in map(whole_number, filled) if number is not None]
    flags = [value for value in map(flag, filled) if value is not None]
    counts_up = not set(numbers) <= {0, 1} or len(texts) == numbers.count(1)
    is_lettered = {"x", "y"} <= spellings and "n" not in spellings
    if len(numbers) * 2 > len(filled) and counts_up:
        return "number"
    if len(flags) * 2 > len(filled) and not is_lettered and (any(flags) or len(spellings) == 1):
        return "flag"
    lists = [set(map(loosely, items(text))) for text in filled]
    values = set().union(*lists)
    is_unshared = len(values) == sum(map(len, lists)) and len(filled) > _MOST_UNSHARED_VALUES
    if is_unshared or max(map(len, values), default=0) > _LONGEST_VALUE:
        return None
    has_decimal_commas = all(re.fullmatch(r"-?\d+(,\d+)?", text) for text in filled)
    return "set" if any(len(held) > 1 for held in lists) and not has_decimal_commas else "choice"


def _flag(table: SheetTable, column: Column, texts: list[str]) -> Inferred:
    values = list(map(flag, texts))
    _report_unread(table, column, values, "yes or no")
    summary = f"a flag, true for {values.count(True)} of {len(values)}"
    return Inferred(OneLine(type="flag"), values, summary + _empty_cells(texts, "false"))


def _number(table: SheetTable, column: Column, texts: list[str]) -> Inferred:
    values = list(map(whole_number, texts))
    _report_unread(table, column, values, "a whole number")
    numbers = [value for value in values if value is not None] or [0]
    low, high = min(numbers), max(numbers)
    declaration = OneLine(type="number", min=low, max=high)
    return Inferred(declaration, values, f"a number from {low} to {high}")


def _choice(table: SheetTable, column: Column, texts: list[str]) -> Inferred:
    lines = [table.text(row, column) or _NO_VALUE for row in table.rows]
    spellings = _spellings(table, column, lines)
    declared = list(spellings.values())
    return Inferred(
        OneLine(type="choice", values=declared),
        [spellings[loosely(line)] for line in lines],
        f"a choice of {_values(declared)}{_empty_cells(texts, quoted(_NO_VALUE))}",
    )


def _set(table: SheetTable, column: Column, texts: list[str]) -> Inferred:
    lists = [[] if loosely(text) in ("-", _NO_VALUE) else items(text) for text in texts]
    spellings = _spellings(table, column, (item for held in lists for item in held))
    declared = list(spellings.values()) or [_NO_VALUE]
    return Inferred(
        OneLine(type="set", values=declared),
        [list(dict.fromkeys(spellings[loosely(item)] for item in held)) for held in lists],
        f"a set of {_values(declared)}",
    )


def _spellings(table: SheetTable, column: Column, texts: Iterable[str]) -> dict[str, str]:
    """Each value's commonest spelling."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        uses[loosely(text)][text] += 1
    if len(uses) > limits.TRAIT_VALUES:
        message = f"{column.name} passes the limit of {limits.TRAIT_VALUES:,} values"
        raise table.remarks.refusal(message, f"leave it out with {column.option('skip')}")
    spellings = {}
    for key, counts in uses.items():
        spellings[key], *others = [text for text, _ in counts.most_common()]
        if others:
            read = f"read {listed(map(quoted, others))} as {quoted(spellings[key])}"
            table.remarks.note(f"{column.name}: {read}")
    return spellings


def _report_unread(
    table: SheetTable, column: Column, values: Sequence[object], wanted: str
) -> None:
    hint = f"mend it, or give {column.option('choice')} or {column.option('skip')}"
    rest = f"but {column.name} wants {wanted}"
    for row, value in zip(table.rows, values, strict=True):
        cell = row.cells.get(column.number)
        if value is None and cell is None:
            address = f"{column_letter(column.number)}{row.number}"
            table.remarks.fault(f"cell {address} is empty, {rest}", hint, row.number)
        elif value is None and cell and table.raw(row, column):
            table.fault(cell, f"holds {quoted(cell.text)}, {rest}", hint)


def _values(values: list[str]) -> str:
    return f"{count(len(values), 'value')} ({listed(map(quoted, values))})"


def _empty_cells(texts: list[str], meaning: str) -> str:
    return f"; an empty cell is {meaning}" if "" in texts else ""


TYPES: dict[str, Callable[[SheetTable, Column, list[str]], Inferred]] = {
    "choice": _choice,
    "number": _number,
    "flag": _flag,
    "set": _set,
}
