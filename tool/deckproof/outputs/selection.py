"""Which of a deck's cards to print."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckproof.content.model import Deck
from deckproof.engine.text import meant
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.wording import did_you_mean, quoted

if TYPE_CHECKING:
    from deckproof.cards.canvas import Card
    from deckproof.outputs.digest import Digests

ONLY = (*map(str, Kind), "extras")


@dataclass(frozen=True)
class Selection:
    """A card is printed if it passes every test that is given."""

    kinds: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    printed: Mapping[str, Mapping[str, str]] | None = None
    """The digests of an earlier build, whose unchanged cards need no reprinting."""

    @property
    def is_reprint(self) -> bool:
        return bool(self.named) or self.printed is not None

    def has_extras(self, deck: Deck) -> bool:
        """An expansion is played with its base's."""
        return "extras" in self.kinds or not (self.kinds or self.is_reprint or deck.base_settings)

    def pick(self, deck: Deck, cards: Sequence[Card], digests: Digests) -> list[Card]:
        picked = [card for card in cards if not self.kinds or card.kind in self.kinds]
        if self.named:
            wanted = _named(self.named, deck, picked)
            picked = [card for card in picked if (card.kind, card.id) in wanted]
        if self.printed is not None:
            picked = [
                card
                for card in picked
                if self.printed.get(card.kind, {}).get(card.id) != digests[card.kind][card.id]
            ]
        return picked

    def retired(self, digests: Digests) -> list[str]:
        """The cards of the earlier build that the deck no longer has."""
        return [
            name
            for kind, names in (self.printed or {}).items()
            for name in names
            if name not in digests.get(kind, {})
        ]

    def replaced(self, digests: Digests) -> list[str]:
        """The cards of the earlier build that look different now."""
        return [
            name
            for kind, names in (self.printed or {}).items()
            for name, look in names.items()
            if digests.get(kind, {}).get(name, look) != look
        ]


def _named(names: Sequence[str], deck: Deck, cards: Sequence[Card]) -> set[tuple[str, str]]:
    """Each name is an id, or failing that a character's name or a word."""
    printed_names = deck.printed_names()
    # A card of two words answers to either.
    owners = {(card.kind, name): card.id for card in cards for name in (*card.entries, card.id)}
    keys = list(owners)
    wanted: set[tuple[str, str]] = set()
    for name in names:
        matches = meant(name, keys, lambda key: key[1]) or meant(
            name, keys, lambda key: printed_names.get(key, key[1])
        )
        if not matches:
            hint = did_you_mean(name, (card.id for card in cards))
            raise Failure(f"there is no card called {quoted(name)} to print", hint)
        wanted.update((key[0], owners[key]) for key in matches)
    return wanted
