"""Checks of the cards as a set."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.content.model import Character, TraitValue
from deckproof.engine.games import I_KNOW_FIGURES, TO_ME_FIGURES
from deckproof.findings import Finding
from deckproof.wording import count, listed, quoted


@check("twin-characters", "warning")
def twin_characters(case: Case) -> Iterator[Finding]:
    """Two characters show the same traits.

    Only a rule about names can treat them differently, so a player learns nothing new from the
    second. Change a trait of one. A hidden trait does not count, since players cannot see it.
    """
    if "traits" in case.content.losses.kinds:
        return
    shown = [trait.id for trait in case.deck.traits if not trait.hidden]
    firsts: dict[tuple[TraitValue, ...], Character] = {}
    for card in case.deck.characters:
        twin = firsts.setdefault(tuple(card.traits[trait] for trait in shown), card)
        if twin is not card and "twin-characters" not in twin.allow:
            where = twin.place().seen_from(card.place())
            message = f"{quoted(card.name)} shows the same traits as {quoted(twin.name)} at {where}"
            yield card.finding("twin-characters", "", message, "change a trait of one of them")


@check("few-cards", "warning")
def few_cards(case: Case) -> Iterator[Finding]:
    """A game has some cards, but fewer than its rulebook counts on.

    I Know…You Don't comes with 72 characters and 60 rules, and To Me! with 100 words. A smaller
    deck still prints, but it may not deal a full table, and players soon know it by heart.
    """
    deck, content = case.deck, case.content
    games = {
        "I Know…You Don't": (
            ("character", len(deck.characters), I_KNOW_FIGURES.character_cards),
            ("rule", len(deck.rules), I_KNOW_FIGURES.rule_cards),
        ),
        "To Me!": (("word", len(deck.words), TO_ME_FIGURES.word_cards),),
    }
    for game, kinds in games.items():
        is_certain = not any(f"{kind}s" in content.losses.kinds for kind, _, _ in kinds)
        short = [(kind, have, wanted) for kind, have, wanted in kinds if have < wanted]
        if is_certain and short and any(have for _, have, _ in kinds):
            has = listed(f"{have} of its {count(wanted, kind)}" for kind, have, wanted in short)
            hint = "add more, or put `allow: [few-cards]` under `deck`"
            if deck.characters and any(kind == "rule" for kind, _, _ in short):
                hint += "; `deckproof suggest` writes rules"
            kind = next(kind for kind, have, _ in (*short, *kinds) if have)
            yield Finding("few-cards", f"{game} has only {has}", hint, content.sections[f"{kind}s"])
