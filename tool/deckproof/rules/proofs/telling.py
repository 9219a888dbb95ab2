"""Chooses the plays that take a rule's every branch, and tell it from its near misses."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from deckproof import limits
from deckproof.engine.errors import DeckError
from deckproof.engine.logic import evaluator
from deckproof.rules.automaton.table import REFUSED
from deckproof.rules.cardset import Line
from deckproof.rules.judge import Judge
from deckproof.rules.laying import Turn
from deckproof.rules.proofs.near_misses import near_misses
from deckproof.rules.proofs.picker import StablePicker

LENGTH = 4
"""A line has one card more only where that shows a branch."""

_ATTEMPTS = 8
_PATIENCE = 2
"""How many attempts in a row may do no better: twice as many while a branch is not shown."""
_CANDIDATES = 3
_MOST_CASES = 4
_BRANCH, _DETAIL, _FILLED, _EXTRA_CARD = 8, 3, 20, 7
"""What a line gains for each branch, detail and card that it shows, and loses for its length."""

_picker_of = lru_cache(maxsize=2)(StablePicker)


class Step(NamedTuple):
    """One place of a line: the card laid there, and one that would be refused there."""

    laid: int | None
    refused: int | None


class _Lesson(NamedTuple):
    verdict: Callable[..., Any]
    """A near miss's."""
    worth: int
    needs_fit: bool


def telling_line(
    judge: Judge, seed: str = "", left_out: int = 0, longest: int = LENGTH + 1, line: Line = ()
) -> tuple[Step, ...]:
    """A real line with no card of `left_out`. Given its `line`, it only adds the refused cards."""
    dealer = _Dealer(judge, seed, left_out, line)
    best, idle = dealer.deal(0, longest), 0
    for number in range(1, _ATTEMPTS):
        if dealer.is_tired or best.is_whole or idle >= _PATIENCE * (1 + best.lacks_branch):
            break
        attempt = dealer.deal(number, longest)
        best, idle = (attempt, 0) if attempt.score > best.score else (best, idle + 1)
    return best.steps


def telling_plays(judge: Judge, count: int = 4) -> list[Turn]:
    """Plays from one telling line, shortest first, with both verdicts if the rule has both."""
    steps = telling_line(judge)
    line = tuple(step.laid for step in steps if step.laid is not None)
    left = [
        Turn(line[:place], card, fits)
        for place, step in enumerate(steps)
        for card, fits in ((step.laid, True), (step.refused, False))
        if card is not None
    ]
    dealer, chosen = _Dealer(judge, "", 0, ()), list[Turn]()
    untaught = dealer.lessons

    def merit(turn: Turn) -> tuple[bool, int, bool]:
        is_new_verdict = all(other.fits != turn.fits for other in chosen)
        taught = dealer.taught(untaught, turn.line, turn.card)
        return is_new_verdict, sum(lesson.worth for lesson in taught), bool(turn.line)

    while left and len(chosen) < count:
        chosen.append(turn := max(left, key=merit))
        left.remove(turn)
        taught = dealer.taught(untaught, turn.line, turn.card)
        untaught = [lesson for lesson in untaught if lesson not in taught]
    return sorted(chosen, key=lambda turn: (len(turn.line), not turn.fits))


class _Attempt(NamedTuple):
    steps: tuple[Step, ...]
    score: int
    lacks_branch: bool
    is_whole: bool


class _Dealer:
    def __init__(self, judge: Judge, seed: str, left_out: int, line: Line) -> None:
        self._judge, self._cast, self._given = judge, judge.cast, line
        self._cards = judge.cast.everyone & ~left_out
        self._seed = seed
        self._picker = _picker_of(tuple([card.name for card in judge.cast.characters]))
        self._verdict = evaluator(judge.logic)
        self._likes = judge.cast.likes(judge.tree.expr)
        self._alike = dict(zip(dict.fromkeys(self._likes), judge.tree.classes, strict=True))
        self._fields = sorted(judge.traits)
        self._cases = _cases(judge)
        self._work = 0
        self.lessons = [
            _Lesson(evaluator(miss.logic), _BRANCH if miss.is_branch else _DETAIL, miss.needs_fit)
            for miss in near_misses(judge.tree.expr, judge.logic)
        ]

    @property
    def is_tired(self) -> bool:
        """A very costly predicate gets a plainer example, and then a shorter one."""
        return self._work > limits.EXAMPLE_STEPS

    def deal(self, number: int, longest: int) -> _Attempt:
        self._chance = Random(f"{self._seed}/{number}".encode(errors="replace"))
        machine, steps = self._judge.machine, list[Step]()
        state, unlaid, score = machine.start, self._cards, 0
        line: Line = ()
        self._untaught, self._shown = self.lessons, 0
        self._values: set[Hashable] = set()
        self._met: set[int] = set()
        length = len(self._given) or longest
        while len(steps) < length and unlaid and not (steps and self.is_tired):
            is_extra = len(steps) >= LENGTH and not self._given
            if is_extra and not self._lacks_branch():
                break
            self._work += machine.cost(state)
            fitting, lacking = machine.fitting(state), self._lacking()
            self._met |= {fitting} if line else set()
            wanted = 1 << self._given[len(line)] if self._given else fitting & unlaid
            onward = self._leading_on(state) if len(steps) + 1 < length else 0
            laid = self._pick(wanted, line, onward)
            step = Step(laid, self._pick(~fitting & unlaid, line))
            if is_extra and (laid is None or lacking - self._lacking() < _BRANCH):
                score += self._lacking() - lacking
                break
            steps.append(step)
            filled = 2 * (laid is not None) + (bool(line) and step.refused is not None)
            score += -_EXTRA_CARD if is_extra else _FILLED * filled
            if laid is None:
                break
            state, line, unlaid = machine.after(state, laid), (*line, laid), unlaid ^ 1 << laid
        lacks_branch = self._lacks_branch() or len(line) < min(length, LENGTH)
        is_whole = not (lacks_branch or self._untaught or steps[LENGTH:])
        return _Attempt(tuple(steps), score - self._lacking(), lacks_branch, is_whole)

    def taught(self, lessons: Sequence[_Lesson], line: Line, card: int) -> list[_Lesson]:
        """The near misses that this play rules out. A verdict that is unknown shows nothing."""
        laid, folded, found = self._cast.line(line), self._cast.cards[card], []
        self._work += self._judge.tree.expr.size * len(lessons) // 8
        if lessons and (fits := self._verdict(laid, folded)) is not None:
            # A near miss has not had its bounds checked.
            with suppress(ZeroDivisionError, DeckError):
                possible = lessons if fits else [one for one in lessons if not one.needs_fit]
                found += [one for one in possible if one.verdict(laid, folded) is (not fits)]
        return found

    def _lacking(self) -> int:
        unmet = len(self._cases - self._met)
        return sum([lesson.worth for lesson in self._untaught]) + _BRANCH * unmet

    def _lacks_branch(self) -> bool:
        is_branch = bool(self._untaught) and self._untaught[0].worth == _BRANCH
        return is_branch or not self._cases <= self._met

    def _leading_on(self, state: Any) -> int:
        """The cards after which a set of cards fits that has not yet been the one to fit."""
        if not (table := self._judge.table) or not self._cases - self._met:
            return 0
        pairs = zip(table.classes, table.next[state], strict=True)
        return sum([c for c, to in pairs if to != REFUSED and table.fitting(to) not in self._met])

    def _pick(self, cards: int, line: Line, onward: int = 0) -> int | None:
        """Of a few unlike cards, the one that rules out most, and then shows most that is new."""
        cards, options = cards & ~self._shown or cards, []
        spots = [self._chance.random() for _ in range(_CANDIDATES + 1)]
        for number, spot in enumerate(spots if self._lacks_branch() else spots[1:]):
            if not cards:
                break
            card = self._picker.pick(cards & (~onward if number % 2 else onward) or cards, spot)
            cards &= ~self._alike[self._likes[card]]
            taught = self.taught(self._untaught, line, card)
            values = {(field, self._cast.cards[card][field]) for field in self._fields}
            worth = sum([lesson.worth for lesson in taught]) + _BRANCH * (onward >> card & 1)
            merit = worth, len(values - self._values)
            options.append((merit, card, taught, values))
        if not options:
            return None
        _, card, taught, values = max(options, key=lambda option: option[0])
        if taught:
            self._untaught = [lesson for lesson in self._untaught if lesson not in taught]
        self._values |= values
        self._shown |= 1 << card
        return card


def _cases(judge: Judge) -> set[int]:
    """Each set of cards that fits after some line, if there are few. One line may show them all."""
    if not (table := judge.table):
        return set()
    reached = {state for row in table.next for state in row} - {REFUSED}
    cases = {table.fitting(state) for state in reached} - {0, judge.cast.everyone}
    moves = ((state, to) for state in reached for to in table.next[state] if to != REFUSED)
    can_change = any(table.fitting(state) != table.fitting(to) for state, to in moves)
    return cases if can_change and len(cases) <= _MOST_CASES else set()
