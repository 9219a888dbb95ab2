"""Seeded real lines, for a first try at a question and for rules that have no table."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from deckproof.rules.budget import Budget, OverBudget
from deckproof.rules.cardset import Line, grouped, members
from deckproof.rules.judge import Judge

_LENGTHS = (8, 8, 16, 40, 12, 100)
_PICK_STEPS = 60


def sampled_lines(
    judge: Judge, budget: Budget, lengths: tuple[int, ...] = _LENGTHS
) -> Iterator[tuple[Line, int]]:
    """Each start of each line, and the cards that it accepts, until the budget is spent."""
    machine, chance = judge.machine, Random(0)
    fields = sorted(judge.traits)
    yield (), judge.starters
    with suppress(OverBudget):
        for number in count():
            # Lines of like cards reach counts and runs that even chance seldom does.
            favoured = _alike(judge, fields, chance) if number % 3 == 2 and fields else 0
            line: Line = ()
            state, left, fitting = machine.start, judge.cast.everyone, judge.starters
            budget.spend(_PICK_STEPS + len(judge.cast))
            while fitting & left and len(line) < lengths[number % len(lengths)]:
                liked = fitting & left & favoured if chance.random() < 0.8 else 0
                card = chance.choice(members(liked or fitting & left))
                state, line, left = machine.after(state, card), (*line, card), left ^ 1 << card
                budget.spend(machine.cost(state) + _PICK_STEPS + len(judge.cast) // 3)
                fitting = machine.fitting(state)
                yield line, fitting


def _alike(judge: Judge, fields: list[str], chance: Random) -> int:
    field = chance.choice(fields)
    return chance.choice(list(grouped(card[field] for card in judge.cast.cards).values()))
