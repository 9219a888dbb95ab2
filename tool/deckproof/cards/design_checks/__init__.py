"""What is wrong with a deck's own design, as its finished faces show."""

from collections.abc import Iterator, Mapping, Sequence

from deckproof.cards.design_checks.legibility import legibility_findings
from deckproof.cards.design_checks.secrets import marked_back
from deckproof.cards.design_checks.shown_traits import hidden_traits, nameless_cards
from deckproof.cards.templates.template import KindTemplates, Laid
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.kinds import Kind
from deckproof.rules.judge import Judge


def design_findings(
    deck: Deck, templates: KindTemplates, cards: Sequence[Laid], judges: Mapping[str, Judge]
) -> Iterator[Finding]:
    front, back = templates.front, templates.back
    if not cards:
        return
    if back.is_own:
        yield from marked_back(deck, templates.kind, cards)
    if front.is_own and front.is_sound:
        if templates.kind is Kind.CHARACTER:
            yield from hidden_traits(deck, templates, cards, judges)
        else:
            yield from nameless_cards(deck, templates, cards)
    # The deck's colours can make a built-in face hard to read too.
    if front.is_sound and (front.is_own or deck.templates.get("colours").fields):
        yield from legibility_findings(
            deck, templates.design, [(it.card, it.front) for it in cards]
        )
    if back.is_sound and (back.is_own or deck.templates.get("colours").fields):
        yield from legibility_findings(deck, templates.design, [(cards[0].card, cards[0].back)])
