"""The cards that a deck prints, which for an expansion are not all that it is played with."""

from collections.abc import Mapping
from dataclasses import replace

from deckproof.cards.canvas import Card
from deckproof.cards.layout import Layout
from deckproof.cards.style import Style
from deckproof.content.model import Deck
from deckproof.kinds import Kind
from deckproof.rules.judge import Judge


def printed_cards(
    deck: Deck, style: Style, judges: Mapping[str, Judge], left_out: int = 0
) -> tuple[Card, ...]:
    """An expansion's own cards are shuffled in with the base's, so they take its backs."""
    if not deck.base_settings:
        return Layout(deck, style).cards(judges, left_out).value
    words = tuple(word for word in deck.words if (Kind.WORD, word.id) not in deck.base_cards)
    look = replace(deck.base_settings.look, card_size=deck.settings.look.card_size)
    fronts, backs = (
        Layout(replace(deck, words=words, settings=settings), style).cards(judges, left_out).value
        for settings in (deck.settings, replace(deck.base_settings, look=look))
    )
    base_backs = {card.kind: card.back for card in backs}
    return tuple(
        card._replace(back=base_backs[card.kind])
        for card in fronts
        if card.kind != Kind.CLUE and (card.kind, card.id) not in deck.base_cards
    )
