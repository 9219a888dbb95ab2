"""Deals ideas in an order that keeps the chosen ones varied."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from deckproof.rules.suggest.patterns import Idea

_LUCK = 2.5
"""How far chance may move an idea past cheaper ones of its pile, in points of cost."""


class Variety:
    """Ideas lie in piles by kind, level and family. The next comes from the least used."""

    def __init__(self, ideas: Iterable[Idea], chance: Random) -> None:
        piles: dict[tuple[str, str, str], list[Idea]] = defaultdict(list)
        for idea in sorted(ideas, key=lambda idea: -idea.cost - _LUCK * chance.random()):
            piles[_marks(idea)].append(idea)
        self._piles = {marks: piles[marks] for marks in chance.sample(sorted(piles), len(piles))}
        self._used = Counter[str]()

    def __iter__(self) -> Iterator[Idea]:
        while self._piles:
            marks = min(self._piles, key=lambda marks: [self._used[mark] for mark in marks])
            pile = self._piles.pop(marks)
            if len(pile) > 1:
                self._piles[marks] = pile
            yield pile.pop()

    def note_chosen(self, idea: Idea) -> None:
        self._used.update(_marks(idea))


def _marks(idea: Idea) -> tuple[str, str, str]:
    return idea.kind, idea.level, idea.family
