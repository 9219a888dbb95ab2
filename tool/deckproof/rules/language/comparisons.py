"""Lowers comparisons, and holds the values that they name against their traits."""

import ast
import re
from itertools import pairwise
from typing import NamedTuple

from deckproof.content.model import Trait
from deckproof.engine.text import caseless, folded
from deckproof.rules.expr import FLAG, TEXT, Expr, PredicateError, Type
from deckproof.rules.language.context import Context, text_literal
from deckproof.rules.language.fractions import Fraction, fraction, has_fraction, over_one_bottom
from deckproof.rules.language.sequences import common_type
from deckproof.rules.language.spelling import misspelling_of
from deckproof.sources.scalars import as_flag, as_integer
from deckproof.wording import did_you_mean, quoted


class _Side(NamedTuple):
    node: ast.expr
    expr: Expr


def comparison(context: Context, node: ast.Compare) -> Expr:
    nodes = node.left, *node.comparators
    if any(map(has_fraction, nodes)):
        pairs = zip(node.ops, pairwise(nodes), strict=True)
        links = [_exact_link(context, node, op, left, right) for op, (left, right) in pairs]
    else:
        sides = pairwise([_Side(side, context.lower(side)) for side in nodes])
        links = [_link(context, node, op, *pair) for op, pair in zip(node.ops, sides, strict=True)]
    return links[0] if len(links) == 1 else Expr("and", FLAG, *links)


def sought_among(
    context: Context, item_node: ast.expr, items_node: ast.expr, items: Expr
) -> tuple[Expr, Expr]:
    """One plain value and the items to seek it among, with their kinds and spellings checked."""
    item = context.lower(item_node)
    if item.type.kind not in ("flag", "number", "text"):
        message = f"{context.shown(item_node)} is {item.type}, where one plain value is needed"
        context.refuse(item_node, message, "use a number, a text, or one trait of a card")
    sides = _Side(item_node, item), _Side(items_node, items)
    type = _shared_type(
        context, *sides, TEXT if items.type == TEXT else items.type.item or item.type
    )
    return as_values(context, item, type), as_values(context, items, type)


def refuse_spoken_alternatives(context: Context, node: ast.BoolOp) -> None:
    """`card.animal == "cat" or "owl"` reads well, and means something else."""
    head, *rest = node.values
    if not isinstance(head, ast.Compare) or not isinstance(head.ops[0], ast.Eq | ast.NotEq):
        return
    bare = (*head.comparators, *rest)
    if len(head.ops) == 1 and all(_is_bare_value(context, value) for value in bare):
        values = ", ".join(map(context.written, bare))
        test = "in" if isinstance(head.ops[0], ast.Eq) else "not in"
        word = "or" if isinstance(node.op, ast.Or) else "and"
        message = f"`{word}` joins whole tests, and {context.shown(rest[0])} is only a value"
        context.refuse(node, message, rewrite=f"{context.operand(head.left)} {test} [{values}]")


def _is_bare_value(context: Context, node: ast.expr) -> bool:
    if isinstance(node, ast.Name) and node.id not in context.variables:
        is_flag = node.id.lower() in ("true", "false")
        traits = context.traits.values()
        return not is_flag and any(caseless(node.id) in trait.spellings for trait in traits)
    return isinstance(node, ast.Constant) and not isinstance(node.value, bool)


def _exact_link(
    context: Context, node: ast.Compare, op: ast.cmpop, left: ast.expr, right: ast.expr
) -> Expr:
    def link(op: ast.cmpop, one: Fraction, other: ast.expr) -> Expr:
        sides = map(_Side, (left, other), over_one_bottom(one, fraction(context, other)))
        return _link(context, node, op, *sides)

    one = fraction(context, left)
    if not isinstance(op, ast.In | ast.NotIn):
        return link(op, one, right)
    if not isinstance(right, ast.List | ast.Tuple | ast.Set):
        hint = "list the numbers in `[]`, or use `any(…)` with `==`"
        context.refuse(right, "a fraction is sought only in a list that is written out", hint)
    test = Expr("or", FLAG, *(link(ast.Eq(), one, item) for item in right.elts))
    return Expr("not", FLAG, test) if isinstance(op, ast.NotIn) else test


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
            start, end = context.source.span(left.node)[1], context.source.span(right.node)[0]
            words = re.compile(r"is(\s+not)?").search(context.source.code, start, end)
            assert words
            raise PredicateError(f"`{typed}` is written `{meant}` here", "", words.span(), meant)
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
        rewrite = f"{context.written(other.node)} {test} {context.operand(one.node)}"
        context.refuse(node, message, rewrite=rewrite)


def _equality(context: Context, left: _Side, right: _Side) -> Expr:
    type = _shared_type(context, left, right, right.expr.type)
    if type.item and type.item.kind in ("list", "set"):
        context.refuse(left.node, "lists of lists cannot be compared", "compare their items")
    op = {"list": "same_list", "set": "same_set"}.get(type.kind, "eq")
    for side in (left, right) if op == "same_list" else ():
        context.in_order(side.node, side.expr)
    return Expr(op, FLAG, as_values(context, left.expr, type), as_values(context, right.expr, type))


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
    return Expr("in", FLAG, *(as_values(context, side.expr, type) for side in (item, within)))


def _require_order(context: Context, left: _Side, right: _Side) -> None:
    for side in (left, right):
        if side.expr.type.kind in ("list", "set"):
            hint = "compare their `len`, or use `all(…)` with `in` to test for one inside the other"
            context.refuse(side.node, f"{context.shown(side.node)} has no order", hint)
        if side.expr.type.trait or side.expr.type.kind == "flag":
            context.refuse_as_number(side.node, side.expr.type)
    for side, other in ((left, right), (right, left)):
        if side.expr.op == "text" and other.expr.op == "place" and not other.expr.form:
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
        hint = "to look for one value among several, use `in`"
    context.refuse(right.node, message, hint)


def _respelt(value: Expr, wanted: Type) -> str | None:
    """A constant that has or lacks quotes, as the other side of its comparison would have it."""
    if value.op == "text" and wanted.kind == "number" and as_integer(value.value) is not None:
        return str(as_integer(value.value))
    if value.op == "text" and wanted.kind == "flag" and as_flag(value.value) is not None:
        return str(as_flag(value.value)).lower()
    if value.op == "const" and wanted.kind == "flag" and value.value in (0, 1):
        return str(bool(value.value)).lower()
    if value.op == "const" and wanted.trait and str(value.value).lower() in wanted.trait.spellings:
        return f'"{str(value.value).lower()}"'
    return None


def _traits(*types: Type) -> list[Trait]:
    return [trait for type in types if (trait := (type.item or type).trait)]


def as_values(context: Context, expr: Expr, type: Type) -> Expr:
    """Spell each text that stands for a trait's value as the trait does."""
    if not (traits := _traits(type)):
        return expr
    if expr.op == "text":
        return _as_value(context, expr, traits[0])
    if expr.op == "var" and expr.args[0].type.item:
        as_values(context, expr.args[0], type)
        return expr
    if expr.op == "each" and _is_lookup(expr.args[2]):
        return expr.having(*expr.args[:2], as_values(context, expr.args[2], type))
    if expr.op == "last" and expr.args[0].op == "each":
        return expr.having(as_values(context, expr.args[0], type))
    is_list_item = expr.op in ("index", "slice", "flatten") and expr.args[0].type.item
    if expr.op in ("list", "if") or is_list_item:
        return expr.having(*(as_values(context, arg, type) for arg in expr.args))
    return expr


def _is_lookup(expr: Expr) -> bool:
    """A table's `place`, unlike that of `order`, is nothing that the author wrote."""
    found = expr.args[1] if expr.op == "if" else expr
    return found.op == "index" and found.args[1].op == "place" and not found.args[1].span


def _as_value(context: Context, text: Expr, trait: Trait) -> Expr:
    for value in trait.values:
        if caseless(folded(value)) == caseless(text.value):
            return Expr("text", TEXT, value=folded(value), span=text.span)
    typed = context.source.text[slice(*text.span)][1:-1] if text.span else text.value
    message = f"{quoted(typed)} is not a value of `{trait.id}`"
    owners = [one.id for one in context.traits.values() if caseless(typed) in one.spellings]
    if owners:
        hint = f"{quoted(typed)} is a value of `{owners[0]}`, so test that trait"
        raise PredicateError(message, hint, text.span)
    meant = misspelling_of(typed, trait.values)
    hint = did_you_mean(typed, [meant] if meant else trait.values)
    raise PredicateError(message, hint, text.span, meant and text_literal(meant))
