"""The picture files that a template names for each card, found before any of them is opened."""

from collections.abc import Hashable, Sequence

from deckproof.cards.pictures import Pictures
from deckproof.cards.templates.blanks import ITEM, NOTHING, Subject, repeated_values
from deckproof.cards.templates.elements import Element, filled
from deckproof.cards.templates.names import ART, FILE, TIMES, WHEN, Names
from deckproof.content.look import Asset
from deckproof.content.model import Character, Deck, Entry, parts_of
from deckproof.content.templates import node_at
from deckproof.findings import Finding, Place
from deckproof.wording import count, quoted

_TURN = f"{ITEM}.value"


class PictureFiles:
    """An element that a card leaves out needs no file for that card."""

    def __init__(self, deck: Deck, names: Names) -> None:
        self._deck, self._names = deck, names
        self._assets: dict[tuple[str, int], dict[str, Asset]] = {}
        self.named: list[tuple[Entry, Asset]] = []
        self.findings: list[Finding] = []

    def add(self, element: Element, cards: Sequence[Subject], repeat: str = "") -> None:
        if not any(name.startswith(FILE) for name in element.reads):
            return
        for name, wanted in element.conditions:
            blank = self._names.blanks.find(name)
            if name.startswith(WHEN) or name == "wild" or (blank and blank.as_typed):
                value = self._names.source(name)
                cards = [card for card in cards if bool(value(card)) == wanted]
        for child in element.children:
            self.add(child, cards, element.repeat or repeat)
        if element.name.startswith(FILE):
            self._add_picture(element, cards, repeat)

    def opened(self, name: str, card: Subject, pictures: Pictures) -> Hashable:
        """Each path that the element of this name takes on the card, with its picture."""
        assets = self._assets.get((name, card.place), {})
        return tuple((path, pictures[asset]) for path, asset in assets.items())

    def _add_picture(self, element: Element, cards: Sequence[Subject], repeat: str) -> None:
        place, lacking = node_at(self._deck.templates, element.source_path).place, []
        names = [piece.text for piece in element.pieces if piece.origin]
        origin = element.pieces[0].origin if len(element.pieces) == 1 else None
        for card in cards if NOTHING not in names else ():
            values = {name: self._names.source(name)(card) for name in names if name != _TURN}
            owner = card.entry if card.entry and names else self._deck.settings
            if not all(values.values()):
                lacking.append((owner, next(name for name in values if not values[name])))
                continue
            typed_at = owner.place(origin.key) if origin and origin.owner == "card" else place
            for turn in _turns(repeat, owner) if _TURN in names else [""]:
                asset = Asset(filled(element.pieces, values | {_TURN: turn}), typed_at)
                self._assets.setdefault((element.name, card.place), {})[asset.path] = asset
                self.named.append((owner, asset))
        if element.name == ART:
            lacking = [pair for pair in lacking if not self._has_layers(pair[0])]
        if lacking and not element.optional:
            self.findings.append(_no_picture(*lacking[0], len(lacking) - 1, place))

    def _has_layers(self, entry: Entry) -> bool:
        held = entry.traits if isinstance(entry, Character) else {}
        arts = (
            trait.art.get(part)
            for trait in self._deck.traits
            if trait.is_printed
            for part in parts_of(held.get(trait.id, ()))
        )
        return any(art and art.layer for art in arts)


def _turns(repeat: str, entry: Entry) -> list[str]:
    if repeat.startswith(TIMES):
        return repeated_values(int(repeat.removeprefix(TIMES)))
    held = entry.traits if isinstance(entry, Character) else {}
    return repeated_values(held.get(repeat.removesuffix("@items"), ()))


def _no_picture(first: Entry, blank: str, others: int, place: Place) -> Finding:
    who = quoted(first.id) + (f" and {count(others, 'other card')} have" if others else " has")
    message = f"{who} no {quoted(blank.removesuffix('.value'))}, and so no picture here"
    hint = "give every card one, or add `optional: true` to this element"
    return Finding("bad-picture", message, hint, place, "warning", first.id)
