"""Lays cards in order under a rule, as at the table."""

from collections.abc import Iterable
from typing import NamedTuple

from deckproof.rules.budget import Budget
from deckproof.rules.cardset import Line
from deckproof.rules.judge import Judge


class Turn(NamedTuple):
    line: Line
    """As it stood before the card was tried."""
    card: int
    fits: bool

    @property
    def is_repeat(self) -> bool:
        """No card is laid twice, so a repeat never fits."""
        return self.card in self.line


class Laid(NamedTuple):
    turns: list[Turn]
    line: Line


def lay(judge: Judge, cards: Iterable[int], budget: Budget | None = None) -> Laid:
    """A card that does not fit stays out of the line. With a budget, it may raise `OverBudget`."""
    turns: list[Turn] = []
    line: Line = ()
    for card in cards:
        if budget:
            budget.spend(judge.tree.cost(line))
        turns.append(Turn(line, card, card not in line and judge.accepts(line, card)))
        line = (*line, card) if turns[-1].fits else line
    return Laid(turns, line)
