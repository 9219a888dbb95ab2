"""Lowers the signs that stand between two values, other than comparisons."""

import ast
from typing import NoReturn

from deckproof.rules.expr import FLAG, NUMBER, Expr, PredicateError, Type
from deckproof.rules.language import sequences
from deckproof.rules.language.comparisons import as_values
from deckproof.rules.language.context import LANGUAGE_HINT, Context
from deckproof.rules.language.fractions import counted

_ARITHMETIC = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"}
_WORDS = {ast.BitAnd: "and", ast.BitOr: "or"}
_BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)


def binary(context: Context, node: ast.BinOp) -> Expr:
    sign = type(node.op)
    if sign is ast.Div:
        hint = "move it into a comparison, where it is exact, or use `//`, which rounds down"
        context.refuse(node, "`/` can give a fraction, and a whole number is needed here", hint)
    if sign not in _ARITHMETIC and sign not in _BITWISE:
        hint = "multiply the number by itself" if sign is ast.Pow else LANGUAGE_HINT
        context.refuse(node, f"`{_sign(context, node)}` is outside the predicate language", hint)
    left, right = context.lower(node.left), context.lower(node.right)
    kinds = {left.type.kind, right.type.kind}
    if kinds <= {"list", "set"} and sign is ast.Add:
        return sequences.joined(_shared_type(context, node, left, right), left, right)
    if kinds <= {"list", "set"} and "set" in kinds and sign in (ast.Sub, *_WORDS):
        return _of_sets(context, node, left, right)
    if sign in _BITWISE:
        return _of_flags(context, node, left, right)
    left, right = counted(context, node.left, left), counted(context, node.right, right)
    if sign is ast.Add and _counts_flags(left) and _counts_flags(right):
        flags = left.args[0].having(*left.args[0].args, *right.args[0].args)
        return Expr("sum", NUMBER, flags)
    return Expr(_ARITHMETIC[sign], NUMBER, left, right)


def refuse_split_comparison(context: Context, node: ast.Compare) -> None:
    """`a > 2 & b > 2` looks like two tests, but Python's rules make `2 & b` of it."""
    for side in (node.left, *node.comparators):
        if isinstance(side, ast.BinOp) and isinstance(side.op, _BITWISE):
            kinds = {context.lower(part).type.kind for part in _operands(side)}
            if not kinds <= {"list", "set"} and (kinds != {"flag"} or len(node.ops) > 1):
                _refuse_split(context, node, side)


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, _BITWISE):
        return [*_operands(node.left), *_operands(node.right)]
    return [node]


def _refuse_split(context: Context, whole: ast.Compare, node: ast.BinOp) -> NoReturn:
    sign, text = _sign(context, node), context.source.text
    start, end = context.source.span(whole)
    at = text.index(sign, context.source.span(node.left)[1])
    before, after = text[start:at].strip(), text[at + 1 : end].strip()
    word = _WORDS.get(type(node.op))
    if word:
        message, hint = f"`{sign}` is written `{word}` in a predicate", ""
        meant = context.in_place_of(whole, f"{before} {word} {after}")
    else:
        message, hint = "`^` joins two tests, and each needs brackets", "`^` is not a power"
        meant = f"({before}) ^ ({after})"
    # Brackets round the sign show that it was meant to bind first.
    is_bracketed = before.count("(") != before.count(")")
    raise PredicateError(message, hint, (start, end), None if is_bracketed else meant)


def _of_flags(context: Context, node: ast.BinOp, left: Expr, right: Expr) -> Expr:
    sign = _sign(context, node)
    for side, expr in ((node.left, left), (node.right, right)):
        if expr.type.kind != "flag":
            message = f"`{sign}` joins two tests, and {context.shown(side)} is {expr.type}"
            context.refuse(side, message, "put a whole test, in brackets, on each side")
    if word := _WORDS.get(type(node.op)):
        start, end = context.source.span(node)
        text = context.source.text
        at = text.index(sign, context.source.span(node.left)[1])
        meant = f"{text[start:at].rstrip()} {word} {text[at + 1 : end].lstrip()}"
        message = f"`{sign}` is written `{word}` in a predicate"
        context.refuse(node, message, rewrite=context.in_place_of(node, meant))
    return Expr("not", FLAG, Expr("eq", FLAG, left, right))


def _of_sets(context: Context, node: ast.BinOp, left: Expr, right: Expr) -> Expr:
    type = _shared_type(context, node, left, right)
    left, right = as_values(context, left, type), as_values(context, right, type)
    if isinstance(node.op, ast.BitOr):
        return sequences.distinct(context, node, sequences.joined(type, left, right))
    item = context.new_variable(sequences.distinct(context, node.left, left))
    test = Expr("in", FLAG, item, right)
    kept = Expr("not", FLAG, test) if isinstance(node.op, ast.Sub) else test
    return Expr("each", type, item.args[0], kept, item, value=item.value)


def _shared_type(context: Context, node: ast.BinOp, left: Expr, right: Expr) -> Type:
    type = sequences.common_type(left.type, right.type)
    if type is None:
        message = (
            f"{context.shown(node.left)} is {left.type}, "
            f"but {context.shown(node.right)} is {right.type}"
        )
        context.refuse(node.right, message, "use values of one kind here")
    return type


def _counts_flags(number: Expr) -> bool:
    return number.op == "sum" and number.args[0].op == "list" and number.args[0].type.item == FLAG


def _sign(context: Context, node: ast.BinOp) -> str:
    between = context.source.span(node.left)[1], context.source.span(node.right)[0]
    return context.source.code[slice(*between)].strip("() ")
