"""Finds a play that a rule refuses, or a play on which two rules differ."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from deckproof import limits
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import grouped, lowest, mask
from deckproof.rules.judge import Judge, Machine
from deckproof.rules.proofs.samples import sampled_lines
from deckproof.rules.proofs.search import Outcome, Play, Question, answer

_EMPTY_LINE = object()

Telling = Callable[[int, int, bool], int]
"""The cards that count as a difference, from what each rule accepts and whether to start."""


def any_difference(ours: int, theirs: int, is_start: bool) -> int:
    return ours ^ theirs


def only_ours(ours: int, theirs: int, is_start: bool) -> int:
    return ours & ~theirs


def seen_in_play(ours: int, theirs: int, is_start: bool) -> int:
    """With our rule as the secret, no player sees a card refused as the starter."""
    return ours & ~theirs if is_start else ours ^ theirs


def refusal(judge: Judge, pool: Pool) -> Outcome:
    """A card that the rule refuses after the starter."""
    machine, everyone = judge.machine, judge.cast.everyone

    def inner(state: Any) -> Any:
        return machine.start if state is _EMPTY_LINE else state

    def look(state: Any) -> tuple[int, int]:
        fitting = machine.fitting(inner(state))
        return fitting, 0 if state is _EMPTY_LINE else everyone ^ fitting

    question = Question(
        _EMPTY_LINE,
        machine.classes,
        look,
        lambda state, card: machine.after(inner(state), card),
        lambda state: machine.cost(inner(state)),
    )
    if judge.table:
        outcome = answer(question, Budget(limits.SEARCH_STEPS, pool))
        if outcome.settled:
            return outcome
    for line, fitting in sampled_lines(judge, Budget(limits.SAMPLE_STEPS, pool)):
        if line and (refused := everyone & ~fitting & ~mask(line)):
            return Outcome(Play(line, lowest(refused)))
    return _unproved(question, pool)


def difference(
    one: Judge, other: Judge, pool: Pool, telling: Telling = any_difference, shortest: bool = False
) -> Outcome:
    """A line that both rules accept, and a card on which they differ."""
    if one.table and one.table == other.table:
        return Outcome(None)
    question = _question(one, other, telling)
    if one.table and other.table:
        outcome = answer(question, Budget(limits.SEARCH_STEPS, pool), shortest)
        if outcome.settled or outcome.witness:
            return outcome
    if shortest and (outcome := _unproved(question, pool)).witness:
        return outcome
    if witness := sampled_difference(one, other, Budget(limits.SAMPLE_STEPS, pool), telling):
        return Outcome(witness)
    return Outcome(None, settled=False) if shortest else _unproved(question, pool)


def sampled_difference(
    one: Judge,
    other: Judge,
    budget: Budget,
    telling: Telling = any_difference,
    most: int | None = None,
) -> Play | None:
    is_shared = True
    with suppress(OverBudget):
        for line, fitting in islice(sampled_lines(one, budget), most):
            budget.spend(other.tree.cost(line))
            if line:
                is_shared = (is_shared or len(line) == 1) and other.accepts(line[:-1], line[-1])
            if is_shared and (
                cards := telling(fitting, other.fitting(line), not line) & ~mask(line)
            ):
                return Play(line, lowest(cards))
    return None


def _unproved(question: Question, pool: Pool) -> Outcome:
    """Short lines, tried in order. Only a table's verdicts count as proved."""
    witness = answer(question, Budget(limits.SAMPLE_STEPS, pool)).witness
    return Outcome(witness, settled=bool(witness))


def _question(one: Judge, other: Judge, telling: Telling) -> Question:
    left, right = one.machine, other.machine

    def look(state: tuple[Any, Any, bool]) -> tuple[int, int]:
        fitting, other_fitting = left.fitting(state[0]), right.fitting(state[1])
        return fitting & other_fitting, telling(fitting, other_fitting, state[2])

    return Question(
        (left.start, right.start, True),
        _joint_classes(left, right, len(one.cast)),
        look,
        lambda state, card: (left.after(state[0], card), right.after(state[1], card), False),
        lambda state: left.cost(state[0]) + right.cost(state[1]),
    )


def _joint_classes(left: Machine, right: Machine, cards: int) -> list[int]:
    if max(len(left.classes), len(right.classes)) == cards:
        return list(grouped(range(cards)).values())
    return [both for ours in left.classes for theirs in right.classes if (both := ours & theirs)]
