"""A table as the `words` section."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from deckproof import limits
from deckproof.engine.text import spelling
from deckproof.sources.languages import language_named
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.cards import card_node, fields_in, id_nodes, own_text
from deckproof.sources.spreadsheets.columns import is_language, range_of
from deckproof.sources.spreadsheets.headings import meaning_of, meanings_in
from deckproof.sources.spreadsheets.remarks import Doubt
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import is_sentence, items, most, whole_number
from deckproof.wording import quoted

_LISTS = ("clues", "family")
_MOST_WORDS = 9


class _Mention(NamedTuple):
    """One cell that holds a word. Only the first in a row owns the row's other cells."""

    word: Node
    row: Row | None
    keys: dict[str, Node]


def settle_words(table: SheetTable) -> None:
    is_known = table.having("word") or table.having("term")
    _settle_word_columns(table)
    for before, column in pairwise(table.columns):
        if before.role in _LISTS and table.headings and not (column.heading or column.role):
            column.role, column.language = before.role, before.language
            table.remarks.note(f"read {column.name} as more of {quoted(column.role)}")
    table.only("id")
    for column in table.having(None):
        uses = ", ".join(table.option(column, role) for role in ("clues", "family", "word"))
        hint = f"give {uses}, or the role `field` or `skip`"
        if column.heading and most(is_sentence, table.texts(column)):
            column.role = "field"
        elif (column.heading and is_known) or not table.cells(column):
            table.leave_out(column, f"to keep it, {hint}")
        else:
            reason = "its heading says no role" if column.heading else "it has no heading"
            table.leave_out(column, reason, hint)
    table.keep_cards(table.having("word"), limits.WORDS)
    _warn_of_lists(table)


def _warn_of_lists(table: SheetTable) -> None:
    """A cell with many words in it would print as one card."""
    for column in (column for column in table.having("word") if not column.given):
        for row in (row for row in table.rows if column.number in row.cells):
            cell = row.cells[column.number]
            if len(items(cell.text.replace("\n", " "))) > 2 or len(cell.text.split()) > _MOST_WORDS:
                message = f"cell {cell.address} reads like several words, and will be one card"
                hint = f"give each word a cell, or give {table.option(column, 'word')}"
                table.remarks.warn(message, hint, table.place(row, column))
                break


def _settle_word_columns(table: SheetTable) -> None:
    words = table.having("word")
    if any(column.given for column in words):
        for column in (column for column in words if not column.given):
            table.leave_out(column, "another column was given for the words")
    elif not words and table.sheet.is_ambiguous and table.columns[1:]:
        keys, lists = (table.option(column, "word") for column in table.columns[:2])
        hint = f"give {keys} if the keys are, or {lists} if the lists hold them"
        raise Doubt("cannot tell if the keys or their lists are the words", hint)
    elif not words and _is_grid(table):
        for column in table.having(None):
            column.role = "word"
    elif not words:
        column = _likeliest_words(table)
        column.role = "word"
        if len(table.columns) > 1:
            table.remarks.note(f"took the words from {column.name}")
    else:
        # `Word 1` and `Word 2` are both words, but `Mot` after `Word` is something else.
        for column in words[1:]:
            if not spelling(column.title).startswith(spelling(words[0].title)[:3]):
                column.role = "field"
    for column in table.having("term"):
        column.role = "field"


def _likeliest_words(table: SheetTable) -> Column:
    free = [
        column
        for column in table.columns
        if not column.original
        and (column.role in (None, "term") or (is_language(column.role) and not column.given))
    ]
    if not free:
        option = table.remarks.column_option("A", "word")
        raise Doubt("no column holds the words", f"name it, as in {option}")

    def unlikeliness(column: Column) -> tuple[bool, ...]:
        texts = table.texts(column)
        is_own = table.declared.language and language_named(column.heading) == table.language
        return (
            not texts or most(lambda text: whole_number(text) is not None, texts),
            bool(column.heading) and most(is_sentence, texts),
            column.role != "term" and "word" not in meanings_in(column.heading),
            not is_own,
            meaning_of(column.heading) == "picture",
        )

    return min(free, key=unlikeliness)


def _is_grid(table: SheetTable) -> bool:
    """Whether every cell is a word, and not only the first of each row."""
    columns, rows, remarks = table.having(None), table.rows, table.remarks
    if table.headings or table.sheet.headings is not None or not rows:
        return False
    if len(columns) < 2 or len(columns) < len(table.columns):
        return False
    if len(rows) == 1:
        remarks.note(f"row {rows[0].number} is the only one, so each of its cells is a word")
        return True
    texts = [text for row in rows for text in row.texts]
    capitals = {most(lambda text: text[0].isupper(), table.texts(column)) for column in columns[:2]}
    are_alike = len(capitals) == 1 and not any(
        most(lambda text: is_sentence(text) or items(text)[1:], table.texts(column))
        or most(lambda text: whole_number(text) is not None, table.texts(column))
        or len(set(table.texts(column))) * 10 < len(table.cells(column)) * 8
        for column in columns
    )
    if len(columns) < 3 or not are_alike:
        return False
    every, first = (remarks.column_option(name, "word") for name in (range_of(columns), "A"))
    hint = f"give {every} if it is, or {first} if only the first column holds words"
    if table.sheet.is_text and not remarks.file.lower().endswith((".csv", ".tsv")):
        message = f"read all {len(texts):,} cells as words, though they stand in rows"
        remarks.warn(message, hint.replace("it is", "that is right"), table.place(rows[0]))
        return True
    raise Doubt("cannot tell if every cell is a word", hint, table.place(rows[0]))


def word_cards(table: SheetTable) -> list[Node]:
    mentions: dict[str, list[_Mention]] = defaultdict(list)
    columns = table.having("word")
    for row in table.rows:
        filled = (
            column for column in columns if column is columns[0] or column.number in row.cells
        )
        words = [word for column in filled if (word := table.printed(row, column)).value]
        for word in words:
            is_first = word is words[0]
            mention = (
                _Mention(word, row, _keys(table, row)) if is_first else _Mention(word, None, {})
            )
            mentions[spelling(own_text(word, table.language))].append(mention)
    joined = [_joined(table, same) for same in mentions.values()]
    ids = id_nodes(table, [it.row for it in joined], [it.word for it in joined])
    return [
        card_node(word, {"word": word, "id": card_id, **keys})
        for (word, _, keys), card_id in zip(joined, ids, strict=True)
    ]


def _keys(table: SheetTable, row: Row) -> dict[str, Node]:
    keys = {role: node for role in _LISTS if (node := table.listed(row, role))}
    roles = dict.fromkeys(column.role or "" for column in table.columns)
    others = {
        role: node for role in filter(is_language, roles) if (node := table.listed(row, role))
    }
    if others:
        keys["translations"] = next(iter(others.values())).holding(others)
    return keys | fields_in(table, row)


def _joined(table: SheetTable, mentions: list[_Mention]) -> _Mention:
    """The rows of one word give one card. Which of them leads does not hang on their order."""

    def rank(mention: _Mention) -> tuple[object, ...]:
        text = own_text(mention.word, table.language)
        texts = [
            node.plain() for node in mention.keys.values() if not isinstance(node.value, tuple)
        ]
        return not text[0].isupper(), text.isupper(), -len(mention.word.fields), text, str(texts)

    lead = min(mentions, key=rank) if mentions[1:] else mentions[0]
    keys: dict[str, Node] = {}
    for mention in mentions:
        before = _plain(keys)
        for key, node in mention.keys.items():
            is_list = key in (*_LISTS, "translations")
            keys[key] = (
                _union(keys.get(key), node, table.language) if is_list else lead.keys.get(key, node)
            )
        if mention.word.place != mentions[0].word.place:
            is_lost = mention.word.fields and mention.word.plain() != mentions[0].word.plain()
            _report_repeat(
                table, mention.word, mentions[0].word, _plain(keys) == before or bool(is_lost)
            )
    return lead._replace(keys=keys)


def _plain(keys: dict[str, Node]) -> dict[str, object]:
    return {key: node.plain() for key, node in keys.items()}


def _union(first: Node | None, second: Node, language: str) -> Node:
    """Of two lists, or of two mappings of lists by language."""
    first = first or second.holding(())
    if not (first.fields or second.fields):
        once = {node.text: node for node in reversed(first.items + second.items)}
        texts = dict.fromkeys(node.text for node in first.items + second.items)
        return first.holding(tuple(once[text] for text in texts))
    one, other = (it.fields or ({language: it} if it.value else {}) for it in (first, second))
    return first.holding({**one, **{tag: _union(one.get(tag), other[tag], tag) for tag in other}})


def _report_repeat(table: SheetTable, word: Node, first: Node, adds_nothing: bool) -> None:
    again, earlier = (quoted(own_text(node, table.language)) for node in (word, first))
    message = (
        f"row {word.place.line}: {again} repeats {earlier} of row {first.place.line}, "
        "so they are one word"
    )
    if adds_nothing:
        table.remarks.warn(message, "remove one", word.place, "duplicate")
    else:
        table.remarks.note(message)
