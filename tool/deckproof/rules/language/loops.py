"""Lowers generators, and the `zip`, `pairwise` and `enumerate` that they may run over."""

import ast
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from deckproof import limits
from deckproof.rules.expr import A_CARD, CARD, LINE, NUMBER, TEXT, Expr, Type, constant
from deckproof.rules.language.context import Context
from deckproof.rules.language.sequences import joined, number_range, sliced

PAIRINGS = ("zip", "pairwise", "enumerate")
_FIXED_NAMES = ("card", "line", "prev", "first", "position", "true", "false")
_ZERO, _ONE = constant(0), constant(1)


class _Run(NamedTuple):
    """One `each` of the tree, and what the names after `for` stand for in it."""

    variable: Expr
    values: Sequence[Expr]


def generator(context: Context, node: ast.GeneratorExp | ast.ListComp | ast.SetComp) -> Expr:
    return within_depth(context, node, _loop(context, node.elt, node.generators))


def within_depth(context: Context, node: ast.expr, expr: Expr) -> Expr:
    if _generator_depth(expr) > limits.GENERATOR_DEPTH:
        _refuse_as_too_deep(context, node)
    return expr


def _loop(context: Context, item_node: ast.expr, loops: Sequence[ast.comprehension]) -> Expr:
    if len(loops) > limits.GENERATOR_DEPTH:
        _refuse_as_too_deep(context, loops[limits.GENERATOR_DEPTH].target)
    loop, *inner = loops
    names, outer, lists = _names(context, loop), context.variables, []
    for run in _runs(context, loop.iter):
        if len(run.values) != len(names):
            hint = "give a name for each value, as in `for a, b in zip(line, line[1:])`"
            message = f"each item of {context.shown(loop.iter)} has {len(run.values)} to name"
            context.refuse(loop.target, message, hint)
        context.variables = {**outer, **dict(zip(names, run.values, strict=True))}
        try:
            tests = [context.flag(test) for test in loop.ifs] or [constant(True)]
            item = _loop(context, item_node, inner) if inner else context.lower(item_node)
        finally:
            context.variables = outer
        test = tests[0] if len(tests) == 1 else Expr("and", tests[0].type, *tests)
        parts = run.variable.args[0], test, item
        each = Expr("each", Type("list", item.type), *parts, value=run.variable.value)
        lists.append(Expr("flatten", item.type, each) if inner else each)
        context.sized(item_node, each)
    return lists[0] if len(lists) == 1 else joined(lists[0].type, *lists)


def _names(context: Context, loop: ast.comprehension) -> list[str]:
    names = []
    for target in loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]:
        if loop.is_async or not isinstance(target, ast.Name):
            context.refuse(target, "`for` takes plain names", "write it as in `for c in line`")
        if target.id.lower() in _FIXED_NAMES:
            message = f"`{target.id}` already has a meaning, so `for` cannot take it"
            context.refuse(target, message, "choose another name, as in `for c in line`")
        names.append(target.id)
    return names


def _runs(context: Context, node: ast.expr) -> list[_Run]:
    def ordered(part: ast.expr) -> Expr:
        return context.in_order(part, context.sequence(part))

    match node:
        case ast.Call(func=ast.Name(id="zip"), args=[_, _, *_], keywords=[]):
            return _zipped(context, node, list(map(ordered, node.args)))
        case ast.Call(func=ast.Name(id="pairwise"), args=[part], keywords=[]):
            items = ordered(part)
            return _zipped(context, node, [items, sliced(items, _ONE)])
        case ast.Call(func=ast.Name(id="enumerate"), args=[part], keywords=[]):
            (run,) = _zipped(context, node, [ordered(part)])
            return [_Run(run.variable, [run.variable, *run.values])]
    item = context.new_variable(context.sequence(node))
    return [_Run(item, [item])]


def _zipped(context: Context, node: ast.expr, lists: list[Expr]) -> list[_Run]:
    for way in (1, -1):
        if (with_card := _NEIGHBOURS.get(tuple(lists[::way]))) is not None:
            runs = _neighbours(context, node, with_card)
            return [_Run(run.variable, run.values[::way]) for run in runs]
    lengths = [Expr("len", NUMBER, items) for items in lists]
    shortest = Expr("min", NUMBER, Expr("list", Type("list", NUMBER), *lengths))
    stop = shortest if lists[1:] else lengths[0]
    place = context.new_variable(number_range(context, node, _ZERO, stop))
    return [_Run(place, [Expr("index", items.type.item or TEXT, items, place) for items in lists])]


def _neighbours(context: Context, node: ast.expr, with_card: bool) -> list[_Run]:
    """The line's own pairs, in a form that a table can follow, and then perhaps the new one."""
    place = context.new_variable(number_range(context, node, _ONE, Expr("len", NUMBER, LINE)))
    places = Expr("sub", NUMBER, place, _ONE), place
    last = context.new_variable(sliced(LINE, constant(-1)))
    pairs = _Run(place, [Expr("index", A_CARD, LINE, at) for at in places])
    return [pairs, _Run(last, [last, CARD])] if with_card else [pairs]


def _ways_to_pair_neighbours() -> dict[tuple[Expr, ...], bool]:
    """The arguments of each such `zip`, and whether `card` is the last of the neighbours."""
    card = Expr("list", LINE.type, CARD)
    longer = joined(LINE.type, LINE, card)
    ways: dict[tuple[Expr, ...], bool] = {
        (LINE, joined(LINE.type, sliced(LINE, _ONE), card)): True,
        (LINE, sliced(longer, _ONE)): True,
    }
    for cards in (LINE, longer):
        for earlier in (cards, sliced(cards, _ZERO, constant(-1))):
            ways[earlier, sliced(cards, _ONE)] = cards is longer
    return ways


_NEIGHBOURS = _ways_to_pair_neighbours()


def _generator_depth(expr: Expr) -> int:
    depths = [_generator_depth(part) for part in expr.parts]
    return 1 + depths[0] + max(depths[1:]) if expr.op == "each" else max(depths, default=0)


def _refuse_as_too_deep(context: Context, node: ast.expr) -> NoReturn:
    message = f"generators pass the limit of {limits.GENERATOR_DEPTH} inside one another"
    context.refuse(node, message, "write a simpler rule")
