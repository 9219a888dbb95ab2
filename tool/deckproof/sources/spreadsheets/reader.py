"""From the bytes of spreadsheets to sections of content. `import` and live sheets share it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from deckproof import limits
from deckproof.kinds import Kind
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.cards import name_fields
from deckproof.sources.spreadsheets.characters import (
    character_cards,
    settle_characters,
    trait_columns,
)
from deckproof.sources.spreadsheets.choosing import is_aside, kind_named, kind_of, sheet_for
from deckproof.sources.spreadsheets.columns import read_table
from deckproof.sources.spreadsheets.declarations import Declared, Options
from deckproof.sources.spreadsheets.inference import InferredTrait
from deckproof.sources.spreadsheets.remarks import Doubt, Remarks
from deckproof.sources.spreadsheets.rules import rule_cards, settle_rules
from deckproof.sources.spreadsheets.spreadsheet import Spreadsheet
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.words import settle_words, word_cards
from deckproof.wording import did_you_mean, listed, quoted

_SETTLE = {Kind.WORD: settle_words, Kind.CHARACTER: settle_characters, Kind.RULE: settle_rules}
_FEWEST_ROWS_TO_MISS = 3


def read_tables(
    data: bytes, options: Options, declared: Declared, remarks: Remarks
) -> list[SheetTable]:
    """Raises Refused for a fault in the file, and Doubt where an option must settle something."""
    book = Spreadsheet(data, options, remarks)
    kinds = chosen_sheets(book, options, remarks)
    if not any(book.sheet(name).rows for name in kinds):
        raise remarks.refusal("the file is empty", "see that it was saved or exported whole")
    filled = {name: kind for name, kind in kinds.items() if book.sheet(name).rows}
    # Given for a whole workbook, a column's role is for the sheets that have that heading.
    unused = dict(options.columns)
    tables = []
    for name, kind in filled.items():
        own = options
        if len(filled) > 1:
            columns = tuple(pair for pair in options.columns if _heads(book, name, pair[0]))
            own = replace(options, columns=columns)
        unused = {key: role for key, role in unused.items() if (key, role) not in own.columns}
        tables.append(settled_table(book, name, kind, own, declared, remarks.about(name)))
    for name in unused:
        hint = "give a heading; a letter needs `sheet` too"
        raise Doubt(f"there is no column {quoted(name)}", hint, option=("columns", name))
    return tables


def _heads(book: Spreadsheet, sheet: str, heading: str) -> bool:
    texts = (text for row in book.sheet(sheet).rows[:20] for text in row.texts)
    return any(text.casefold() == heading.casefold() for text in texts)


def settled_table(
    book: Spreadsheet, name: str, kind: Kind, options: Options, declared: Declared, remarks: Remarks
) -> SheetTable:
    try:
        table = read_table(book.sheet(name), kind, options, declared, remarks)
        _SETTLE[kind](table)
        # With no language declared, `Word (de)` alone is as good as `Word`.
        table.language = declared.language or table.having(kind.main_key)[0].language or "en"
    except Doubt as doubt:
        doubt.place = doubt.place or remarks.place()
        raise
    return table


def chosen_sheets(book: Spreadsheet, options: Options, remarks: Remarks) -> dict[str, Kind]:
    names = [name for name, is_shown in book.names.items() if is_shown]
    if options.sheet and names != [""]:
        names = [name for name in book.names if name.casefold() == options.sheet.casefold()][:1]
        if not names:
            hint = did_you_mean(options.sheet, book.names)
            raise Doubt(f"there is no sheet {quoted(options.sheet)}", hint, option=("sheet",))
    if not names:
        return {}
    if kind := options.holds:
        kinds = {sheet_for(kind, names, book.readable, remarks) if names[1:] else names[0]: kind}
    else:
        kinds = _sheets_of_cards(book, names, remarks)
    if others := [quoted(name) for name in book.names if name not in kinds]:
        remarks.note(f"read the sheet {listed(map(quoted, kinds))}, and left out {listed(others)}")
    return kinds


def _sheets_of_cards(book: Spreadsheet, names: list[str], remarks: Remarks) -> dict[str, Kind]:
    names = [name for name in names if not is_aside(name)] or names
    # One that cannot be read matters only if its name says so, or if nothing else is there.
    sheets = {name: book.readable(name) for name in names}
    filled = {name: sheet for name, sheet in sheets.items() if sheet and sheet.rows}
    for name in names:
        if sheets[name] is None and (kind_named(name) or not filled):
            book.sheet(name)
    found = {name: kind_of(name, it, len(filled) == 1, remarks.file) for name, it in filled.items()}
    kinds = {name: kind for name, kind in found.items() if kind}
    if filled and not kinds:
        hint = "name the sheet or the file `words`, `characters` or `rules`, or give `holds`"
        raise Doubt("cannot tell which kind of card this holds", hint)
    for name, sheet in sheets.items():
        if name not in kinds and (sheet is None or len(sheet.rows) >= _FEWEST_ROWS_TO_MISS):
            reason = "cannot tell which kind of card it holds" if sheet else "it cannot be read"
            hint = "put `words`, `characters` or `rules` in its name, or else `notes`"
            place = remarks.about(name).place()
            remarks.warn(f"left out the sheet {quoted(name)}: {reason}", hint, place)
    return kinds


def documents(tables: Sequence[SheetTable], most_values: int = limits.YAML_VALUES) -> list[Node]:
    """One for each table, as a YAML file would give it.

    Each trait and field is declared in the first that has it. A trait is as its cells have it,
    even if the deck declares it too. Raises Refused.
    """
    columns: dict[str, list[tuple[SheetTable, Column]]] = defaultdict(list)
    casts = [table for table in tables if table.kind == Kind.CHARACTER]
    keys = {column.key for table in casts for column in trait_columns(table)}
    for table in casts:
        for key in (keys & table.empty.keys()) - {column.key for column in table.columns}:
            table.empty[key].role, table.empty[key].key = None, key
        for column in trait_columns(table):
            columns[column.key].append((table, column))
    traits = {key: InferredTrait(pairs) for key, pairs in columns.items()}
    values = {column: it for trait in traits.values() for column, it in trait.values.items()}
    found: list[Node] = []
    for table in tables:
        fields = name_fields(table, {*traits, *table.declared.traits})
        known = {key for document in found for key in document.get("fields").fields}
        if table.kind == Kind.CHARACTER:
            cards = character_cards(table, values)
        else:
            cards = word_cards(table) if table.kind == Kind.WORD else rule_cards(table)
        table.finish()
        place = table.heading_place(table.columns[0])
        sections = {
            "traits": {key: it.declaration for key, it in traits.items() if it.table is table},
            "fields": {key: node for key, node in fields.items() if key not in known},
        }
        nodes = {key: Node(part, place, place) for key, part in sections.items() if part}
        found.append(Node(nodes | {table.kind.value: Node(tuple(cards), place, place)}, place))
        if (most_values := most_values - values_in(found[-1])) < 0:
            message = f"the table passes the limit of {limits.YAML_VALUES:,} values for a deck"
            raise table.remarks.refusal(message, "split it", table.place(table.sheet.rows[-1]))
    return found


def values_in(node: Node) -> int:
    """As the reader of YAML would count them."""
    if isinstance(node.value, tuple):
        return 1 + sum(map(values_in, node.value))
    return 1 + len(node.fields) + sum(map(values_in, node.fields.values()))
