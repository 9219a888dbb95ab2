"""A table as the `characters` section."""

import re
from collections.abc import Mapping

from deckproof import limits
from deckproof.engine.text import caseless, loose
from deckproof.kinds import RESERVED_KEYS
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.cards import card_node, fields_in, id_nodes, own_text
from deckproof.sources.spreadsheets.columns import TRAIT_ROLES
from deckproof.sources.spreadsheets.headings import meaning_of, meanings_in, split_language
from deckproof.sources.spreadsheets.ids import free_key, key_of
from deckproof.sources.spreadsheets.remarks import Doubt
from deckproof.sources.spreadsheets.sheet import UNWORKED_FORMULA, Row
from deckproof.sources.spreadsheets.table import SHEET_ERROR, Column, SheetTable
from deckproof.sources.spreadsheets.values import (
    is_address,
    is_sentence,
    items,
    loosely,
    most,
    names_picture,
    whole_number,
)
from deckproof.wording import count, quoted

_LONGEST_VALUE = 40
_MOST_UNSHARED_VALUES = 15


def settle_characters(table: SheetTable) -> None:
    """Afterwards, the columns with no role or a trait's type for one are the traits."""
    _settle_pictures(table)
    names = _name_column(table)
    table.only("id")
    table.keep_cards([names], limits.CHARACTERS)
    _leave_out_repeats(table, names)
    _pair_renamed_translations(table)
    for column in table.having(None):
        if not column.given:
            _judge_by_cells(table, column)
    taken = {*RESERVED_KEYS, *(column.key for column in table.columns)}
    for number, column in enumerate(trait_columns(table), 1):
        column.key = column.key or free_key(key_of(column.title, column.number), taken)
        if number > limits.TRAITS:
            message = f"the sheet passes the limit of {limits.TRAITS} traits"
            hint = f"leave some out, as in {table.option(column, 'skip')}"
            raise table.remarks.refusal(message, hint, table.heading_place(column))
    _warn_of_bare_names(table, names)


def trait_columns(table: SheetTable) -> list[Column]:
    return [it for it in table.columns if it.role in (None, *TRAIT_ROLES) and not it.original]


def _settle_pictures(table: SheetTable) -> None:
    """Cells that name pictures are `art`, whatever their heading, and no others are."""
    unread = None
    for column in (column for column in table.having(None) if not column.given):
        texts = [text for text in table.texts(column) if not _is_unread(text)]
        is_headed = "picture" in meanings_in(column.heading)
        if most(names_picture, texts) or (is_headed and most(is_address, texts)):
            is_second = table.having("art") and not most(is_address, texts)
            column.role = "field" if is_second else "art"
        elif is_headed and not texts and (table.sheet.has_pictures or table.cells(column)):
            unread = column
        elif (
            meaning_of(column.title) == "picture"
            and loose(column.title) != "art"
            and len(set(texts)) == len(texts) > 1
        ):
            column.role = "field"
            message = f"read {column.name} as a field, since its cells name no picture files"
            hint = f"end each in its `.png` or the like, or give {table.option(column, 'field')}"
            table.remarks.warn(message, hint, table.heading_place(column))
    for column in table.having("art"):
        if addresses := [text for text in table.texts(column) if is_address(text)]:
            message = f"left out {count(len(addresses), 'picture')} of {column.name}"
            skip = table.option(column, "skip")
            hint = f"save the pictures in the content folder and name them, or give {skip}"
            place = table.heading_place(column)
            table.remarks.warn(f"{message}: web addresses are not fetched", hint, place)
            column.role = "skip" if len(addresses) == len(table.cells(column)) else "art"
    hint = "save each as a file in the content folder, and name it in a column"
    if unread:
        hint += f", or give {table.option(unread, 'skip')}"
        table.leave_out(unread, "pictures inside a workbook are not read", hint)
    elif table.sheet.has_pictures and not table.having("art"):
        message = "left out the pictures inside the workbook"
        if any(column.given and column.role == "skip" for column in table.columns):
            table.remarks.note(message)
        else:
            table.remarks.warn(message, hint, table.heading_place(table.columns[0]))
    table.only("art")


def _is_unread(text: str) -> bool:
    """What a cell gives that shows a picture."""
    return text == UNWORKED_FORMULA or bool(SHEET_ERROR.fullmatch(text))


def _name_column(table: SheetTable) -> Column:
    def is_varied(column: Column) -> bool:
        texts = table.texts(column)
        return len(set(map(caseless, texts))) * 10 > len(texts) * 9 > len(table.rows) * 7

    def is_wordy(column: Column) -> bool:
        return any(map(str.isalpha, "".join(table.texts(column))))

    def unlikeliness(column: Column) -> tuple[bool, ...]:
        is_name = meaning_of(column.title) == "name"
        return not column.given, not is_wordy(column), not is_varied(column), not is_name

    named = table.having("name")
    best = min(named, key=unlikeliness, default=None)
    for column in named:
        column.role = None
    # `AD` and `Nombre` are names in some languages, and numbers in others.
    if best and (best.given or is_wordy(best) or loose(best.title) == "name" or not table.rows):
        best.role = "name"
        return best
    free = [column for column in table.having(None) if not column.given]
    for column in sorted(free, key=lambda it: "name" not in meanings_in(it.heading)):
        if (is_varied(column) or len(table.columns) == 1) and is_wordy(column):
            column.role = "name"
            table.remarks.note(f"took the names from {column.name}")
            return column
    hint = f"name it, as in {table.remarks.column_option('A', 'name')}"
    raise Doubt("cannot tell which column holds the names", hint)


def _leave_out_repeats(table: SheetTable, names: Column) -> None:
    """Two different characters under one name are for the designer to settle."""
    used = [it.number for it in table.columns if it.role != "skip"]

    def spelling(row: Row) -> list[str]:
        return [caseless(row.cells[number].text) if number in row.cells else "" for number in used]

    kept: dict[str, Row] = {}
    for row in table.rows:
        name = own_text(table.printed(row, names), table.language)
        if not name or (earlier := kept.setdefault(caseless(name), row)) is row:
            continue
        if spelling(earlier) == spelling(row):
            reason = f"it repeats row {earlier.number}, and each card prints once"
            table.leave_out_row(row, reason, "remove one", "duplicate")
        else:
            problem = f"repeats the name {quoted(name)} of row {earlier.number}"
            table.fault(row, names, problem, "give each character a name of its own", "duplicate")
    table.rows = list(kept.values())


def _pair_renamed_translations(table: SheetTable) -> None:
    """`Repaire (fr)` translates the `Lair` before it, if their cells go together."""
    for before, column in zip(table.columns, table.columns[1:], strict=False):
        title, language = split_language(column.heading)
        original = before.original or before
        is_free = not (column.role or column.given or column.language)
        if not (is_free and language and column.heading.endswith((")", "]"))):
            continue
        if language in table.versions(original) or original.role in ("skip", "id", "art"):
            continue
        rows = [row for row in table.rows if column.number in row.cells]
        pairs = {
            (loosely(table.raw(row, original)), loosely(table.raw(row, column))) for row in rows
        }
        is_text = not any(re.match(r"[-+]?\d", text) for _, text in pairs)
        if is_text and len(dict(pairs)) * 5 >= len(pairs) * 4:
            column.title, column.language = title, language
            column.translate(original)
            table.remarks.note(f"{column.name} translates {original.name}")


def _judge_by_cells(table: SheetTable, column: Column) -> None:
    """Finds the columns that hold no trait."""
    texts = table.texts(column)
    if not texts:
        table.leave_out(column, "it is empty")
        table.empty[key_of(column.title, column.number)] = column
        return
    if table.headings and not column.heading:
        hint = f"give it one, or give {table.option(column, 'skip')}"
        table.leave_out(column, "it has no heading", hint)
        return
    lists = [set(map(loosely, items(text))) for text in texts]
    values = set().union(*lists)
    is_shared = len(values) < sum(map(len, lists))
    if most(lambda text: whole_number(text) is not None, texts):
        return
    is_prose = max(map(len, values), default=0) > _LONGEST_VALUE or most(is_address, texts)
    is_headed = meaning_of(column.title) in ("description", "flavour", "definition")
    is_varied = len(set(texts)) * 2 > len(texts)
    if is_prose or (is_varied and most(is_sentence, texts)) or (is_headed and not is_shared):
        column.role = "field"
    elif not is_shared and len(texts) > _MOST_UNSHARED_VALUES:
        column.role = "field"
        message = f"read {column.name} as a field, since no two characters share a value"
        hint = (
            f"give {table.option(column, 'field')}, or {table.option(column, 'choice')} for a trait"
        )
        table.remarks.warn(message, hint, table.heading_place(column))


def _warn_of_bare_names(table: SheetTable, names: Column) -> None:
    """Such a row may well be a heading between the cards, or a remark below them."""
    traits = {column.number for column in trait_columns(table)}
    bare = [row for row in table.rows if not traits & row.cells.keys()]
    others = [row for row in table.rows if traits & row.cells.keys()]
    if others and any(all(number in row.cells for row in others) for number in traits):
        for row in bare if len(traits) > 1 else ():
            message = f"row {row.number} has only a name, and was read as a character"
            table.remarks.warn(message, "fill it in, or remove it", table.place(row, names))


def character_cards(table: SheetTable, traits: Mapping[Column, list[Node]]) -> list[Node]:
    """`traits` has each trait's value for each row."""
    (name_column,), art_column = table.having("name"), table.only("art")
    names = [table.printed(row, name_column) for row in table.rows]
    ids = id_nodes(table, table.rows, names)
    columns, cards = trait_columns(table), []
    for index, row in enumerate(table.rows):
        art = table.raw(row, art_column)
        keys = {
            "id": ids[index],
            "name": names[index],
            **{column.key: traits[column][index] for column in columns},
            "art": table.node(row, art_column, art) if art and not is_address(art) else None,
            **fields_in(table, row),
        }
        cards.append(card_node(names[index], keys))
    return cards
