"""What one card puts into a template's element: a text, a picture, or nothing."""

from typing import Any, cast

from deckproof.cards.canvas import Origin
from deckproof.cards.markup import Role
from deckproof.cards.templates.blanks import ITEM, Icon, Item
from deckproof.cards.templates.elements import Element, filled
from deckproof.cards.templates.names import ART, FILE
from deckproof.cards.templates.parts import PARTS
from deckproof.graphics.pictures import Picture
from deckproof.graphics.text.rich import AnyText

Values = dict[str, Any]
"""By the names that elements read."""


def item_values(item: Item) -> Values:
    return {
        ITEM: item.text,
        f"{ITEM}.value": item.value,
        f"{ITEM}.label": item.label,
        f"{ITEM}.icon": item.icon,
        "@item": item.trait,
    }


def is_there(element: Element, values: Values) -> bool:
    """An element is left out if a condition fails, or if the card has nothing to put in it."""
    for name, is_wanted in element.conditions:
        if bool(values[name]) != is_wanted:
            return False
    if element.kind == "text":
        blanks = [values[piece.text] for piece in element.pieces if piece.origin]
        return any(blanks) or not blanks
    if element.kind == "picture":
        has_layers = element.name == ART and values["@appearance"].pictured
        return bool(has_layers or picture_of(element, values))
    return element.kind != "part" or bool(values[PARTS[element.name].reads[0]])


def text_of(element: Element, values: Values) -> AnyText:
    if not (markup := values["@markup"]):
        return filled(element.pieces, values)
    pieces: list[tuple[str, Role]] = [
        (values[text], "marked" if marked else "plain") if origin else (text, "literal")
        for text, origin, marked in element.pieces
    ]
    return cast(AnyText, markup.joined(pieces))


def blamed(element: Element, values: Values, missing: str) -> Origin:
    """Whoever typed the letter that no font has, or else the longest part of the text."""
    texts = [
        (values[piece.text] if piece.origin else piece.text, piece.origin or Origin("template"))
        for piece in element.pieces
    ]
    return max(texts, key=lambda pair: (bool(missing) and missing[0] in pair[0], len(pair[0])))[1]


def picture_of(element: Element, values: Values) -> Picture | Icon | None:
    found = values[element.name]
    if element.name.startswith(FILE):
        found = dict(found).get(filled(element.pieces, values))
    return cast(Picture | Icon | None, found)
