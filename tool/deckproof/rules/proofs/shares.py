"""How much of the deck fits as a line grows. Here each place takes any fitting card, even twice."""

from collections import Counter, defaultdict
from math import comb
from random import Random

from deckproof.rules.automaton.table import REFUSED, Table
from deckproof.rules.budget import Budget, OverBudget
from deckproof.rules.cardset import members
from deckproof.rules.judge import Judge

PLACES = 10
_MOST_LINES = 1_000

Spread = dict[int, float]
"""The chance of each number of fitting cards, over the ten places after the starter."""


def spread_of(judge: Judge, budget: Budget) -> Spread:
    return _exact(judge.table) if judge.table else _sampled(judge, budget)


def chance_of_none(wanted: int, cards: int, drawn: int) -> float:
    return comb(cards - wanted, drawn) / comb(cards, drawn)


def _exact(table: Table) -> Spread:
    sizes = [cards.bit_count() for cards in table.classes]
    exits: dict[int, Counter[int]] = {}
    spread: Spread = defaultdict(float)
    chances = {table.start: 1.0}
    for _ in range(PLACES):
        following: dict[int, float] = defaultdict(float)
        for state, chance in chances.items():
            if not (fitting := table.fitting(state).bit_count()):
                following[state] += chance
                continue
            if state not in exits:
                exits[state] = Counter()
                for size, after in zip(sizes, table.next[state], strict=True):
                    if after != REFUSED:
                        exits[state][after] += size
            for after, cards in exits[state].items():
                following[after] += chance * cards / fitting
        chances = following
        for state, chance in chances.items():
            spread[table.fitting(state).bit_count()] += chance / PLACES
    return dict(spread)


def _sampled(judge: Judge, budget: Budget) -> Spread:
    tree, chance, seen = judge.tree, Random(0), Counter[int]()
    for _ in range(_MOST_LINES):
        line, fitting, steps = tree.start, judge.starters, 0
        for _ in range(PLACES):
            if fitting:
                line = tree.after(line, chance.choice(members(fitting)))
                fitting = tree.fitting(line)
            steps += tree.cost(line) + len(judge.cast)
            seen[fitting.bit_count()] += 1
        try:
            budget.spend(steps)
        except OverBudget:
            break
    return {fitting: times / seen.total() for fitting, times in seen.items()}
