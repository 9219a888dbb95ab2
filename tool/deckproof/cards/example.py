"""A short line that fits a rule, with a card that would be refused at each place."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from deckproof.cards.figure import Figure

if TYPE_CHECKING:
    from deckproof.predicates.judge import Judge

LENGTH = 4
_ATTEMPTS = 4
_CANDIDATES = 4


class Step(NamedTuple):
    """Places in the deck's characters."""

    laid: int | None
    refused: int | None


def example(judge: Judge, figures: list[Figure], read: set[str], seed: str) -> list[Step]:
    """The fullest of a few seeded tries. It is a real line: no card comes twice in it."""
    chance = Random(seed)
    best: list[Step] = []
    for _ in range(_ATTEMPTS):
        steps = _walk(judge, figures, read, chance)
        best = max(best, steps, key=_fullness)
        if len(best) == LENGTH and all(None not in step for step in best[1:]):
            break
    return best


def _fullness(steps: list[Step]) -> int:
    return sum(2 * (step.laid is not None) + (step.refused is not None) for step in steps)


def _walk(judge: Judge, figures: list[Figure], read: set[str], chance: Random) -> list[Step]:
    line: tuple[int, ...] = ()
    steps: list[Step] = []
    unlaid = unshown = (1 << len(figures)) - 1
    seen: set[tuple[str, str]] = set()

    def looks(card: int) -> set[tuple[str, str]]:
        return {(mark.trait, mark.value) for mark in figures[card].marks if mark.trait in read}

    def pick(cards: int) -> int | None:
        """Of a few of the cards, the one that shows most that is new."""
        nonlocal unshown
        if not cards:
            return None
        drawn = [_any_of(cards & unshown or cards, chance) for _ in range(_CANDIDATES)]
        card = max(drawn, key=lambda card: len(looks(card) - seen))
        seen.update(looks(card))
        unshown &= ~(1 << card)
        return card

    while len(steps) < LENGTH and unlaid:
        fitting = judge.fitting(line)
        laid = pick(fitting & unlaid)
        steps.append(Step(laid, pick(~fitting & unlaid)))
        if laid is None:
            break
        line, unlaid = (*line, laid), unlaid & ~(1 << laid)
    return steps


def _any_of(cards: int, chance: Random) -> int:
    """The first card from a random place on, which costs the same in a deck of any size."""
    skipped = chance.randrange(cards.bit_length())
    rest = cards >> skipped
    return skipped + (rest & -rest).bit_length() - 1
