"""Looks for a real line, and one more card, that make a point about one or two rules."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from deckproof.rules.budget import Budget, OverBudget
from deckproof.rules.cardset import Line, lowest

MOVE_STEPS = 8


class Play(NamedTuple):
    line: Line
    card: int


class Outcome(NamedTuple):
    witness: Play | None
    settled: bool = True
    """With no witness: whether there is shown to be none."""


class Question(NamedTuple):
    start: Hashable
    classes: Sequence[int]
    """Sets of cards that can stand in for one another."""
    look: Callable[[Any], tuple[int, int]]
    """For a state, the cards that may be laid, and the cards that would make the point."""
    after: Callable[[Any, int], Hashable]
    cost: Callable[[Any], int]


def answer(question: Question, budget: Budget, shortest: bool = False) -> Outcome:
    """Quick ways first: most questions have an easy witness, or an easy proof that none exists."""
    witness = None
    try:
        witness = _explore(question, budget, every_way=False)
        if witness and not shortest:
            return Outcome(witness)
        if not witness and _always_laid_already(question, budget):
            return Outcome(None)
        return Outcome(_explore(question, budget, every_way=True))
    except OverBudget:
        return Outcome(witness, settled=False)


def _explore(question: Question, budget: Budget, every_way: bool) -> Play | None:
    """Breadth first. To be complete it must reach a state again with other cards left over."""
    ways: dict[Hashable, list[int]] = {question.start: [0]}
    queue: list[tuple[Hashable, Line, int]] = [(question.start, (), 0)]
    for state, line, laid in queue:
        budget.spend(question.cost(state) + MOVE_STEPS * len(question.classes))
        playable, telling = question.look(state)
        if telling & ~laid:
            return Play(line, lowest(telling & ~laid))
        for cards in _by_class(question, playable & ~laid):
            card = lowest(cards)
            after, now_laid = question.after(state, card), laid | 1 << card
            earlier = ways.setdefault(after, [])
            if earlier and not every_way:
                continue
            budget.spend(len(earlier))
            if not any(other & now_laid == other for other in earlier):
                earlier.append(now_laid)
                queue.append((after, (*line, card), now_laid))
    return None


def _always_laid_already(question: Question, budget: Budget) -> bool:
    """Whether each card that would make the point is in every line that gives it the chance."""
    certain: dict[Hashable, int] = {question.start: 0}
    pending = {question.start: None}
    while pending:
        state, _ = pending.popitem()
        budget.spend(question.cost(state) + MOVE_STEPS * len(question.classes))
        laid = certain[state]
        playable, telling = question.look(state)
        if telling & ~laid:
            return False
        for cards in _by_class(question, playable & ~laid):
            after = question.after(state, lowest(cards))
            now_laid = laid | cards if cards.bit_count() == 1 else laid
            common = certain.get(after, now_laid) & now_laid
            if certain.get(after) != common:
                certain[after], pending[after] = common, None
    return True


def _by_class(question: Question, cards: int) -> Iterable[int]:
    return [part for members in question.classes if (part := members & cards)]
