"""Finds a shortest real line after which cards remain and none of them fits."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from deckproof import limits
from deckproof.rules.automaton.table import REFUSED, Table
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import Line, lowest, mask
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.samples import sampled_lines
from deckproof.rules.proofs.search import MOVE_STEPS

_TREE_STEPS = limits.SAMPLE_STEPS // 2
"""Short lines in order, and then seeded ones, share the budget of one run."""


class DeadEnd(NamedTuple):
    line: Line | None
    settled: bool


def dead_end(judge: Judge, longest: int, pool: Pool) -> DeadEnd:
    longest = min(longest, len(judge.cast) - 1)
    with suppress(OverBudget):
        if judge.table:
            return DeadEnd(_in_table(judge.table, longest, Budget(limits.SEARCH_STEPS, pool)), True)
        return DeadEnd(_in_tree(judge, longest, Budget(_TREE_STEPS, pool)), True)
    return DeadEnd(_in_samples(judge, longest, Budget(_TREE_STEPS, pool)), False)


def _in_table(table: Table, longest: int, budget: Budget) -> Line | None:
    """A dead end's line holds every card that would fit, so only states with few can be one."""
    if all(table.fitting(state).bit_count() > longest for state in range(len(table.next))):
        return None
    states = {table.start}
    for length in range(1, longest + 1):
        budget.spend(len(states) * len(table.classes))
        states = {after for state in states for after in table.next[state]} - {REFUSED}
        for needed in sorted({table.fitting(state) for state in states}):
            if needed.bit_count() <= length and (line := _using_up(needed, length, table, budget)):
                return line
    return None


def _using_up(needed: int, length: int, table: Table, budget: Budget) -> Line | None:
    """A line of `length` cards that holds all of `needed`, after which just those cards fit."""

    def moves(state: int, cards: int) -> list[tuple[int, int]]:
        budget.spend(MOVE_STEPS * len(table.classes))
        pairs = zip(table.classes, table.next[state], strict=True)
        return [
            (lowest(free), to)
            for members, to in pairs
            if to != REFUSED and (free := members & cards)
        ]

    @cache
    def is_hopeful(state: int, steps: int, missing: int) -> bool:
        """As `extended`, but the cards outside `needed` may repeat, which makes it quick."""
        if not steps or missing.bit_count() > steps:
            return not missing and table.fitting(state) == needed
        cards = missing if missing.bit_count() == steps else missing | ~needed
        return any(
            is_hopeful(to, steps - 1, missing & ~(1 << card)) for card, to in moves(state, cards)
        )

    def extended(state: int, line: Line, laid: int) -> Line | None:
        if not is_hopeful(state, length - len(line), needed & ~laid):
            return None
        if len(line) == length:
            return line
        tries = (extended(to, (*line, card), laid | 1 << card) for card, to in moves(state, ~laid))
        return next(filter(None, tries), None)

    return extended(table.start, (), 0)


def _in_tree(judge: Judge, longest: int, budget: Budget) -> Line | None:
    tree = judge.tree
    queue = [tree.start]
    for line in queue:
        budget.spend(tree.cost(line) + MOVE_STEPS * len(tree.classes))
        playable = tree.fitting(line) & ~mask(line)
        if line and not playable:
            return line
        if len(line) < longest:
            queue += [
                (*line, lowest(cards & playable)) for cards in tree.classes if cards & playable
            ]
    return None


def _in_samples(judge: Judge, longest: int, budget: Budget) -> Line | None:
    samples = sampled_lines(judge, budget, lengths=(longest,))
    found = (line for line, fitting in samples if line and not fitting & ~mask(line))
    return min(found, key=len, default=None)
