"""The choices about how cards look that a command makes, and the content does not."""

from dataclasses import dataclass

from deckproof.cards.sizes import POKER, SizeError, parse_size
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.graphics.geometry import Size


@dataclass(frozen=True)
class Style:
    size: Size | None = None
    """Overrides the deck's `card_size`."""
    low_ink: bool = False


DEFAULT_STYLE = Style()


def declared_size(deck: Deck) -> tuple[Size, tuple[Finding, ...]]:
    """Poker stands in for a faulty size, so that the cards' other faults are found too."""
    written = deck.settings.look.card_size
    if written is None:
        return POKER, ()
    try:
        return parse_size(written.text), ()
    except SizeError as error:
        return POKER, (Finding("bad-field", error.message, error.hint, written.place),)
