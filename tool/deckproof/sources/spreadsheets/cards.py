"""What the rows of every kind share on their way to being cards: ids and fields."""

from collections.abc import Sequence

from deckproof.engine.text import caseless, spelling
from deckproof.kinds import CARD_KEYS, Kind
from deckproof.sources.node import Node
from deckproof.sources.scalars import default_id
from deckproof.sources.spreadsheets.ids import free_key, key_of, unique_ids
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import SheetTable
from deckproof.wording import quoted


def own_text(node: Node, language: str) -> str:
    """A text in the deck's own language, or else in its first."""
    return (node.fields.get(language) or next(iter(node.fields.values()), node)).text


def name_fields(table: SheetTable, traits: set[str]) -> dict[str, Node]:
    """Gives each column of a field its key, and returns the declarations that the deck lacks."""
    taken = {column.key for column in table.columns if column.key}
    declarations = {}
    for column in table.having("field"):
        if not column.key:
            key = key_of(column.title, column.number, "field")
            is_in_use = key in CARD_KEYS or key in traits
            column.key = free_key(f"{table.kind.noun}_{key}" if is_in_use else key, taken)
        table.remarks.note(f"{column.name} is the field {quoted(column.key)}")
        if column.key not in table.declared.fields:
            place = table.heading_place(column)
            declarations[column.key] = Node({}, place, place)
    return declarations


def fields_in(table: SheetTable, row: Row) -> dict[str, Node]:
    nodes = {column.key: table.printed(row, column) for column in table.having("field")}
    return {key: node for key, node in nodes.items() if node.value}


def id_nodes(
    table: SheetTable, rows: Sequence[Row | None], mains: Sequence[Node], made: Sequence[str] = ()
) -> list[Node | None]:
    """None where the loader's own default serves. `made` gives other defaults than that."""
    column = table.only("id")
    names = [own_text(main, table.language) for main in mains]
    given = [" ".join(table.raw(row, column).split()) if row else "" for row in rows]
    defaults = made or [default_id(name) for name in names]
    wanted = [own or default for own, default in zip(given, defaults, strict=True)]
    ranks = [(not own, name) for own, name in zip(given, names, strict=True)]
    ids = unique_ids(wanted, ranks, spelling if table.kind == Kind.WORD else caseless)
    nodes: list[Node | None] = []
    for index, (row, main, card_id) in enumerate(zip(rows, mains, ids, strict=True)):
        node = table.node(row, column, card_id) if row and given[index] else main.holding(card_id)
        if card_id != wanted[index]:
            message = f"row {node.place.line}: its id was taken, so it is {quoted(card_id)}"
            if given[index]:
                table.remarks.warn(message, "give it an id of its own", node.place, "duplicate")
            else:
                table.remarks.note(message)
        nodes.append(node if made or card_id != defaults[index] else None)
    return nodes


def card_node(main: Node, keys: dict[str, Node | None]) -> Node:
    return Node({key: node for key, node in keys.items() if node}, main.place)
