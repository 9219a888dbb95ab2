"""Refuses `&`, `|` and `^` where they stand between tests, and finds what was meant.

Python binds them more tightly than `==` and `not`. People who write them seldom mean that.
"""

import ast
import re
from typing import NoReturn

from deckproof.rules.expr import PredicateError
from deckproof.rules.language.context import Context

SIGNS = (ast.BitAnd, ast.BitOr, ast.BitXor)
_WORDS = {"&": "and", "|": "or"}
_SIGN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\#[^\n]*|([&|])""")


def refuse_split_comparison(context: Context, node: ast.Compare) -> None:
    """`a > 2 & b > 2` looks like two tests, but Python's rules make `2 & b` of it."""
    for side in (node.left, *node.comparators):
        if not _is_bare_sign(context, side):
            continue
        assert isinstance(side, ast.BinOp)
        kinds = {context.lower(part).type.kind for part in _operands(side)}
        if kinds <= {"list", "set"} or (kinds == {"flag"} and len(node.ops) == 1):
            continue
        if sign_of(context, side) in _WORDS:
            refuse_as_word(context, side)
        text, (start, end) = context.source.text, context.source.span(node)
        at = context.source.code.index("^", context.source.span(side.left)[1])
        meant = f"({text[start:at].strip()}) ^ ({text[at + 1 : end].strip()})"
        message = "`^` joins two tests, and each needs brackets"
        context.refuse(node, message, "`^` is not a power", None if node.ops[2:] else meant)


def refuse_as_word(context: Context, node: ast.BinOp) -> NoReturn:
    sign, text = sign_of(context, node), context.source.text
    message = f"`{sign}` is written `{_WORDS[sign]}` in a predicate"
    error = PredicateError(message, "", context.source.span(node))
    if _has_two_readings(context):
        error.hint = "use `and` and `or`, with brackets to show what each joins"
    else:
        error.whole_rewrite = _SIGN.sub(lambda it: f" {_WORDS[it[1]]} " if it[1] else it[0], text)
    raise error


def sign_of(context: Context, node: ast.BinOp) -> str:
    between = context.source.span(node.left)[1], context.source.span(node.right)[0]
    return context.source.code[slice(*between)].strip("() ")


def _has_two_readings(context: Context) -> bool:
    """Whether Python's reading makes sense too, and is another rule than that of the words."""
    for whole in ast.walk(context.source.tree):
        for part in ast.iter_child_nodes(whole):
            if not _is_bare_sign(context, part):
                continue
            assert isinstance(part, ast.BinOp)
            match whole, part.op:
                case (ast.UnaryOp(), ast.BitAnd() | ast.BitOr()) | (
                    ast.BoolOp(op=ast.And()),
                    ast.BitOr(),
                ):
                    return True
                case ast.BinOp(op=ast.BitXor()), ast.BitAnd():
                    return True
                case ast.Compare(ops=[_]), _ if all(
                    _is_test(context, it) for it in _operands(part)
                ):
                    return True
    return False


def _is_test(context: Context, node: ast.expr) -> bool:
    if isinstance(node, ast.Attribute):
        trait = context.traits.get(context.source.text[slice(*context.source.field_span(node))])
        return trait is not None and trait.type == "flag"
    if isinstance(node, ast.Call):
        return context.written(node.func) in ("any", "all", "last")
    return isinstance(node, ast.Compare | ast.BoolOp | ast.IfExp | ast.UnaryOp)


def _is_bare_sign(context: Context, node: ast.AST) -> bool:
    """One of the signs, with no brackets round it and its operands."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, SIGNS)):
        return False
    code, (start, end) = context.source.code, context.source.span(node)
    return not (code[:start].rstrip().endswith("(") and code[end:].lstrip().startswith(")"))


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, SIGNS):
        return [*_operands(node.left), *_operands(node.right)]
    return [node]
