"""Measures difficulty with a learner that has never seen the rule cards.

It holds the simplest idea of `suggest`'s grammar that agrees with every verdict so far, and tests
it from both sides: a card that it thinks will fit, then one that it thinks will not.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, repeat, starmap
from random import Random
from statistics import fmean
from typing import TypeVar

from deckproof.engine import Deck
from deckproof.engine.parts import Rule
from deckproof.play.playtest.hypotheses import Hypotheses, Hypothesis, Verdict
from deckproof.play.playtest.rule_player import Suspect, every_suspect
from deckproof.rules.cardset import Line
from deckproof.rules.cast import cast_of
from deckproof.rules.suggest.patterns import Idea, ideas

MOST_PLAYS = 60
MOST_ATTEMPTS = 20
ATTEMPTS_BEFORE_GIVING_UP = 5
EXAM_LINES, EXAM_LENGTH, EXAM_CARDS = 4, 10, 20
MOST_PLAYS_BY_LEVEL = {"basic": 10, "medium": 15, "hard": MOST_PLAYS}

T = TypeVar("T")


@dataclass(frozen=True)
class Difficulty:
    plays: float
    """The mean until the learner's idea is right, counting an attempt that fails as the most."""
    level: str
    idea: str
    """What the learner took the rule to be, the first time that it was right."""


class Learner:
    def __init__(self, deck: Deck) -> None:
        visible = [trait for trait in deck.traits.values() if not trait.hidden]
        self._cast = cast_of(visible, deck.characters.values())
        by_cost = groupby(ideas(self._cast), key=lambda idea: idea.cost)
        self._equally_simple = [list(group) for _, group in by_cost]
        self._hypotheses: list[Hypotheses] = []

    def measure(self, rule: Rule, seeds: Sequence[int]) -> Difficulty | None:
        """None for a rule that the learner does not find."""
        (start,) = every_suspect([rule])
        attempts = (self._attempt(start, Random(seed)) for seed in seeds[:MOST_ATTEMPTS])
        first = list(islice(attempts, ATTEMPTS_BEFORE_GIVING_UP))
        if not (found := [idea for _, idea in first if idea]):
            return None
        plays = fmean(plays for plays, _ in [*first, *attempts])
        level = next(level for level, most in MOST_PLAYS_BY_LEVEL.items() if plays <= most)
        return Difficulty(plays, level, found[0].text)

    def _attempt(self, start: Suspect, chance: Random) -> tuple[int, Idea | None]:
        """How many cards the learner plays before it holds a right idea, and that idea."""
        ids = self._cast.ids
        starters = [card for card, name in enumerate(ids) if start[name] is not None]
        starter = _shuffled(starters, chance)[0]
        keeper = _Keeper(ids, start, starter)
        exam = _exam(_Keeper(ids, start, starter), chance)
        ranks = [_draws(len(group), chance) for group in self._equally_simple]
        standing = self._agreeing(keeper.verdicts, ranks)
        held = next(standing, None)
        for plays in range(MOST_PLAYS):
            if held is None:
                break
            if held.agrees(exam):
                return plays, held.idea
            cards = _shuffled(keeper.left, chance)
            hoped = plays % 2 == 0
            telling = (card for card in cards if held.expects(keeper.line, card) is hoped)
            keeper.judge(next(telling, cards[0]))
            if not held.agrees(keeper.verdicts):
                held = next(standing, None)
        return MOST_PLAYS, None

    def _agreeing(self, verdicts: list[Verdict], ranks: list[list[float]]) -> Iterator[Hypothesis]:
        """The ideas that agree with the verdicts as they then stand, the simplest first."""
        for number, group in enumerate(self._equally_simple):
            if number == len(self._hypotheses):
                self._hypotheses.append(Hypotheses(group, self._cast))
            yield from self._hypotheses[number].agreeing(verdicts, ranks[number])


class _Keeper:
    """Judges one card at a time, and goes back to the starter when no card is left that fits."""

    def __init__(self, ids: Sequence[str], start: Suspect, starter: int) -> None:
        self._ids, self._start, self._starter = ids, start, starter
        self.verdicts: list[Verdict] = []
        """The latest first, since it is the likeliest to rule an idea out."""
        self.start_again()

    def start_again(self) -> None:
        self.line: Line = ()
        self.left = list(range(len(self._ids)))
        self._state = self._start
        self._lay(self._starter)

    def fits(self, card: int) -> bool:
        return self._state[self._ids[card]] is not None

    def verdicts_on(self, cards: Sequence[int]) -> list[Verdict]:
        return [(self.line, card, self._state[self._ids[card]] is not None) for card in cards]

    def judge(self, card: int) -> None:
        self._lay(card)
        if not any(map(self.fits, self.left)):
            self.start_again()

    def _lay(self, card: int) -> None:
        self.verdicts[:0] = self.verdicts_on([card])
        if (state := self._state[self._ids[card]]) is not None:
            self._state, self.line = state, (*self.line, card)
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
            exam += keeper.verdicts_on(cards[:EXAM_CARDS])
            keeper.judge(next(filter(keeper.fits, cards), cards[0]))
    return exam


def _draws(count: int, chance: Random) -> list[float]:
    return list(starmap(chance.random, repeat((), count)))


def _shuffled(items: Sequence[T], chance: Random) -> list[T]:
    order = sorted(range(len(items)), key=_draws(len(items), chance).__getitem__)
    return [items[place] for place in order]
