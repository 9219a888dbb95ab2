"""Recognises a predicate that only compares counts with one another.

Adding the same number to every count then changes no verdict, so a table need only remember
how far each count is ahead of the least.
"""

from collections.abc import Collection

from deckproof.rules.expr import Expr


class _Uneven(Exception):
    pass


def are_only_compared(counts: Collection[Expr], whole: Expr) -> bool:
    def gain(expr: Expr) -> int:
        """What a number, or each item of a list, gains when every count gains 1."""
        gains = [gain(arg) for arg in expr.args]
        if expr in counts:
            return _same(0, *gains) + 1
        match expr.op:
            case "add":
                return gains[0] + gains[1]
            case "sub":
                return gains[0] - gains[1]
            case "eq" | "lt" | "le" | "in":
                return 0 * _same(*gains)
            case "list":
                return _same(*gains)
            case "if":
                return _same(*gains[1:])
            case "each":
                return gains[2]
            case "var" | "min" | "max" | "last" | "index":
                return gains[0] + _same(0, *gains[1:])
        return _same(0, *gains)

    try:
        return gain(whole) == 0
    except _Uneven:
        return False


def _same(*gains: int) -> int:
    if len(set(gains)) > 1:
        raise _Uneven
    return gains[0] if gains else 0
