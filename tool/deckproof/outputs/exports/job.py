"""What every export is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckproof.cards.canvas import Card
from deckproof.content.model import Deck
from deckproof.graphics.drawing import Face
from deckproof.progress import Progress

Files = dict[str, bytes]
"""By their paths inside the export's folder."""


@dataclass(frozen=True)
class Job:
    deck: Deck
    cards: Sequence[Card]
    address: str
    """The URL at which the folder will be found, ending in a slash."""
    progress: Progress

    def by_kind(self) -> dict[str, list[Card]]:
        kinds: dict[str, list[Card]] = {}
        for card in self.cards:
            kinds.setdefault(card.kind, []).append(card)
        return kinds


def back_of(card: Card) -> Face:
    """Shops and tables want a back for every card, so one that has none gets a blank."""
    return card.back or Face(card.front.size, ())


def shared_back(cards: Sequence[Card]) -> Face | None:
    first, *others = map(back_of, cards)
    return first if all(back is first or back == first for back in others) else None
