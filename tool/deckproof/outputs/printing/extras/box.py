"""Which extras each game has, and what is wrong with the deck's wording of them."""

from functools import lru_cache

from deckproof.cards.canvas import Fault
from deckproof.cards.kit import Kit
from deckproof.content.model import Deck
from deckproof.engine.games import I_KNOW_YOU_DONT, TO_ME
from deckproof.graphics.drawing import Card
from deckproof.outputs.printing.extras.calibration_notes import FLIPS, calibration_notes
from deckproof.outputs.printing.extras.first_sheet import (
    SIDES,
    Listing,
    PrintJob,
    first_sheet,
    heading,
)
from deckproof.outputs.printing.extras.guides import how_to_play, references
from deckproof.outputs.printing.extras.holders import holders
from deckproof.outputs.printing.extras.pawns import pawns
from deckproof.outputs.printing.extras.pen import Pen

CARD_KINDS = {I_KNOW_YOU_DONT: ("characters", "rules"), TO_ME: ("words", "clues")}


def games_of(deck: Deck) -> list[str]:
    content = {I_KNOW_YOU_DONT: deck.characters or deck.rules, TO_ME: deck.words}
    return [game for game, cards in content.items() if cards]


def pieces(pen: Pen, game: str) -> list[Card]:
    """The extras that are cut out."""
    folded = [*holders(pen), *pawns(pen)] if game == TO_ME else []
    return [*references(pen, game), *folded]


def extras_faults(deck: Deck, kit: Kit, title: str) -> list[Fault]:
    return [fault for game in games_of(deck) for fault in _faults(kit, game, title)]


@lru_cache(maxsize=8)
def _faults(kit: Kit, game: str, title: str) -> tuple[Fault, ...]:
    """The built-in phrases are known to fit in the built-in font, so most decks skip the work."""
    pen = Pen(kit)
    heading(pen, game, title)
    if kit.phrases.replaced or kit.fonts.regular:
        rehearse(pen, game)
    return tuple(pen.faults)


def rehearse(pen: Pen, game: str) -> None:
    """Sets every phrase that any choice of print options could call for."""
    kinds = {*CARD_KINDS[game], *(card.kind for card in pieces(pen, game))}
    contents = [
        Listing("guide", 1, 2, 2),
        *(Listing(kind, 100, 100, 200) for kind in sorted(kinds)),
    ]
    for sides in SIDES:
        first_sheet(pen, game, PrintJob("", "Letter", sides, contents))
    for flip in FLIPS:
        calibration_notes(pen, flip, (0, 0))
    how_to_play(pen, game)
