"""The deck's figures as charts: trait balance, fit share, and the rules most alike."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from statistics import median
from typing import NamedTuple

from deckproof.content.model import Character, Rule, Trait, TraitValue
from deckproof.kinds import LEVELS
from deckproof.pipeline import Review
from deckproof.rules.proofs.nearest import most_alike
from deckproof.studio.macros import macros

_MOST_BARS = 15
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
    values: Sequence[TraitValue] = (True, False) if trait.type == "flag" else trait.values
    if trait.type == "number":
        numbers = [value for value in held if isinstance(value, int)]
        ends = [*numbers, *(end for end in (trait.minimum, trait.maximum) if end is not None)]
        low, high = min(ends, default=0), max(ends, default=0)
        if high - low >= _MOST_BARS:
            return _histogram({number: held[number] for number in numbers})
        values = range(low, high + 1)
    return [
        Count(_label(value), held[value], trait.art[value].tint if value in trait.art else None)
        for value in values
    ]


def _histogram(held: Mapping[int, int]) -> list[Count]:
    """In bands of a round width."""
    low, high = min(held, default=0), max(held, default=0)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BARS)
    bands: Counter[int] = Counter()
    for number, characters in held.items():
        bands[number // width * width] += characters
    return [
        Count(f"{start} to {start + width - 1}" if width > 1 else str(start), bands[start], None)
        for start in range(low // width * width, high + 1, width)
    ]


def _label(value: TraitValue) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _shares(review: Review) -> Iterator[tuple[str, list[Share]]]:
    studies = review.proofs.studies
    for level in (*LEVELS, None):
        shares = [
            Share(
                rule, _rounded(studies[rule.id].fit_share), studies[rule.id].judge.table is not None
            )
            for rule in review.proofs.studied
            if rule.level == level
        ]
        if shares:
            yield level or "no level", sorted(shares, key=lambda each: -each.share)


def _rounded(share: float) -> float:
    """Python's `sum` is more exact from 3.12 on, which must not change what is printed."""
    return round(share, 9)
