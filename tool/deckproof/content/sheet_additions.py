"""Joins what YAML says of a trait or a card with what a spreadsheet says of the same one."""

from collections.abc import Iterator

from deckproof.content.draft import Draft
from deckproof.engine.text import caseless, spelling
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.node import Node
from deckproof.sources.scalars import default_id
from deckproof.sources.spreadsheets.cards import own_text
from deckproof.sources.spreadsheets.declarations import completed
from deckproof.wording import quoted

_LISTS = ("clues", "family", "examples")


def with_additions(
    written: list[Node], sheets: list[Node], language: str, draft: Draft
) -> tuple[list[Node], list[Node]]:
    """Both lists of documents, with each trait and each card in only one of them."""
    written, sheets = list(written), list(sheets)
    _complete_traits(written, sheets)
    for kind in WRITTEN_KINDS:
        _add_to_cards(kind, written, sheets, language, draft)
    return written, sheets


def _complete_traits(written: list[Node], sheets: list[Node]) -> None:
    """Cards show traits in the order of the columns, unless YAML declares them all."""
    inferred = {key: node for sheet in sheets for key, node in sheet.get("traits").fields.items()}
    declared = {key for document in written for key in document.get("traits").fields}
    is_all_declared = inferred.keys() <= declared
    moved: dict[str, Node] = {}
    for index, document in enumerate(written):
        if traits := dict(document.get("traits").fields):
            for key in traits.keys() & inferred.keys():
                traits[key] = completed(traits[key], inferred[key])
                if not is_all_declared and key not in moved:
                    moved[key] = traits.pop(key)
            written[index] = document.with_field("traits", traits)
    for index, sheet in enumerate(sheets):
        own = {} if is_all_declared else sheet.get("traits").fields
        sheets[index] = sheet.with_field("traits", {key: moved.get(key, own[key]) for key in own})


def _add_to_cards(
    kind: Kind, written: list[Node], sheets: list[Node], language: str, draft: Draft
) -> None:
    cards = [list(sheet.get(kind).items) for sheet in sheets]
    rows: dict[tuple[str, str], tuple[list[Node], int]] = {}
    for own in cards:
        for index, card in enumerate(own):
            for mark in _marks(kind, card, language):
                rows.setdefault(mark, (own, index))
    for number, document in enumerate(written if rows else ()):
        if not isinstance(document.get(kind).value, tuple):
            continue
        left = []
        for entry in document.get(kind).items:
            match = next((rows[it] for it in _marks(kind, entry, language) if it in rows), None)
            # A card that only repeats a name is a duplicate, and the loader says so.
            if match and (entry.fields.keys() - {kind.main_key} or entry.get(kind.main_key).fields):
                own, index = match
                own[index] = _added(kind, own[index], entry, language, draft)
            else:
                left.append(entry)
        written[number] = document.with_field(kind, tuple(left))
    for number, own in enumerate(cards):
        sheets[number] = sheets[number].with_field(kind, tuple(own))


def _marks(kind: Kind, card: Node, language: str) -> Iterator[tuple[str, str]]:
    """What an addition may name a row by."""
    name = own_text(card.get(kind.main_key), language)
    if name:
        yield "name", spelling(name)
    if card_id := card.get("id").text or default_id(name):
        yield "id", spelling(card_id)


def _added(kind: Kind, card: Node, entry: Node, language: str, draft: Draft) -> Node:
    keys = dict(card.fields)
    for key, node in entry.fields.items():
        cell = keys.get(key)
        row = cell.place.row if cell else None
        is_made = cell and key == "id" and row and row.cells.get(cell.place.column) != cell.text
        if not cell or not row or cell.place.column not in row.cells or is_made:
            keys[key] = node
        elif key in _LISTS and isinstance(cell.value, tuple) and isinstance(node.value, tuple):
            keys[key] = cell.holding(cell.items + node.items)
        elif key == "id" and caseless(cell.text) == caseless(node.text):
            continue
        elif merged := _with_languages(cell, node, language, is_name=key == kind.main_key):
            keys[key] = merged
        else:
            message = (
                f"this {kind.noun}'s {quoted(key)} is already at {cell.place.seen_from(node.place)}"
            )
            hint = "give it in one place: YAML only adds to a card of a spreadsheet"
            draft.add(Finding("duplicate", message, hint, node.key_place or node.place))
            break
    return card.holding(keys)


def _with_languages(cell: Node, added: Node, language: str, is_name: bool) -> Node | None:
    """None if both give the same language. The name may be repeated, since it finds the row."""
    ours, theirs = (node.fields or {language: node} for node in (cell, added))
    for tag in ours.keys() & theirs.keys():
        if not is_name or spelling(ours[tag].text) != spelling(theirs[tag].text):
            return None
    return cell.holding({**ours, **theirs, **ours}) if theirs.keys() - ours.keys() else cell
