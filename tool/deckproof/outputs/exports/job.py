"""What every export is given."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from deckproof.cards.canvas import Card
from deckproof.content.model import Deck
from deckproof.graphics.drawing import Face
from deckproof.kinds import GAME_KINDS
from deckproof.outputs.exports.options import ExportOptions
from deckproof.progress import Progress
from deckproof.rules.judge import Judge

Files = dict[str, bytes]
"""By their paths inside the export's folder."""


@dataclass(frozen=True)
class Job:
    deck: Deck
    cards: Sequence[Card]
    address: str
    """The URL at which the folder will be found, ending in a slash."""
    progress: Progress
    options: ExportOptions = field(default_factory=ExportOptions)
    judges: Mapping[str, Judge] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """An export adds here whatever its user should be told."""

    def by_kind(self) -> dict[str, list[Card]]:
        kinds: dict[str, list[Card]] = {}
        for card in self.cards:
            kinds.setdefault(card.kind, []).append(card)
        return kinds

    def by_game(self) -> dict[str, list[Card]]:
        games = {
            game: [card for card in self.cards if card.kind in (*kinds, reference_kind(game))]
            for game, kinds in GAME_KINDS.items()
        }
        return {game: cards for game, cards in games.items() if cards}

    def single_pages(self) -> Iterator[tuple[str, list[Face]]]:
        """A name and pages, back then front, for each PDF. A shop takes one size to a file."""
        for game, cards in self.by_game().items():
            for place, (_, run) in enumerate(groupby(cards, lambda card: card.front.size)):
                pages = [face for card in run for face in (back_of(card), card.front)]
                yield reference_kind(game) if place else game, pages


def reference_kind(game: str) -> str:
    return f"{game}-references"


def back_of(card: Card) -> Face:
    """Shops and tables want a back for every card, so one that has none gets a blank."""
    return card.back or Face(card.front.size, ())


def shared_back(cards: Sequence[Card]) -> Face | None:
    first, *others = map(back_of, cards)
    return first if all(back is first or back == first for back in others) else None
