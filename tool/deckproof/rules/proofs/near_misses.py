"""The rules that a player might take a rule for: its tree, with one small change each."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from deckproof.engine.logic import Tree
from deckproof.rules.expr import OPEN_END, Expr

_MOST = 24


class NearMiss(NamedTuple):
    logic: Tree
    is_branch: bool = False
    """Whether it leaves out a whole case of the rule, rather than getting a detail wrong."""
    needs_fit: bool = False
    """Whether it takes a card that fits to make the point."""


def near_misses(expr: Expr, logic: Tree) -> list[NearMiss]:
    """`logic` is the tree of `expr`. Branches come first."""
    found = [*islice(_changes(expr, logic, None), 4 * _MOST), *_other_places(expr, logic)]
    return sorted(found, key=lambda miss: not miss.is_branch)[:_MOST]


def _changes(expr: Expr, tree: Tree, parent: Expr | None) -> Iterator[NearMiss]:
    if not expr.sources and parent and parent.op != "in" and expr.op != "const":
        return
    if parent and expr.type.kind == "flag" and expr.sources:
        is_fork = parent.op == "if" and expr is parent.args[0]
        yield from (NearMiss(_const(value), True, is_fork) for value in _fixed_values(expr, parent))
    yield from map(NearMiss, _details(expr, tree, parent))
    for place, part in enumerate(() if expr.line_place is not None else expr.parts):
        args = tree["args"]
        for miss in _changes(part, args[place], expr) if expr.sources else ():
            changed = [*args[:place], miss.logic, *args[place + 1 :]]
            yield miss._replace(logic={**tree, "args": changed})


def _fixed_values(test: Expr, parent: Expr) -> tuple[bool, ...]:
    if parent.op in ("and", "or"):
        return (parent.op == "and",)
    is_item = parent.op == "each" and test is parent.args[2]
    return () if parent.op == "not" or is_item else (False, True)


def _details(expr: Expr, tree: Tree, parent: Expr | None) -> Iterator[Tree]:
    args = tree.get("args", ())
    match expr.op:
        case "lt":
            yield {**tree, "op": "le"}
        case "le":
            yield {**tree, "op": "lt"}
            yield {**tree, "op": "eq"}
        case "eq" if expr.args[0].type.kind == "number":
            yield {"op": "le", "args": args}
            yield {"op": "le", "args": args[::-1]}
        case "abs":
            yield args[0]
            yield {"op": "neg", "args": args}
        case "min" | "max":
            yield {**tree, "op": "max" if expr.op == "min" else "min"}
        case "last":
            yield {"op": "index", "args": [*args, _const(0)]}
        case "list" if parent and parent.op == "in" and 1 < len(args) <= 4:
            yield from ({**tree, "args": [*args[:at], *args[at + 1 :]]} for at in range(len(args)))
        case "line" if parent and parent.op == "each":
            yield {"op": "slice", "value": 1, "args": [tree, _const(-1), _const(OPEN_END)]}
        case "const" if parent and _is_boundary(expr, parent):
            yield from (_const(expr.value + step) for step in (-1, 1))


def _is_boundary(number: Expr, parent: Expr) -> bool:
    is_test = parent.op in ("eq", "lt", "le", "slice")
    return is_test and number.type.kind == "number" and abs(number.value) < OPEN_END


def _other_places(expr: Expr, logic: Tree) -> Iterator[NearMiss]:
    """Looking at the first card in place of the one before, and the like."""
    places = sorted(place for card in expr.sources if (place := card.line_place) is not None)
    for place in places:
        other = -1 if place != -1 else 0
        yield NearMiss(_moved(logic, _card_at(place), _card_at(other)))


def _moved(tree: Tree, old: Tree, new: Tree) -> Tree:
    if tree == old:
        return new
    return (
        {**tree, "args": [_moved(arg, old, new) for arg in tree["args"]]}
        if "args" in tree
        else tree
    )


def _card_at(place: int) -> Tree:
    return {"op": "index", "args": [{"op": "line"}, _const(place)]}


def _const(value: int) -> Tree:
    return {"op": "const", "value": value}
