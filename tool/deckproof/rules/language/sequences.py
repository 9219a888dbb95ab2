"""Lowers lists, indexes, slices and generators."""

import ast
from collections.abc import Sequence

from deckproof import limits
from deckproof.rules.expr import OPEN_END, TEXT, Expr, Type, constant, variable
from deckproof.rules.language.context import Context

_FIXED_NAMES = ("card", "line", "prev", "first", "position", "true", "false")


def common_type(one: Type, other: Type) -> Type | None:
    if one.kind in ("list", "set") and other.kind in ("list", "set"):
        item = one.item or other.item
        if one.item and other.item and not (item := common_type(one.item, other.item)):
            return None
        return Type("set" if "set" in (one.kind, other.kind) else "list", item)
    if one.kind != other.kind:
        return None
    if one.trait and other.trait and one.trait.values != other.trait.values:
        return TEXT
    return one if one.trait else other


def of_one_type(context: Context, nodes: Sequence[ast.expr]) -> tuple[Type | None, list[Expr]]:
    type = None
    exprs = [context.lower(node) for node in nodes]
    for node, expr in zip(nodes, exprs, strict=True):
        if not (shared := common_type(type or expr.type, expr.type)):
            message = (
                f"{context.shown(node)} is {expr.type}, but {context.shown(nodes[0])} is {type}"
            )
            context.refuse(node, message, "use values of one kind here")
        type = shared
    if any(expr.type == TEXT and not expr.type.trait and expr.sources for expr in exprs):
        # Beside a name or a letter, a trait's value is just a text.
        type = TEXT
    return type, exprs


def literal(context: Context, node: ast.expr) -> Expr:
    item, items = of_one_type(context, getattr(node, "elts", []))
    return Expr("list", Type("set" if isinstance(node, ast.Set) else "list", item), *items)


def subscript(context: Context, node: ast.Subscript) -> Expr:
    key = node.slice
    is_trait = isinstance(key, ast.Constant) and isinstance(key.value, str)
    if is_trait and context.lower(node.value).type.kind == "card":
        rewrite = f"{context.written(node.value)}.{context.written(key)[1:-1]}"
        context.refuse(node, "a trait is read with a dot", rewrite=rewrite)
    sequence = context.sequence(node.value)
    if not isinstance(key, ast.Slice):
        return Expr("index", sequence.type.item or TEXT, sequence, context.number(key))
    step = context.number(key.step) if key.step else constant(1)
    if step.op != "const" or step.value == 0:
        context.refuse(key, "a slice's step must be a fixed number other than 0", "try `[::2]`")
    forward = step.value > 0
    start = context.number(key.lower) if key.lower else constant(0 if forward else -1)
    stop = context.number(key.upper) if key.upper else constant(OPEN_END if forward else -OPEN_END)
    type = TEXT if sequence.type.kind == "text" else sequence.type
    return Expr("slice", type, sequence, start, stop, value=step.value)


def generator(context: Context, node: ast.GeneratorExp | ast.ListComp) -> Expr:
    outer = context.variables
    try:
        expr = _loop(context, node.elt, node.generators)
    finally:
        context.variables = outer
    if _generator_depth(expr) > limits.GENERATOR_DEPTH:
        _refuse_as_too_deep(context, node)
    return expr


def _loop(context: Context, item_node: ast.expr, loops: Sequence[ast.comprehension]) -> Expr:
    if len(loops) > limits.GENERATOR_DEPTH:
        _refuse_as_too_deep(context, loops[limits.GENERATOR_DEPTH].target)
    loop, *inner = loops
    target = loop.target
    if loop.is_async or not isinstance(target, ast.Name):
        context.refuse(target, "`for` takes one plain name", "write it as in `for c in line`")
    if target.id.lower() in _FIXED_NAMES:
        message = f"`{target.id}` already has a meaning, so `for` cannot take it"
        context.refuse(target, message, "choose another name, as in `for c in line`")
    sequence = context.sequence(loop.iter)
    name = f"v{next(context.numbers)}"
    context.variables = {**context.variables, target.id: variable(name, sequence)}
    tests = [context.flag(test) for test in loop.ifs] or [constant(True)]
    test = tests[0] if len(tests) == 1 else Expr("and", tests[0].type, *tests)
    item = _loop(context, item_node, inner) if inner else context.lower(item_node)
    each = Expr("each", Type("list", item.type), sequence, test, item, value=name)
    return Expr("flatten", item.type, each) if inner else each


def _generator_depth(expr: Expr) -> int:
    depths = [_generator_depth(part) for part in expr.parts]
    return 1 + depths[0] + max(depths[1:]) if expr.op == "each" else max(depths, default=0)


def _refuse_as_too_deep(context: Context, node: ast.expr) -> None:
    message = f"generators pass the limit of {limits.GENERATOR_DEPTH} inside one another"
    context.refuse(node, message, "write a simpler rule")
