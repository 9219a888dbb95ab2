"""Lowers `/` and decimals exactly. A comparison multiplies both sides up to whole numbers."""

import ast
import re
from math import gcd
from typing import NamedTuple

from deckproof.rules.bounds import zero_divisor
from deckproof.rules.expr import FLAG, LINE, NUMBER, Expr, Type, constant
from deckproof.rules.language.context import Context

_ONE = constant(1)
_UNKNOWN = Expr("index", NUMBER, Expr("list", Type("list")), constant(0))
_DECIMAL = re.compile(r"(\d{0,8})\.(\d{0,7})")


class Fraction(NamedTuple):
    top: Expr
    bottom: Expr = _ONE
    """Always above 0, or unknown."""


def has_fraction(node: ast.expr) -> bool:
    pending = [node]
    while pending:
        match pending.pop():
            case ast.BinOp(op=ast.Div()) | ast.Constant(value=float()):
                return True
            case ast.BinOp(left=left, right=right):
                pending += [left, right]
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                pending += items
            case ast.UnaryOp(op=ast.USub(), operand=part):
                pending.append(part)
            case ast.Call(func=ast.Name(id="abs"), args=[part]):
                pending.append(part)
    return False


def fraction(context: Context, node: ast.expr) -> Fraction:
    if not has_fraction(node):
        return Fraction(counted(context, node, context.lower(node)))
    with context.inside(node):
        return Fraction(*(context.sized(node, part) for part in _worked_out(context, node)))


def over_one_bottom(one: Fraction, other: Fraction) -> tuple[Expr, Expr]:
    """Whole numbers that compare as the fractions do."""
    return _times(one.top, other.bottom), _times(other.top, one.bottom)


def counted(context: Context, node: ast.expr, expr: Expr) -> Expr:
    """A number, where true counts as 1 and false as 0."""
    if expr.type.kind == "flag":
        return Expr("sum", NUMBER, Expr("list", Type("list", FLAG), expr))
    if expr.type.kind != "number":
        context.refuse_as_number(node, expr.type)
    return expr


def _worked_out(context: Context, node: ast.expr) -> Fraction:
    match node:
        case ast.Constant() if digits := _DECIMAL.fullmatch(context.written(node)):
            top, bottom = int(digits[1] + digits[2]), 10 ** len(digits[2])
            return Fraction(*(constant(part // gcd(top, bottom)) for part in (top, bottom)))
        case ast.UnaryOp(operand=part) | ast.Call(args=[part], keywords=[]):
            inner = fraction(context, part)
            op = "neg" if isinstance(node, ast.UnaryOp) else "abs"
            return Fraction(Expr(op, NUMBER, inner.top), inner.bottom)
        case ast.BinOp(
            op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div() | ast.FloorDiv() | ast.Mod()
        ):
            return _of_two(context, node)
    hint = "use `+`, `-`, `*`, `/`, `//`, `%`, `abs` and short decimals"
    context.refuse(node, f"{context.shown(node)} cannot be worked out exactly", hint)


def _of_two(context: Context, node: ast.BinOp) -> Fraction:
    left, right = fraction(context, node.left), fraction(context, node.right)
    bottom = _times(left.bottom, right.bottom)
    if isinstance(node.op, ast.Mult):
        return Fraction(_times(left.top, right.top), bottom)
    if isinstance(node.op, ast.Div):
        inverse = _inverse(context, node.right, right)
        return Fraction(_times(left.top, inverse.top), _times(left.bottom, inverse.bottom))
    op = {ast.Add: "add", ast.Sub: "sub", ast.FloorDiv: "div", ast.Mod: "mod"}[type(node.op)]
    one, other = over_one_bottom(left, right)
    top = Expr(op, NUMBER, one, other.at(context.source.span(node.right)))
    return Fraction(top) if op == "div" else Fraction(top, bottom)


def _inverse(context: Context, node: ast.expr, divisor: Fraction) -> Fraction:
    top, bottom = divisor
    values = context.ranges(top).of(top)
    if 0 in values and top.op == "len" and LINE in top.sources:
        # The mean of no cards is unknown, as their `min` and `max` are.
        is_empty = Expr("eq", FLAG, top, constant(0))
        return Fraction(bottom, Expr("if", NUMBER, is_empty, _UNKNOWN, top))
    if 0 in values:
        raise zero_divisor(context.source.span(node), context.source.text, values)
    if values.low > 0:
        return Fraction(bottom, top)
    return Fraction(_times(bottom, top), _times(top, top))


def _times(one: Expr, other: Expr) -> Expr:
    return one if other == _ONE else other if one == _ONE else Expr("mul", NUMBER, one, other)
