"""Recognises a running any, all, sum, min, max, last or count over the line."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from deckproof.engine.logic import evaluator
from deckproof.rules.automaton import memories
from deckproof.rules.automaton.memories import Memory
from deckproof.rules.automaton.needs import Need
from deckproof.rules.cast import exact
from deckproof.rules.expr import CARD, FLAG, LINE, Expr, Type, constant, variable
from deckproof.rules.ranges import Ranges

_REDUCERS = ("any", "all", "sum", "min", "max", "last", "len")
_MOST_STEPS = 200_000


@dataclass(frozen=True)
class Fold:
    reducer: str
    sequence: Expr
    loops: tuple[Expr, ...]
    """The generators that make `sequence` out of `cards`, outermost first."""
    cards: Expr
    """`line`, or a slice of it."""

    @property
    def bodies(self) -> list[Expr]:
        return [body for loop in self.loops for body in loop.args[1:]]

    def memory(self, need: Need, ranges: Ranges, likes: list[int]) -> Memory | None:
        """One running value for each way that things outside the fold, such as `card`, can be."""
        inner = {part.value for part in self.sequence.walk() if part.op == "each"}
        outside = dict.fromkeys(part for body in self.bodies for part in _outside(body, inner))
        choices = [ranges.of(part).values for part in outside]
        cases = [(*values, None) for values in choices if values is not None]
        steps = prod(map(len, cases)) * len(set(likes)) * self.sequence.size
        if len(cases) < len(choices) or steps > _MOST_STEPS:
            return None
        names = [f"outside{number}" for number in range(len(outside))]
        stand_ins = {
            part: Expr("var", part.type, value=name)
            for part, name in zip(outside, names, strict=True)
        }
        stand_ins[self.cards] = Expr("list", LINE.type, CARD)
        items_from = evaluator(self.sequence.rewritten(stand_ins.get).logic())
        settings = [dict(zip(names, case, strict=True)) for case in product(*cases)]

        def summary(place: int, setting: dict[str, Any]) -> Any:
            items = items_from((), ranges.cast.cards[place], **setting)
            if self.reducer == "last" and items:
                items = (place if self.sequence.type.holds_cards else exact(items[-1]),)
            return memories.summary(self.reducer, items)

        rows = {place: tuple(summary(place, one) for one in settings) for place in set(likes)}
        return memories.fold(self.reducer, [rows[place] for place in likes], need)


def as_fold(expr: Expr) -> Fold | None:
    if expr.op in _REDUCERS:
        return _fold(expr.op, expr.args[0])
    if expr.op == "index" and expr.args[1] == constant(-1):
        return _fold("last", expr.args[0])
    if expr.op == "in":
        wanted, items = expr.args
        is_wanted = Expr("eq", FLAG, variable("item", items), wanted)
        return _fold(
            "any", Expr("each", Type("list", FLAG), items, constant(True), is_wanted, value="item")
        )
    return None


def is_cut(expr: Expr) -> bool:
    return expr.op == "slice" and expr.args[0].op == "line"


def _fold(reducer: str, sequence: Expr) -> Fold | None:
    loops, cards = [], sequence
    while cards.op in ("each", "flatten"):
        loops += [cards] if cards.op == "each" else []
        cards = cards.args[0]
    is_over_line = cards.op == "line" or is_cut(cards)
    return Fold(reducer, sequence, tuple(loops), cards) if is_over_line else None


def _outside(expr: Expr, inner: set[str]) -> Iterator[Expr]:
    """The largest parts that vary, but not with the fold's own variables."""
    if any(source.op == "var" and source.value in inner for source in expr.sources):
        for part in expr.parts:
            yield from _outside(part, inner)
    elif expr.sources:
        yield expr
