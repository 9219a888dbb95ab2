"""A table as the `words` section."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from deckproof import limits
from deckproof.engine.text import spelling
from deckproof.failure import Failure
from deckproof.sources.scalars import default_id
from deckproof.sources.spreadsheets.ids import Ids
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.yaml_writer import OneLine, Sections
from deckproof.wording import quoted

ROLES = ("word", "clues", "family", "id", "skip")
_LISTS = ("clues", "family")


def is_language(role: str) -> bool:
    return role not in ROLES and bool(re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", role))


@dataclass
class _Word:
    word: str
    id: str
    row: int
    lists: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By role, so translations are under their languages."""


def word_sections(table: SheetTable) -> Sections:
    keys, id_column = _settle_columns(table), table.only("id")
    table.keep_entries(keys, "word")
    table.require_at_most(limits.WORDS, "words", keys)
    roles = [column.role or "" for column in table.columns]
    lists = [role for role in dict.fromkeys(roles) if role in _LISTS or is_language(role)]
    words: dict[str, _Word] = {}
    for row in table.rows:
        for place, text in enumerate(filter(None, (table.text(row, key) for key in keys))):
            own_id = "" if place else table.text(row, id_column)
            word = words.setdefault(spelling(text), new := _Word(text, own_id, row.number))
            if word is not new:
                table.remarks.note(
                    f"row {row.number}: {quoted(text)} repeats {quoted(word.word)} "
                    f"of row {word.row}, so they are one word"
                )
            for role in () if place else lists:
                word.lists[role] += table.items(row, role)
    ids = Ids()
    return {"words": [_entry(word, ids, table) for word in words.values()]}


def _settle_columns(table: SheetTable) -> list[Column]:
    """The columns of words."""
    for column in table.having("term"):
        column.role = None if table.having("word") else "word"
    if not table.having("word"):
        free = [
            column
            for column in table.columns
            if not column.role or (is_language(column.role) and not column.given)
        ]
        if not free:
            message = f"{table.remarks.file}: no column holds the words"
            raise Failure(message, "name it, as in `--column A=word`")
        free[0].role = "word"
        if len(table.columns) > 1:
            table.remarks.note(f"took the words from {free[0].name}")
    for before, column in pairwise(table.columns):
        if before.role == "clues" and table.has_header and not (column.heading or column.role):
            column.role = "clues"
            table.remarks.note(f"read {column.name} as more clues")
    table.only("id")
    for column in table.having(None) + table.having("other"):
        uses = f"{column.option('clues')}, {column.option('word')} or {column.option('LANGUAGE')}"
        table.leave_out(column, f"to keep it, give {uses}")
    return table.having("word")


def _entry(word: _Word, ids: Ids, table: SheetTable) -> object:
    lists = {role: list(dict.fromkeys(items)) for role, items in word.lists.items() if items}
    entry = OneLine(word=word.word)
    if (own_id := ids.claim(word.id or default_id(word.word))) != default_id(word.word):
        entry["id"] = own_id
        if own_id != word.id:
            table.remarks.note(f"row {word.row}: its id was taken, so it is {quoted(own_id)}")
    entry |= {role: lists.pop(role) for role in _LISTS if role in lists}
    if lists:
        entry["translations"] = {
            language: items[0] if len(items) == 1 else items for language, items in lists.items()
        }
    return entry if len(entry) > 1 else word.word
