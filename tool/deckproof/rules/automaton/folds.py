"""Recognises a running any, all, sum, min, max, last or count over the line."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

from deckproof.engine.logic import evaluator
from deckproof.rules.automaton import memories
from deckproof.rules.automaton.memories import Memory
from deckproof.rules.automaton.needs import Need
from deckproof.rules.cast import exact
from deckproof.rules.expr import (
    A_CARD,
    CARD,
    FLAG,
    LATER_PLACES,
    LINE,
    NUMBER,
    Expr,
    Type,
    constant,
    joined_parts,
    variable,
)
from deckproof.rules.ranges import Ranges

_REDUCERS = ("any", "all", "sum", "min", "max", "last", "len")
_MOST_STEPS = 200_000
_EARLIER = variable("earlier", LINE)


class Fold(NamedTuple):
    reducer: str
    sequence: Expr
    loops: tuple[Expr, ...]
    """The generators that make `sequence` out of `cards`, outermost first."""
    cards: Expr
    """`line`, or a slice of it."""
    over_pairs: bool = False
    """Whether it skips the starter, and reads the card before each other one as `earlier`."""

    @property
    def bodies(self) -> list[Expr]:
        return [body for loop in self.loops for body in loop.args[1:]]

    def memory(self, need: Need, ranges: Ranges, likes: list[int]) -> Memory | None:
        """One running value for each way that things outside the fold, such as `card`, can be."""
        inner = {part.value for part in self.sequence.walk() if part.op == "each"}
        inner.add(_EARLIER.value)
        outside = dict.fromkeys(part for body in self.bodies for part in _outside(body, inner))
        choices = [ranges.of(part).values for part in outside]
        cases = [(*values, None) for values in choices if values is not None]
        steps = (
            prod(map(len, cases)) * len(set(likes)) ** (1 + self.over_pairs) * self.sequence.size
        )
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

        cards = ranges.cast.cards

        def summary(place: int, earlier: int, setting: dict[str, Any]) -> Any:
            items = items_from((), cards[place], earlier=cards[earlier], **setting)
            if self.reducer == "last" and items:
                items = (place if self.sequence.type.holds_cards else exact(items[-1]),)
            return memories.summary(self.reducer, items)

        def row(place: int, earlier: int = 0) -> tuple[Any, ...]:
            return tuple(summary(place, earlier, one) for one in settings)

        if self.over_pairs:
            if self.sequence.type.holds_cards and self.reducer == "last":
                return None
            pairs = {(one, other): row(other, one) for one, other in product(set(likes), repeat=2)}
            return memories.neighbours(
                memories.fold(self.reducer, [*pairs.values()], need), pairs, likes
            )
        rows = {place: row(place) for place in set(likes)}
        memory = memories.fold(self.reducer, [rows[place] for place in likes], need)
        if not outside or any(part.only_card != CARD for part in outside):
            return memory
        entry_of = {exact(case): entry for entry, case in enumerate(product(*cases))}
        own_cases = zip(*map(ranges.cast.values, outside), strict=True)
        return memory._replace(entries=[entry_of[exact(case)] for case in own_cases])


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


def by_pieces(expr: Expr) -> list[Expr]:
    """For a fold over joined lists, the same fold over each. Together they decide its value."""
    if expr.op not in (*_REDUCERS, "in") and (expr.op != "index" or expr.args[1] != constant(-1)):
        return []
    place = int(expr.op == "in")
    pieces = _pieces(expr.args[place])
    before, after = expr.args[:place], expr.args[place + 1 :]
    return [expr.having(*before, piece, *after) for piece in pieces] if pieces[1:] else []


def _pieces(sequence: Expr) -> list[Expr]:
    if sequence.op == "each":
        pieces = _pieces(sequence.args[0])
        return [_running_over(sequence, piece) for piece in pieces] if pieces[1:] else [sequence]
    if sequence.op == "flatten" and sequence.args[0].op == "each":
        return [sequence.having(piece) for piece in _pieces(sequence.args[0])]
    parts = joined_parts(sequence)
    return [piece for part in parts for piece in _pieces(part)] if parts[1:] else [sequence]


def _running_over(loop: Expr, sequence: Expr) -> Expr:
    rebound = {variable(loop.value, loop.args[0]): variable(loop.value, sequence)}
    return loop.having(sequence, *(body.rewritten(rebound.get) for body in loop.args[1:]))


def is_cut(expr: Expr) -> bool:
    return expr.op == "slice" and expr.args[0].op == "line"


def _fold(reducer: str, sequence: Expr) -> Fold | None:
    loops, cards = [], sequence
    while cards.op in ("each", "flatten"):
        loops += [cards] if cards.op == "each" else []
        cards = cards.args[0]
    if loops and cards.form == LATER_PLACES and loops[-1].args[0] is cards:
        return _fold_of_pairs(reducer, sequence, loops[-1])
    is_over_line = cards.op == "line" or is_cut(cards)
    return Fold(reducer, sequence, tuple(loops), cards) if is_over_line else None


def _fold_of_pairs(reducer: str, sequence: Expr, loop: Expr) -> Fold | None:
    """For a loop over places that reads only `line[place - 1]` and `line[place]`."""
    place = variable(loop.value, loop.args[0])
    cards = {
        Expr("index", A_CARD, LINE, Expr("sub", NUMBER, place, constant(1))): _EARLIER,
        Expr("index", A_CARD, LINE, place): variable(loop.value, LINE),
    }
    bodies = [body.rewritten(cards.get) for body in loop.args[1:]]
    if any(place in body.sources for body in bodies):
        return None
    fold = _fold(reducer, sequence.rewritten({loop: loop.having(LINE, *bodies)}.get))
    return fold and fold._replace(over_pairs=True)


def _outside(expr: Expr, inner: set[str]) -> Iterator[Expr]:
    """The largest parts that vary, but not with the fold's own variables."""
    if any(source.op == "var" and source.value in inner for source in expr.sources):
        for part in expr.parts:
            yield from _outside(part, inner)
    elif expr.sources:
        yield expr
