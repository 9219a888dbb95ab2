"""A rule as a minimal automaton."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from deckproof import limits
from deckproof.rules.automaton.memories import Memory
from deckproof.rules.automaton.recall import Unbounded
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Budget, OverBudget
from deckproof.rules.cardset import Line, grouped, lowest

REFUSED = -1
Rows = Sequence[Sequence[int]]
State = tuple[Any, ...]


@dataclass(frozen=True)
class Table:
    """Numbered in one fixed way, so that tables are equal when their verdicts are."""

    class_of: tuple[int, ...]
    next: tuple[tuple[int, ...], ...]
    is_extended: bool = field(default=False, compare=False)
    """Whether it took the larger limit or compared counts. Its findings are then only warnings,
    since a deck of format 1 that has them must still pass."""
    start = 0

    @cached_property
    def classes(self) -> list[int]:
        return list(grouped(self.class_of).values())

    @cached_property
    def _fitting(self) -> list[int]:
        return [
            sum([cards for cards, to in zip(self.classes, row, strict=True) if to != REFUSED])
            for row in self.next
        ]

    def fitting(self, state: int) -> int:
        return self._fitting[state]

    def after(self, state: int, card: int) -> int:
        return self.next[state][self.class_of[card]]

    def cost(self, state: int) -> int:
        return 1


def tabulate(tree: TreeMachine, budget: Budget) -> Table | None:
    try:
        class_of, rows = _explored(tree, budget)
        is_extended = tree.recall.compares_counts or len(rows) > _most_states(len(rows[0]))
        return replace(_canonical(class_of, _minimal(rows, budget)), is_extended=is_extended)
    except (Unbounded, OverBudget):
        return None


def _most_states(classes: int) -> int:
    return min(limits.TABLE_STATES, limits.TABLE_CELLS // max(classes, 1))


def _explored(tree: TreeMachine, budget: Budget) -> tuple[list[int], Rows]:
    """Each state's verdicts are those of the first line that reaches it."""
    memories = tree.recall.memories()
    class_of = _numbered(zip(tree.card_marks, *(memory.marks for memory in memories), strict=True))
    cards = [lowest(members) for members in grouped(class_of).values()]
    moves = [[(memory.step, memory.marks[card]) for memory in memories] for card in cards]
    most_states = _most_states(len(cards))
    move_steps = 4 + sum(memory.steps for memory in memories)
    by_entry = None
    if any(memory.entries for memory in memories):
        by_entry = _by_entry(tree, memories, cards, budget)
        most_states = 2 * limits.TABLE_STATES
    start = tuple(memory.start for memory in memories)
    numbers = {start: 0}
    queue: list[tuple[State, Line]] = [(start, ())]
    rows = []
    for state, line in queue:
        if by_entry:
            fitting = by_entry(state, line)
            budget.spend(len(cards) * (2 + len(memories)) + fitting.bit_count() * move_steps)
        else:
            budget.spend(tree.cost(line) + len(cards) * move_steps)
            fitting = tree.fitting(line)
        row = []
        for card, move in zip(cards, moves, strict=True):
            if not fitting >> card & 1:
                row.append(REFUSED)
                continue
            after = tuple(
                [step(held, mark) for (step, mark), held in zip(move, state, strict=True)]
            )
            row.append(numbers.setdefault(after, len(queue)))
            if row[-1] == len(queue):
                queue.append((after, (*line, card)))
        if len(queue) > most_states:
            raise OverBudget
        rows.append(row)
    return class_of, rows


def _by_entry(
    tree: TreeMachine, memories: Sequence[Memory], cards: Sequence[int], budget: Budget
) -> Callable[[State, Line], int]:
    """Which of `cards` fit, where each reads just its own entry of a row, as in "no rank twice".

    Many states then look the same to one card, and its verdict is worked out once for them all.
    """
    entries = [
        [memory.entries[card] if memory.entries else None for memory in memories] for card in cards
    ]
    verdicts: dict[Hashable, int] = {}

    def fitting(state: State, line: Line) -> int:
        found = 0
        for card, own in zip(cards, entries, strict=True):
            pairs = zip(state, own, strict=True)
            seen = card, *[held if entry is None else held[entry] for held, entry in pairs]
            if seen not in verdicts:
                budget.spend(tree.cost(line) // len(cards))
                verdicts[seen] = tree.accepts(tree.cast.line(line), tree.cast.cards[card]) << card
            found |= verdicts[seen]
        return found

    return fitting


def _minimal(rows: Rows, budget: Budget) -> Rows:
    """Moore's method: split the states until those left together always agree."""
    blocks = [0] * len(rows)
    while True:
        budget.spend(len(rows) * (2 + len(rows[0]) // 4))
        block_of = [*blocks, REFUSED].__getitem__
        merged = [tuple(map(block_of, row)) for row in rows]
        finer = _numbered(zip(blocks, merged, strict=True))
        if finer == blocks:
            return list(dict(zip(blocks, merged, strict=True)).values())
        blocks = finer


def _canonical(class_of: list[int], rows: Rows) -> Table:
    """Join the classes that no state tells apart.

    States are already in the order of their first lines, shortest and then lowest cards first.
    """
    columns = list(zip(*rows, strict=True))
    joined = _numbered(columns)
    kept = list(dict.fromkeys(columns))
    return Table(tuple(joined[old] for old in class_of), tuple(zip(*kept, strict=True)) or ((),))


def _numbered(keys: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]
