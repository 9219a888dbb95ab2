"""A short line that fits a rule, with a card that would be refused at each place."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.characters.figure import Figure
from deckproof.cards.rules.lottery import lottery_of
from deckproof.rules.judge import Judge

_LENGTH = 4
_ATTEMPTS = 6
_CANDIDATES = 3


class Step(NamedTuple):
    laid: Figure | None
    refused: Figure | None


def example(
    judge: Judge, figures: Sequence[Figure], seed: str, left_out: int = 0
) -> tuple[Step, ...]:
    """The fullest of a few seeded tries. It is a real line: no card comes twice in it."""
    dealer = _Dealer(judge, figures, seed)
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
    def __init__(self, judge: Judge, figures: Sequence[Figure], seed: str) -> None:
        self._machine, self._read, self._figures = judge.machine, judge.traits, figures
        self._chance = Random(seed.encode(errors="replace"))
        self._lottery = lottery_of(tuple([figure.name for figure in figures]))
        self._work = 0
        self._shown = 0
        self._seen: set[tuple[str, str]] = set()

    @property
    def tired(self) -> bool:
        """A very costly predicate gets a shorter example."""
        return self._work > limits.EXAMPLE_STEPS

    def deal(self, left_out: int) -> tuple[Step, ...]:
        self._shown, self._seen = 0, set()
        state, unlaid = self._machine.start, ((1 << len(self._figures)) - 1) & ~left_out
        steps: list[Step] = []
        while len(steps) < _LENGTH and unlaid and not self.tired:
            self._work += self._machine.cost(state)
            fitting = self._machine.fitting(state)
            picks = laid, _ = self._pick(fitting & unlaid), self._pick(~fitting & unlaid)
            steps.append(Step(*(None if card is None else self._figures[card] for card in picks)))
            if laid is None:
                break
            state, unlaid = self._machine.after(state, laid), unlaid & ~(1 << laid)
        return tuple(steps)

    def _pick(self, cards: int) -> int | None:
        """Of a few of the cards, the one that shows most that is new."""
        if not cards:
            return None
        fresh = cards & ~self._shown or cards
        drawn = [self._lottery.draw(fresh, self._chance.random()) for _ in range(_CANDIDATES)]
        card = max(drawn, key=lambda card: len(self._looks(card) - self._seen))
        self._seen |= self._looks(card)
        self._shown |= 1 << card
        return card

    def _looks(self, card: int) -> set[tuple[str, str]]:
        marks = self._figures[card].marks
        return {(mark.trait, mark.value) for mark in marks if mark.trait in self._read}
