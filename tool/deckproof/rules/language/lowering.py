"""Type-checks Python's syntax tree against the deck's traits, and lowers it to the logic tree."""

import ast
from collections.abc import Callable, Mapping

from deckproof import limits
from deckproof.content.model import Trait
from deckproof.engine.text import folded
from deckproof.rules.expr import FLAG, NUMBER, TEXT, Expr, constant
from deckproof.rules.language import calls, comparisons, names, sequences
from deckproof.rules.language.context import Context
from deckproof.rules.language.parsing import PredicateText, too_deep

_ARITHMETIC = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"}
_MEANT = {ast.Div: "//", ast.BitAnd: "and", ast.BitOr: "or"}
_LANGUAGE = "`deckproof explain bad-predicate` lists what a predicate may hold"


def lower(text: str, traits: Mapping[str, Trait], is_lost_trait: Callable[[str], bool]) -> Expr:
    source = PredicateText(text)
    return Context(source, traits, is_lost_trait, _lower).flag(source.tree)


def _lower(context: Context, node: ast.expr) -> Expr:
    span = context.source.span(node)
    if context.depth >= limits.PREDICATE_DEPTH:
        raise too_deep(span)
    context.depth += 1
    try:
        expr = _lower_by_kind(context, node)
    finally:
        context.depth -= 1
    if expr.size > limits.PREDICATE_PARTS:
        message = f"the predicate passes the limit of {limits.PREDICATE_PARTS:,} parts"
        context.refuse(node, message, "write a simpler rule")
    return expr.at(span)


def _lower_by_kind(context: Context, node: ast.expr) -> Expr:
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
            return _arithmetic(context, node)
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            type, branches = sequences.of_one_type(context, [then, otherwise])
            return Expr("if", type or FLAG, context.flag(test), *branches)
        case ast.Compare():
            return comparisons.comparison(context, node)
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict(keys=[]):
            return sequences.literal(context, node)
        case ast.Subscript():
            return sequences.subscript(context, node)
        case ast.GeneratorExp() | ast.ListComp():
            return sequences.generator(context, node)
        case ast.Call():
            return calls.call(context, node)
    context.refuse(node, f"{context.shown(node)} is outside the predicate language", _LANGUAGE)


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
        context.refuse(node, message, "multiply both sides of the comparison to make it one")
    hint = "a card that is not there is unknown, and an unknown verdict accepts"
    context.refuse(node, f"{context.shown(node)} is outside the predicate language", hint)


def _arithmetic(context: Context, node: ast.BinOp) -> Expr:
    if op := _ARITHMETIC.get(type(node.op)):
        return Expr(op, NUMBER, context.number(node.left), context.number(node.right))
    start, end = context.source.span(node)
    before, after = context.source.span(node.left)[1], context.source.span(node.right)[0]
    text = context.source.text
    sign = text[before:after].strip("() \n\t")
    if meant := _MEANT.get(type(node.op)):
        rewrite = (
            text[start:before] + text[before:after].replace(sign, f" {meant} ") + text[after:end]
        )
        message = f"`{sign}` is written `{meant}` in a predicate"
        context.refuse(node, message, rewrite=rewrite.replace(f"  {meant}  ", f" {meant} "))
    hint = "for one or the other but not both, use `!=`" if sign == "^" else _LANGUAGE
    context.refuse(node, f"`{sign}` is outside the predicate language", hint)
