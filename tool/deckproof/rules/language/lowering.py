"""Type-checks Python's syntax tree against the deck's traits, and lowers it to the logic tree."""

import ast
from collections.abc import Callable

from deckproof import limits
from deckproof.engine.text import folded
from deckproof.rules.cast import Cast
from deckproof.rules.expr import FLAG, NUMBER, TEXT, Expr, constant
from deckproof.rules.language import (
    calls,
    comparisons,
    lookups,
    loops,
    names,
    operators,
    sequences,
    signs,
)
from deckproof.rules.language.context import LANGUAGE_HINT, Context
from deckproof.rules.language.parsing import PredicateText


def lower(
    text: str, cast: Cast, is_lost_trait: Callable[[str], bool], is_test: bool = True
) -> Expr:
    """Unless it `is_test`, the text may give any kind of value."""
    source = PredicateText(text)
    context = Context(source, cast, is_lost_trait, _lower)
    expr = context.flag(source.tree) if is_test else context.lower(source.tree)
    return loops.within_depth(context, source.tree, expr)


def _lower(context: Context, node: ast.expr) -> Expr:
    match node:
        case ast.Constant():
            return _constant(context, node)
        case ast.Name():
            return names.name(context, node)
        case ast.Attribute():
            return names.attribute(context, node)
        case ast.BoolOp(op=op, values=values):
            comparisons.refuse_spoken_alternatives(context, node)
            return Expr(
                "and" if isinstance(op, ast.And) else "or", FLAG, *map(context.flag, values)
            )
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return Expr("not", FLAG, context.flag(operand))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            number = context.number(operand)
            return constant(-number.value) if number.op == "const" else Expr("neg", NUMBER, number)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return context.number(operand)
        case ast.BinOp():
            return operators.binary(context, node)
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            type, branches = sequences.of_one_type(context, [then, otherwise])
            return Expr("if", type or FLAG, context.flag(test), *branches)
        case ast.Compare():
            signs.refuse_split_comparison(context, node)
            return comparisons.comparison(context, node)
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict(keys=[]):
            return sequences.literal(context, node)
        case ast.Subscript(value=ast.Dict(keys=[_, *_]) as table, slice=key):
            return lookups.looked_up(context, table, key)
        case ast.Dict():
            hint = "follow it with the key in `[]`, or with `.get(key, otherwise)`"
            context.refuse(node, "nothing is looked up in this table", hint)
        case ast.Subscript():
            return sequences.subscript(context, node)
        case ast.GeneratorExp() | ast.ListComp():
            return loops.generator(context, node)
        case ast.SetComp():
            return sequences.distinct(context, node, loops.generator(context, node))
        case ast.Call():
            return calls.call(context, node)
    context.refuse(node, f"{context.shown(node)} is outside the predicate language", LANGUAGE_HINT)


def _constant(context: Context, node: ast.Constant) -> Expr:
    if isinstance(node.value, str):
        if any("\ud800" <= point <= "\udfff" for point in node.value):
            context.refuse(node, "the text holds half of a character", "type the character itself")
        return Expr("text", TEXT, value=folded(node.value))
    if isinstance(node.value, int):
        if node.value > limits.NUMBER:
            context.refuse(node, "the number passes the limit of 2^53", "use a smaller one")
        return constant(node.value)
    if isinstance(node.value, float):
        message = f"{context.shown(node)} is not a whole number"
        context.refuse(node, message, "a decimal works only in the arithmetic of a comparison")
    hint = "a card that is not there is unknown, and an unknown verdict accepts"
    context.refuse(node, f"{context.shown(node)} is outside the predicate language", hint)
