"""A compiled predicate, as every later stage uses it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from deckproof import limits
from deckproof.engine.logic import Tree
from deckproof.rules.automaton.table import Table, tabulate
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.compiling import compile_predicate


class Machine(Protocol):
    """A rule that is fed accepted cards one at a time."""

    @property
    def start(self) -> Any: ...

    @property
    def classes(self) -> Sequence[int]:
        """Sets of cards that can stand in for one another."""

    def fitting(self, state: Any, /) -> int:
        """The cards that the predicate accepts, whether or not they are in the line already."""

    def after(self, state: Any, card: int, /) -> Any: ...

    def cost(self, state: Any, /) -> int:
        """The steps that `fitting` takes."""


@dataclass(frozen=True, eq=False)
class Judge:
    tree: TreeMachine
    table: Table | None

    @staticmethod
    def of(tree: TreeMachine, pool: Pool) -> "Judge":
        return Judge(tree, tabulate(tree, Budget(limits.TABLE_STEPS, pool)))

    @property
    def logic(self) -> Tree:
        return self.tree.logic

    @property
    def cast(self) -> Cast:
        return self.tree.cast

    @cached_property
    def traits(self) -> frozenset[str]:
        """What a player must see of the cards: stated traits, and perhaps `name`."""
        return self.cast.stated(fields_read(self.tree.expr))

    @property
    def machine(self) -> Machine:
        return self.table or self.tree

    @cached_property
    def starters(self) -> int:
        """The cards that the predicate accepts on the empty line."""
        return self.machine.fitting(self.machine.start)

    def fitting(self, line: Line) -> int:
        """The cards that the predicate accepts after any line, even one that it would refuse."""
        return self.tree.fitting(line)

    def accepts(self, line: Line, card: int) -> bool:
        return self.tree.accepts(self.cast.line(line), self.cast.cards[card])


def judge_for(predicate: str, cast: Cast) -> Judge:
    """Raises `PredicateError`."""
    return Judge.of(TreeMachine(compile_predicate(predicate, cast), cast), Pool())
