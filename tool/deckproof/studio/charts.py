"""The deck's figures as charts: trait balance, fit share, and the rules most alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from deckproof.content.model import Character, Rule, Trait, TraitValue
from deckproof.kinds import LEVELS
from deckproof.pipeline import Review
from deckproof.rules.proofs.nearest import most_alike
from deckproof.studio.macros import macros

_MOST_NUMBERS = 30
"""A wider range shows only the numbers that some character has."""
_PAIRS = 10


class Count(NamedTuple):
    label: str
    characters: int
    tint: str | None


class Share(NamedTuple):
    rule: Rule
    share: float
    is_exact: bool


def charts(review: Review, has_bench: bool) -> dict[str, Sequence[str]]:
    deck, draw = review.deck, macros("charts")
    balances = [(trait, _counts(trait, deck.characters)) for trait in deck.traits]
    rules = {rule.id: rule for rule in review.proofs.studied if deck.characters}
    pairs = most_alike({rule: review.judges[rule] for rule in rules}, _PAIRS)
    return {
        "balance": [draw.balance(*balance) for balance in balances if deck.characters],
        "shares": [
            draw.shares(
                level,
                shares,
                median(each.share for each in shares),
                deck.settings.thresholds,
                has_bench,
            )
            for level, shares in _shares(review)
        ],
        "alike": [draw.alike(pairs, rules, has_bench)] if pairs else [],
    }


def _counts(trait: Trait, characters: Sequence[Character]) -> list[Count]:
    held = trait.tally(characters)
    return [
        Count(_label(value), held[value], trait.art[value].tint if value in trait.art else None)
        for value in _values(trait, held)
    ]


def _values(trait: Trait, held: Counter[TraitValue]) -> Sequence[TraitValue]:
    if trait.type == "flag":
        return (True, False)
    if trait.type != "number":
        return trait.values
    numbers = sorted(value for value in held if isinstance(value, int))
    ends = [*numbers, *(end for end in (trait.minimum, trait.maximum) if end is not None)]
    every = range(min(ends, default=0), max(ends, default=0) + 1)
    return every if len(every) <= _MOST_NUMBERS else numbers


def _label(value: TraitValue) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _shares(review: Review) -> Iterator[tuple[str, list[Share]]]:
    studies = review.proofs.studies
    for level in (*LEVELS, None):
        shares = [
            Share(rule, studies[rule.id].fit_share, studies[rule.id].judge.table is not None)
            for rule in review.proofs.studied
            if rule.level == level
        ]
        if shares:
            yield level or "no level", sorted(shares, key=lambda each: -round(each.share, 6))
