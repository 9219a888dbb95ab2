"""A short line that fits a rule, with a card that would be refused at each place."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s
from random import Random
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.characters.appearance import Appearance
from deckproof.rules.cardset import members
from deckproof.rules.judge import Judge

_LENGTH = 4
_ATTEMPTS = 6
_CANDIDATES = 3


class Step(NamedTuple):
    laid: Appearance | None
    refused: Appearance | None


def example(
    judge: Judge, appearances: Sequence[Appearance], seed: str, left_out: int = 0
) -> tuple[Step, ...]:
    """The fullest of a few seeded tries. It is a real line: no card comes twice in it."""
    dealer = _Dealer(judge, appearances, seed)
    best: tuple[Step, ...] = ()
    for _ in range(_ATTEMPTS):
        best = max(best, dealer.deal(left_out), key=_fullness)
        full = len(best) == _LENGTH and all(step.laid and step.refused for step in best[1:])
        if full or dealer.tired:
            break
    return best


def _fullness(steps: Sequence[Step]) -> int:
    return sum(2 * bool(step.laid) + bool(step.refused) for step in steps)


class _Dealer:
    def __init__(self, judge: Judge, appearances: Sequence[Appearance], seed: str) -> None:
        self._machine, self._read, self._appearances = judge.machine, judge.traits, appearances
        self._chance = Random(seed.encode(errors="replace"))
        self._picker = _picker_of(tuple([look.name for look in appearances]))
        self._work = 0
        self._shown = 0
        self._seen: set[tuple[str, str]] = set()

    @property
    def tired(self) -> bool:
        """A very costly predicate gets a shorter example."""
        return self._work > limits.EXAMPLE_STEPS

    def deal(self, left_out: int) -> tuple[Step, ...]:
        self._shown, self._seen = 0, set()
        state, unlaid = self._machine.start, ((1 << len(self._appearances)) - 1) & ~left_out
        steps: list[Step] = []
        while len(steps) < _LENGTH and unlaid and not self.tired:
            self._work += self._machine.cost(state)
            fitting = self._machine.fitting(state)
            picks = laid, _ = self._pick(fitting & unlaid), self._pick(~fitting & unlaid)
            steps.append(
                Step(*(None if card is None else self._appearances[card] for card in picks))
            )
            if laid is None:
                break
            state, unlaid = self._machine.after(state, laid), unlaid & ~(1 << laid)
        return tuple(steps)

    def _pick(self, cards: int) -> int | None:
        """Of a few of the cards, the one that shows most that is new."""
        if not cards:
            return None
        fresh = cards & ~self._shown or cards
        drawn = [self._picker.draw(fresh, self._chance.random()) for _ in range(_CANDIDATES)]
        card = max(drawn, key=lambda card: len(self._values(card) - self._seen))
        self._seen |= self._values(card)
        self._shown |= 1 << card
        return card

    def _values(self, card: int) -> set[tuple[str, str]]:
        marks = self._appearances[card].marks
        return {(mark.trait, mark.value) for mark in marks if mark.trait in self._read}


class _StablePicker:
    """Each name has a fixed spot on a ring. A draw takes the first card from a given spot on."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._spots = [_spot(name) for name in names]
        self._ring = sorted(range(len(names)), key=self._spots.__getitem__)

    def draw(self, cards: int, spot: float) -> int:
        """One of a set of cards that is not empty, for a `spot` from 0 to 1."""
        size = len(self._ring)
        if cards.bit_count() ** 2 < size:
            # Few cards are quicker to list than to come upon.
            return min(members(cards), key=lambda card: (self._spots[card] - spot) % 1)
        start = bisect_left(self._ring, spot, key=self._spots.__getitem__)
        onward = (self._ring[place] for place in range(start - size, start))
        return next(card for card in onward if cards >> card & 1)


_picker_of = lru_cache(maxsize=2)(_StablePicker)


def _spot(name: str) -> float:
    return int.from_bytes(blake2s(name.encode(errors="replace"), digest_size=6).digest()) / 2**48
