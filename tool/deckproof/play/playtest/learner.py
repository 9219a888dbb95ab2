"""Measures difficulty with a learner that has never seen the rule cards.

It holds the simplest idea of `suggest`'s grammar that agrees with every verdict so far, and tests
it from both sides: a card that it thinks will fit, then one that it thinks will not.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from deckproof.engine import Deck
from deckproof.engine.logic import FoldedCard, acceptor
from deckproof.engine.parts import Rule
from deckproof.rules.cast import cast_of
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import PredicateError
from deckproof.rules.suggest.patterns import Idea, ideas

MOST_PLAYS = 60
MOST_ATTEMPTS = 20
ATTEMPTS_BEFORE_GIVING_UP = 5
EXAM_LINES, EXAM_LENGTH, EXAM_CARDS = 4, 10, 20
MOST_PLAYS_BY_LEVEL = {"basic": 10, "medium": 15, "hard": MOST_PLAYS}

T = TypeVar("T")
Line = tuple[FoldedCard, ...]
Hypothesis = Callable[[Line, FoldedCard], bool]


class Verdict(NamedTuple):
    line: Line
    card: FoldedCard
    fits: bool


@dataclass(frozen=True)
class Difficulty:
    plays: float
    """The mean until the learner's idea is right, counting an attempt that fails as the most."""
    level: str
    idea: str
    """What the learner took the rule to be, the first time that it was right."""


class Learner:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        visible = [trait for trait in deck.traits.values() if not trait.hidden]
        self._cast = cast_of(visible, deck.characters.values())
        self._ideas = ideas(self._cast)
        self._hypothesis = cache(self._compile)

    def measure(self, rule: Rule, seeds: Sequence[int]) -> Difficulty | None:
        """None for a rule that the learner does not find."""
        attempts = (self._attempt(rule, Random(seed)) for seed in seeds[:MOST_ATTEMPTS])
        first = list(islice(attempts, ATTEMPTS_BEFORE_GIVING_UP))
        if not (found := [idea for _, idea in first if idea]):
            return None
        plays = fmean(plays for plays, _ in [*first, *attempts])
        level = next(level for level, most in MOST_PLAYS_BY_LEVEL.items() if plays <= most)
        return Difficulty(plays, level, found[0].text)

    def _attempt(self, rule: Rule, chance: Random) -> tuple[int, Idea | None]:
        """How many cards the learner plays before it holds a right idea, and that idea."""
        starter = _shuffled(rule.fitting(rule.start, list(self._deck.characters)), chance)[0]
        keeper = _Keeper(self._deck, rule, starter)
        exam = _exam(_Keeper(self._deck, rule, starter), chance)
        mixed = _shuffled(range(len(self._ideas)), chance)
        standing = (
            idea
            for idea in sorted(mixed, key=lambda idea: self._ideas[idea].cost)
            if self._agrees(idea, keeper.verdicts)
        )
        idea = next(standing, None)
        for plays in range(MOST_PLAYS):
            if idea is None:
                break
            if self._agrees(idea, exam):
                return plays, self._ideas[idea]
            expects, cards = self._hypothesis(idea), _shuffled(keeper.left, chance)
            hoped = plays % 2 == 0
            telling = (card for card in cards if expects(keeper.line, keeper.folded(card)) is hoped)
            keeper.judge(next(telling, cards[0]))
            if not self._agrees(idea, keeper.verdicts):
                idea = next(standing, None)
        return MOST_PLAYS, None

    def _agrees(self, idea: int, verdicts: Sequence[Verdict]) -> bool:
        expects = self._hypothesis(idea)
        return all(expects(line, card) is fits for line, card, fits in reversed(verdicts))

    def _compile(self, idea: int) -> Hypothesis:
        try:
            return acceptor(compile_predicate(self._ideas[idea].predicate, self._cast).logic())
        except PredicateError:
            # Another tool's deck.json may name a trait in a way that no predicate can spell.
            return lambda line, card: False


class _Keeper:
    """Judges one card at a time, and goes back to the starter when no card is left that fits."""

    def __init__(self, deck: Deck, rule: Rule, starter: str) -> None:
        self._deck, self._rule, self._starter = deck, rule, starter
        self.verdicts: list[Verdict] = []
        self.start_again()

    def start_again(self) -> None:
        self.line: Line = ()
        self.left = list(self._deck.characters)
        self._state = self._rule.start
        self._lay(self._starter)

    def folded(self, card: str) -> FoldedCard:
        return self._deck.characters[card].folded

    def fits(self, card: str) -> bool:
        return self._rule.after(self._state, card) is not None

    def verdict_on(self, card: str) -> Verdict:
        return Verdict(self.line, self.folded(card), self.fits(card))

    def judge(self, card: str) -> None:
        self._lay(card)
        if not any(map(self.fits, self.left)):
            self.start_again()

    def _lay(self, card: str) -> None:
        self.verdicts.append(self.verdict_on(card))
        if (state := self._rule.after(self._state, card)) is not None:
            self._state, self.line = state, (*self.line, self.folded(card))
            self.left.remove(card)


def _exam(keeper: _Keeper, chance: Random) -> list[Verdict]:
    """Verdicts along lines from one starter, since a game has only one.

    After a red starter, "only red" is as right as "the same colour as before".
    """
    exam: list[Verdict] = []
    for _ in range(EXAM_LINES):
        keeper.start_again()
        for _ in range(EXAM_LENGTH):
            cards = _shuffled(keeper.left, chance)
            exam += map(keeper.verdict_on, cards[:EXAM_CARDS])
            keeper.judge(next(filter(keeper.fits, cards), cards[0]))
    return exam


def _shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())
