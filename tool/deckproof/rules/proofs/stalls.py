"""How often a game reaches a line that no card left can follow, before any hand is empty.

The players know the rule. Each lays one card a turn, or trades in a hand that holds no play. Both
moves shrink a hand by one, so every game that does not stall takes the same number of turns.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from math import sqrt
from random import Random
from typing import NamedTuple

from deckproof import limits
from deckproof.engine.games import I_KNOW_SETUP
from deckproof.rules.automaton.table import REFUSED, Table
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import Line, mask
from deckproof.rules.judge import Judge, Machine

SEATS = 4
"""The Rule Keeper's is one of them."""
GAMES = 400
DEALT = I_KNOW_SETUP.dealt(SEATS)
TURNS = DEALT - (SEATS - 2)
"""Until the first player's hand is empty. No stall can have a longer line."""

_FEWEST_GAMES = 10
_DOUBT = 3
"""Standard errors that a share must lie under the threshold for the games to stop early."""
_TURN_STEPS = 15
_MOST_COUNTED_CELLS = 400


class Stalls(NamedTuple):
    share: float
    games: int
    """How many were played: 0 if counting shows that none can stall."""
    line: Line | None = None
    """The shortest line on which one of them stalled."""


def stalls(judge: Judge, pool: Pool | None = None, threshold: float = 0) -> Stalls | None:
    """With a `threshold`, the games stop once the share is clearly under it."""
    return stalls_of(judge.machine, judge.cast.ids, pool, threshold)


def stalls_of(
    machine: Machine, ids: Sequence[str], pool: Pool | None = None, threshold: float = 0
) -> Stalls | None:
    """None if no game can start, or if too few games fit the budget."""
    if len(ids) <= DEALT or not machine.fitting(machine.start):
        return None
    if isinstance(machine, Table) and _cannot_stall(machine):
        return Stalls(0, 0)
    # Cards are dealt by id, so that sorting the characters changes no result.
    cards = sorted(range(len(ids)), key=ids.__getitem__)
    budget, lines, games = Budget(limits.SEARCH_STEPS, pool or Pool()), list[Line](), 0
    with suppress(OverBudget):
        for line in islice(_games(machine, cards, budget), GAMES):
            games += 1
            lines += [line] if line else []
            doubt = _DOUBT * sqrt(threshold * (1 - threshold) / games)
            if games >= _FEWEST_GAMES and len(lines) / games < threshold - doubt:
                break
    if games < _FEWEST_GAMES:
        return None
    return Stalls(len(lines) / games, games, min(lines, key=len, default=None))


def _cannot_stall(table: Table) -> bool:
    """A stalled line holds every card that would fit next, and few lines can hold so many."""
    fitting = [table.fitting(state) for state in range(len(table.next))]
    scarce = {cards for cards in fitting if cards.bit_count() <= TURNS}
    if len(scarce) * len(table.next) * len(table.classes) > _MOST_COUNTED_CELLS:
        return False
    return not any(_may_use_up(cards, table) for cards in scarce)


def _may_use_up(cards: int, table: Table) -> bool:
    """Follows the most of `cards` that a line can hold in each state, if cards could repeat."""
    gains = [bool(members & cards) for members in table.classes]
    most = {table.start: 0}
    for _ in range(TURNS):
        longer: dict[int, int] = {}
        for state, held in most.items():
            for after, gain in zip(table.next[state], gains, strict=True):
                if after != REFUSED and longer.get(after, -1) < held + gain:
                    longer[after] = held + gain
        most = longer
        if any(
            held >= cards.bit_count() and table.fitting(at) == cards for at, held in most.items()
        ):
            return True
    return False


def _games(machine: Machine, cards: list[int], budget: Budget) -> Iterator[Line | None]:
    """For each game, the line on which it stalls, if it does."""
    chance, starters, everyone = Random(0).random, machine.fitting(machine.start), mask(cards)
    can_start = [card for card in cards if starters >> card & 1]

    def take(pile: list[int]) -> int:
        return pile.pop(int(chance() * len(pile)))

    while True:
        budget.spend(_TURN_STEPS * TURNS)
        line = [can_start[int(chance() * len(can_start))]]
        pile, discards = cards.copy(), list[int]()
        pile.remove(line[0])
        hands = [[take(pile) for _ in range(I_KNOW_SETUP.hand_size)] for _ in range(SEATS - 1)]
        state, left = machine.after(machine.start, line[0]), everyone ^ 1 << line[0]
        budget.spend(machine.cost(state))
        fitting = machine.fitting(state) & left
        for hand in islice(cycle(hands), TURNS):
            if not fitting:
                yield tuple(line)
                break
            if plays := [card for card in hand if fitting >> card & 1]:
                line.append(card := take(plays))
                hand.remove(card)
                state, left = machine.after(state, card), left ^ 1 << card
                budget.spend(machine.cost(state))
                fitting = machine.fitting(state) & left
                continue
            discards += hand
            wanted, hand[:] = len(hand) - 1, []
            while len(hand) < wanted:
                if not pile:
                    pile, discards = discards, []
                hand.append(take(pile))
        else:
            yield None
