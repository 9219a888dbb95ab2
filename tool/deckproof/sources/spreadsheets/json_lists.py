"""Reads a JSON list as a sheet: each item is a row, and each key a column."""

import json
import re
from collections.abc import Iterator
from typing import Any

from deckproof import limits
from deckproof.kinds import LEVELS, Kind
from deckproof.sources.spreadsheets.headings import meaning_of
from deckproof.sources.spreadsheets.remarks import Remarks
from deckproof.sources.spreadsheets.sheet import Cell, Sheet, filled_rows

_MOST_OF_ONE_WORD = 8
"""A longer list under a key is a category's words, and not what belongs to one word."""
_CARDS = ("word", "character", "cast", "rule")


def read_json(text: str, remarks: Remarks) -> dict[str, Sheet] | None:
    """None if the text is not meant as JSON."""
    is_named_json = remarks.file.lower().endswith((".json", ".jsonl", ".ndjson"))
    if not is_named_json and not re.match(r'\s*[\[{]\s*["\[{]', text):
        return None
    if sum(map(text.count, ",[{")) > limits.SPREADSHEET_CELLS:
        message = f"the file passes the limit of {limits.SPREADSHEET_CELLS:,} values"
        raise remarks.refusal(message, "remove what you do not need")
    try:
        lists = _lists(_parsed(text))
        return {name: _sheet(data, remarks.about(name)) for name, data in lists.items()}
    except RecursionError as error:
        raise remarks.refusal("this JSON is nested too deeply", "give a flat list") from error
    except json.JSONDecodeError as error:
        if not is_named_json and text.lstrip()[0] == "[" and text.rstrip()[-1] != "]":
            return None
        message = f"this is not JSON from line {error.lineno}, letter {error.colno}: {error.msg}"
        raise remarks.refusal(message, "mend it there", remarks.place(error.lineno)) from error


def _parsed(text: str) -> Any:
    """Numbers stay as they were written. Several values in a row are a list of them."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
    values, end = [], 0
    while start := re.compile(r"\S").search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        values.append(value)
    return values[0] if len(values) == 1 else values


def _lists(data: Any) -> dict[str, Any]:
    """The cards, out of any object that only wraps them."""
    if not isinstance(data, dict):
        return {"": data if isinstance(data, list) else [data]}
    held: dict[str, Any] = {
        key: value for key, value in data.items() if isinstance(value, list | dict)
    }
    tables = {
        key: value
        for key, value in held.items()
        if isinstance(value, list) and any(isinstance(item, dict) for item in value)
    }
    named = {key: value for key, value in held.items() if meaning_of(key) in _CARDS}
    if len(held) <= len(_CARDS) and (named or len(held) == 1):
        return named or {"": next(iter(held.values()))}
    return tables or {"": data}


def _sheet(data: Any, remarks: Remarks) -> Sheet:
    is_keyed = isinstance(data, dict) and all(isinstance(it, list) and it for it in data.values())
    if is_keyed and data and (sheet := _categories(data, remarks)):
        return sheet
    records = list(_keyed_records(data) if isinstance(data, dict) else map(_record, data))
    keys = dict.fromkeys(key for record in records for key in record)
    columns = {key: number for number, key in enumerate(keys, 1)}
    cells = (
        Cell(_text(value), row, columns[key])
        for row, record in enumerate(records, 1)
        for key, value in record.items()
    )
    headings = {number: key for key, number in columns.items() if isinstance(key, str)}
    is_grid = isinstance(data, list) and all(isinstance(item, list) for item in data)
    return Sheet(filled_rows(cells, remarks), headings=None if is_grid else headings)


def _categories(data: dict[str, list[Any]], remarks: Remarks) -> Sheet | None:
    """A row for each item beside its key, unless the keys are plainly the words."""
    lengths = [len(items) for items in data.values()]
    is_sure = sum(lengths) > _MOST_OF_ONE_WORD * len(data) and len(data) < max(lengths)
    is_sure = is_sure or all(meaning_of(key) in LEVELS for key in data)
    if not is_sure and (len(set(lengths)) == 1 or len(data) >= max(lengths)):
        return None
    cells, row = [], 1
    for key, items in data.items():
        cells.append(Cell(key, row, 1, height=len(items)))
        cells += (Cell(_text(item), number, 2) for number, item in enumerate(items, row))
        row += len(items)
    headings = {1: "Category", 2: "Word"} if is_sure else {}
    rows = filled_rows(cells, remarks)
    return Sheet(rows, headings=headings, holds=Kind.WORD, is_ambiguous=not is_sure)


def _keyed_records(data: dict[str, Any]) -> Iterator[dict[str | int, Any]]:
    for key, value in data.items():
        if not isinstance(value, dict):
            yield {1: key, 2: value}
        elif any(meaning_of(inner) in ("word", "name", "text") for inner in value):
            yield {"id": key, **_record(value)}
        else:
            yield {1: key, **_record(value)}


def _record(item: Any) -> dict[str | int, Any]:
    """A column that has no heading has a number for its key."""
    if not isinstance(item, dict):
        return dict(enumerate(item if isinstance(item, list) else [item], 1))
    record: dict[str | int, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            record |= {f"{key} ({inner})": part for inner, part in value.items()}
        else:
            record[key] = value
    return record


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)
