"""Checks of the cards as a set."""

from collections.abc import Iterator

from deckproof.checks import check
from deckproof.content.model import Character, TraitValue
from deckproof.engine.games import I_KNOW_YOU_DONT, TO_ME
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import count, listed, quoted

_GAME_NAMES = {I_KNOW_YOU_DONT: "I Know…You Don't", TO_ME: "To Me!"}


@check
def twin_characters(proofs: Proofs) -> Iterator[Finding]:
    if "traits" in proofs.content.losses.kinds:
        return
    shown = [trait.id for trait in proofs.deck.traits if trait.is_printed]
    firsts: dict[tuple[TraitValue, ...], Character] = {}
    for card in proofs.deck.characters:
        twin = firsts.setdefault(tuple(card.traits[trait] for trait in shown), card)
        if twin is not card and "twin-characters" not in twin.allow:
            where = twin.place().seen_from(card.place())
            message = f"{quoted(card.name)} shows the same traits as {quoted(twin.name)} at {where}"
            yield card.finding("twin-characters", "", message, "change a trait of one of them")


@check
def few_cards(proofs: Proofs) -> Iterator[Finding]:
    deck, content = proofs.deck, proofs.content
    for game, name in _GAME_NAMES.items():
        held = {kind: len(deck.entries(kind)) for kind in WRITTEN_KINDS if kind.game == game}
        short = [kind for kind, have in held.items() if have < kind.usual_count]
        if short and any(held.values()) and content.losses.kinds.isdisjoint(held):
            has = listed(f"{held[k]} of its {count(k.usual_count, k.noun)}" for k in short)
            hint = "add more, or put `allow: [few-cards]` under `deck`"
            if deck.characters and Kind.RULE in short:
                hint += "; `deckproof suggest` writes rules"
            first = next(kind for kind in (*short, *held) if held[kind])
            yield Finding("few-cards", f"{name} has only {has}", hint, content.sections[first])
