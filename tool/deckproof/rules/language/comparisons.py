"""Lowers comparisons, and holds the values that they name against their traits."""

import ast
from itertools import pairwise
from typing import NamedTuple

from deckproof.content.model import Trait
from deckproof.engine.text import caseless, folded
from deckproof.rules.expr import FLAG, TEXT, Expr, PredicateError, Type
from deckproof.rules.language.context import Context
from deckproof.rules.language.sequences import common_type
from deckproof.sources.scalars import as_flag, as_integer
from deckproof.wording import closest, did_you_mean, quoted


class _Side(NamedTuple):
    node: ast.expr
    expr: Expr


def comparison(context: Context, node: ast.Compare) -> Expr:
    sides = [_Side(side, context.lower(side)) for side in (node.left, *node.comparators)]
    links = [
        _link(context, node, op, left, right)
        for op, (left, right) in zip(node.ops, pairwise(sides), strict=True)
    ]
    return links[0] if len(links) == 1 else Expr("and", FLAG, *links)


def refuse_spoken_alternatives(context: Context, node: ast.BoolOp) -> None:
    """`card.animal == "cat" or "owl"` reads well, and means something else."""
    head, *rest = node.values
    if not isinstance(head, ast.Compare) or not isinstance(head.ops[0], ast.Eq | ast.NotEq):
        return
    if all(_is_bare_value(context, value) for value in (*head.comparators, *rest)):
        values = ", ".join(map(context.written, (*head.comparators, *rest)))
        test = "in" if isinstance(head.ops[0], ast.Eq) else "not in"
        word = "or" if isinstance(node.op, ast.Or) else "and"
        message = f"`{word}` joins whole tests, and {context.shown(rest[0])} is only a value"
        context.refuse(node, message, rewrite=f"{context.written(head.left)} {test} [{values}]")


def _is_bare_value(context: Context, node: ast.expr) -> bool:
    if isinstance(node, ast.Name) and node.id not in context.variables:
        is_flag = node.id.lower() in ("true", "false")
        traits = context.traits.values()
        return not is_flag and any(caseless(node.id) in trait.spellings for trait in traits)
    return isinstance(node, ast.Constant) and not isinstance(node.value, bool)


def _link(context: Context, node: ast.Compare, op: ast.cmpop, left: _Side, right: _Side) -> Expr:
    for side in (left, right):
        if side.expr.type.holds_cards:
            hint = "compare one of their traits, or their names, as in `card.name != prev.name`"
            context.refuse(side.node, "whole cards cannot be compared", hint)
    match op:
        case ast.Eq() | ast.NotEq():
            _refuse_set_as_one_value(context, node, left, right)
            test = _equality(context, left, right)
        case ast.In() | ast.NotIn():
            test = _membership(context, left, right)
        case ast.Is() | ast.IsNot():
            typed, meant = ("is", "==") if isinstance(op, ast.Is) else ("is not", "!=")
            span = context.source.span(node)
            rewrite = context.written(node).replace(f" {typed} ", f" {meant} ", 1)
            raise PredicateError(f"`{typed}` is written `{meant}` here", "", span, rewrite)
        case _:
            _require_order(context, left, right)
            low, high = (left, right) if isinstance(op, ast.Lt | ast.LtE) else (right, left)
            test = Expr(
                "lt" if isinstance(op, ast.Lt | ast.Gt) else "le", FLAG, low.expr, high.expr
            )
    return Expr("not", FLAG, test) if isinstance(op, ast.NotEq | ast.NotIn) else test


def _refuse_set_as_one_value(context: Context, node: ast.Compare, one: _Side, other: _Side) -> None:
    if len(node.ops) == 1 and one.expr.type.kind == "set" and other.expr.op == "text":
        test = "in" if isinstance(node.ops[0], ast.Eq) else "not in"
        message = f"{context.shown(one.node)} is a set, which may hold several values"
        rewrite = f"{context.written(other.node)} {test} {context.written(one.node)}"
        context.refuse(node, message, rewrite=rewrite)


def _equality(context: Context, left: _Side, right: _Side) -> Expr:
    type = _shared_type(context, left, right, right.expr.type)
    if type.item and type.item.kind in ("list", "set"):
        context.refuse(left.node, "lists of lists cannot be compared", "compare their items")
    op = {"list": "same_list", "set": "same_set"}.get(type.kind, "eq")
    return Expr(
        op, FLAG, _as_values(context, left.expr, type), _as_values(context, right.expr, type)
    )


def _membership(context: Context, item: _Side, within: _Side) -> Expr:
    container = within.expr.type
    if container.kind == "text":
        _shared_type(context, item, within, TEXT)
        trait, text = item.expr.type.trait, within.expr
        if trait and text.op == "text" and not any(folded(v) in text.value for v in trait.values):
            _as_value(context, text, trait)
        return Expr("within", FLAG, item.expr, text)
    if container.kind not in ("list", "set"):
        message = f"`in` needs a list or a text, but {context.shown(within.node)} is {container}"
        context.refuse(within.node, message, "use `==`, or put the values in `[]`")
    if item.expr.type.kind in ("list", "set") and container.item and within.expr.op == "list":
        sides = [_Side(within.node, one) for one in within.expr.args]
        return Expr("or", FLAG, *(_equality(context, item, side) for side in sides))
    type = _shared_type(context, item, within, container.item or item.expr.type)
    if type.kind in ("list", "set") and container.item:
        context.refuse(item.node, "`in` looks for one value at a time", "use `any(…)` with `==`")
    return Expr("in", FLAG, *(_as_values(context, side.expr, type) for side in (item, within)))


def _require_order(context: Context, left: _Side, right: _Side) -> None:
    for side in (left, right):
        if side.expr.type.kind in ("list", "set"):
            hint = "compare their `len`, or write `all(x in B for x in A)` for one inside another"
            context.refuse(side.node, f"{context.shown(side.node)} has no order", hint)
        if side.expr.type.trait or side.expr.type.kind == "flag":
            context.refuse_as_number(side.node, side.expr.type)
    for side, other in ((left, right), (right, left)):
        if side.expr.op == "text" and other.expr.op == "place":
            context.refuse_as_number(side.node, Type("text", trait=other.expr.args[0].type.trait))
    _shared_type(context, left, right, right.expr.type)


def _shared_type(context: Context, left: _Side, right: _Side, right_type: Type) -> Type:
    type, traits = common_type(left.expr.type, right_type), _traits(left.expr.type, right_type)
    are_related = len(traits) < 2 or set(map(folded, traits[0].values)) & set(
        map(folded, traits[1].values)
    )
    if type and are_related:
        return type
    message = (
        f"{context.shown(left.node)} is {left.expr.type}, "
        f"but {context.shown(right.node)} is {right.expr.type}"
    )
    for side, other in ((right, left), (left, right)):
        if rewrite := _respelt(side.expr, other.expr.type):
            context.refuse(side.node, message, rewrite=rewrite)
    hint = "compare like with like"
    if {left.expr.type.kind, right_type.kind} & {"list", "set"}:
        hint = "to look for one value among several, write `VALUE in SEVERAL`"
    context.refuse(right.node, message, hint)


def _respelt(value: Expr, wanted: Type) -> str | None:
    """A constant that has or lacks quotes, as the other side of its comparison would have it."""
    if value.op == "text" and wanted.kind == "number" and as_integer(value.value) is not None:
        return str(value.value)
    if value.op == "text" and wanted.kind == "flag" and as_flag(value.value) is not None:
        return str(as_flag(value.value)).lower()
    if value.op == "const" and wanted.trait and str(value.value).lower() in wanted.trait.spellings:
        return f'"{str(value.value).lower()}"'
    return None


def _traits(*types: Type) -> list[Trait]:
    return [trait for type in types if (trait := (type.item or type).trait)]


def _as_values(context: Context, expr: Expr, type: Type) -> Expr:
    """Spell each text that stands for a trait's value as the trait does."""
    if not (traits := _traits(type)):
        return expr
    if expr.op == "text":
        return _as_value(context, expr, traits[0])
    if expr.op == "var" and expr.args[0].type.item:
        _as_values(context, expr.args[0], type)
        return expr
    is_list_item = expr.op in ("index", "slice") and expr.args[0].type.item
    if expr.op in ("list", "if") or is_list_item:
        return expr.having(*(_as_values(context, arg, type) for arg in expr.args))
    return expr


def _as_value(context: Context, text: Expr, trait: Trait) -> Expr:
    for value in trait.values:
        if caseless(folded(value)) == caseless(text.value):
            return Expr("text", TEXT, value=folded(value), span=text.span)
    typed = context.source.text[slice(*text.span)][1:-1] if text.span else text.value
    meant = closest(typed, trait.values)
    message = f"{quoted(typed)} is not a value of `{trait.id}`"
    raise PredicateError(
        message, did_you_mean(typed, trait.values), text.span, meant and f'"{meant}"'
    )
