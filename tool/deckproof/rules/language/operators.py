"""Lowers the signs that stand between two values, other than comparisons."""

import ast

from deckproof.rules.expr import CARD, FLAG, NUMBER, Expr, Type, constant
from deckproof.rules.language import sequences
from deckproof.rules.language.comparisons import as_values
from deckproof.rules.language.context import LANGUAGE_HINT, Context
from deckproof.rules.language.fractions import counted
from deckproof.rules.language.signs import SIGNS, refuse_as_word, sign_of

_ARITHMETIC = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"}


def binary(context: Context, node: ast.BinOp) -> Expr:
    sign = type(node.op)
    if sign is ast.Div:
        hint = "move it into a comparison, where it is exact, or use `//`, which rounds down"
        context.refuse(node, "`/` can give a fraction, and a whole number is needed here", hint)
    if sign not in _ARITHMETIC and sign not in SIGNS:
        hint = "multiply the number by itself" if sign is ast.Pow else LANGUAGE_HINT
        context.refuse(node, f"`{sign_of(context, node)}` is outside the predicate language", hint)
    left, right = context.lower(node.left), context.lower(node.right)
    kinds = {left.type.kind, right.type.kind}
    if kinds <= {"list", "set"} and sign is ast.Add:
        return sequences.joined(_shared_type(context, node, left, right), left, right)
    if kinds <= {"list", "set"} and "set" in kinds and sign in (ast.Sub, ast.BitAnd, ast.BitOr):
        return _of_sets(context, node, left, right)
    if sign in SIGNS:
        return _of_flags(context, node, left, right)
    left, right = counted(context, node.left, left), counted(context, node.right, right)
    if sign is ast.Add and _counts_flags(left) and _counts_flags(right):
        flags = left.args[0].having(*left.args[0].args, *right.args[0].args)
        return Expr("sum", NUMBER, flags)
    return Expr(_ARITHMETIC[sign], NUMBER, left, right)


def _of_flags(context: Context, node: ast.BinOp, left: Expr, right: Expr) -> Expr:
    sign = sign_of(context, node)
    for side, expr in ((node.left, left), (node.right, right)):
        if expr.type.kind != "flag":
            message = f"`{sign}` joins two tests, and {context.shown(side)} is {expr.type}"
            context.refuse(side, message, "put a whole test, in brackets, on each side")
    if sign != "^":
        refuse_as_word(context, node)
    return Expr("not", FLAG, Expr("eq", FLAG, left, right))


def _of_sets(context: Context, node: ast.BinOp, left: Expr, right: Expr) -> Expr:
    type = _shared_type(context, node, left, right)
    left, right = as_values(context, left, type), as_values(context, right, type)
    if isinstance(node.op, ast.BitOr):
        return sequences.distinct(context, node, sequences.joined(type, left, right))
    if isinstance(node.op, ast.BitAnd) and left.sources <= {CARD}:
        left, right = right, left
    item = context.new_variable(sequences.distinct(context, node, left))
    test = Expr("in", FLAG, item, right)
    kept = Expr("not", FLAG, test) if isinstance(node.op, ast.Sub) else test
    items = Expr("each", type, item.args[0], kept, item, value=item.value)
    if right.sources <= {CARD}:
        return items
    # With no item to look for in it, an unknown set would otherwise go unnoticed.
    none = sequences.sliced(right, constant(0), constant(0))
    return Expr("flatten", type, Expr("list", Type("list", type), items, none))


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
