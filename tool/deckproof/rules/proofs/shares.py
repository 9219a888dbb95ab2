"""How much of the deck fits as a line grows. Here each place takes any fitting card, even twice."""

from collections import Counter, defaultdict
from contextlib import suppress
from math import comb, fsum, sqrt
from random import Random

from deckproof.rules.automaton.table import REFUSED, Table
from deckproof.rules.budget import Budget, OverBudget
from deckproof.rules.cardset import Line, mask, members
from deckproof.rules.expr import LINE
from deckproof.rules.judge import Judge

PLACES = 10
_MOST_LINES = 1_000
_REAL_LINES = 30

Spread = dict[int, float]
"""The chance of each number of fitting cards, over the ten places after the starter."""


def spread_of(judge: Judge, budget: Budget) -> Spread:
    return _exact(judge.table) if judge.table else _sampled(judge, budget)


def real_share(judge: Judge, budget: Budget) -> float:
    """A low estimate of the fit share on real lines, where no card counts against the rule
    just for being in the line already."""
    chance, shares = Random(0), list[float]()
    with suppress(OverBudget):
        for _ in range(_REAL_LINES):
            line: Line = ()
            playable, total = judge.starters, 0
            while playable and len(line) < PLACES:
                line = (*line, chance.choice(members(playable)))
                budget.spend(judge.tree.cost(line) * (1 + len(line)))
                fitting = judge.fitting(line)
                playable = fitting & ~mask(line)
                total += (fitting | _refused_as_repeats(judge, line, playable)).bit_count()
            shares.append(total / PLACES / len(judge.cast))
    if len(shares) < 2:
        return 0
    mean = fsum(shares) / len(shares)
    return mean - 2 * sqrt(fsum((share - mean) ** 2 for share in shares)) / (len(shares) - 1)


def _refused_as_repeats(judge: Judge, line: Line, playable: int) -> int:
    """The line's cards that would fit, with no other verdict changed, had they not been laid."""
    if LINE not in judge.tree.expr.sources or not playable:
        return 0
    left = ~mask(line)
    without = {card: judge.fitting(line[:at] + line[at + 1 :]) for at, card in enumerate(line)}
    return mask(
        card for card, fits in without.items() if fits >> card & 1 and fits & left == playable
    )


def chance_of_none(wanted: int, cards: int, drawn: int) -> float:
    return comb(cards - wanted, drawn) / comb(cards, drawn)


def _exact(table: Table) -> Spread:
    sizes = [cards.bit_count() for cards in table.classes]
    counts = [table.fitting(state).bit_count() for state in range(len(table.next))]
    exits: dict[int, dict[int, int]] = {}
    spread: Spread = defaultdict(float)
    chances = {table.start: 1.0}
    for _ in range(PLACES):
        following: dict[int, float] = defaultdict(float)
        for state, chance in chances.items():
            if not (fitting := counts[state]):
                following[state] += chance
                continue
            if state not in exits:
                ways = exits[state] = {}
                for size, after in zip(sizes, table.next[state], strict=True):
                    if after != REFUSED:
                        ways[after] = ways.get(after, 0) + size
            for after, cards in exits[state].items():
                following[after] += chance * cards / fitting
        chances = following
        for state, chance in chances.items():
            spread[counts[state]] += chance / PLACES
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
