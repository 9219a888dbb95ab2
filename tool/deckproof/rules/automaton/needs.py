"""How much of a number the verdict depends on, worked out from the top of a predicate down.

`position % 2` needs only a remainder and `position > 3` only a capped count. That is what lets
a number that grows with the line fit a finite table.
"""

from math import inf, lcm
from typing import NamedTuple

from deckproof.rules.expr import Expr
from deckproof.rules.ranges import Range, Ranges


class Need(NamedTuple):
    """Numbers are alike if equal modulo `modulus`, or if both are `cap` or more from 0, one way."""

    modulus: int = 0
    cap: float = inf


EXACT = Need()


def needs_of_parts(expr: Expr, need: Need, ranges: Ranges) -> list[Need]:
    """A list passes its need on to its items."""
    args = expr.args
    match expr.op:
        case "eq" | "lt" | "le" if args[0].type.kind == "number":
            return [_to_compare_with(ranges.of(other)) for other in reversed(args)]
        case "in" if args[0].type.kind == "number":
            return [_to_compare_with(ranges.items(args[1])), EXACT]
        case "index":
            return [EXACT, Need(cap=ranges.length(args[0]) + 1)]
        case "mod":
            divisors = ranges.of(args[1]).values
            return [Need(lcm(*divisors)) if divisors else EXACT, EXACT]
        case "add" | "sub" if not need.modulus:
            left, right = map(ranges.of, args)
            if expr.op == "add" and left.low >= 0 and right.low >= 0:
                return [need, need]
            return [Need(cap=need.cap + right.largest), Need(cap=need.cap + left.largest)]
        case "div" if args[1].op == "const":
            divisor = abs(args[1].value)
            return [Need(need.modulus * divisor, (need.cap + 1) * divisor), EXACT]
        case "min" | "max" if args[0].op == "list" and expr.type.kind == "number":
            return [Need(cap=min(need.cap, ranges.of(expr).largest + 1))]
        case "abs":
            return [Need(cap=need.cap)]
        case "if":
            return [EXACT, need, need]
        case "add" | "sub" | "mul" | "neg" | "list":
            return [need] * len(args)
        case "sum" if need.modulus and args[0].op == "list":
            return [need]
    return [EXACT] * len(args)


def _to_compare_with(other: Range) -> Need:
    return Need(cap=other.largest + 1)
