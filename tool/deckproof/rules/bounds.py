"""Refuses a well-typed predicate that could divide by zero, overflow, or take too long."""

from deckproof import limits
from deckproof.rules.cast import Cast
from deckproof.rules.expr import Expr, PredicateError, Span
from deckproof.rules.ranges import Range, Ranges
from deckproof.wording import quoted

_MEASURED_LINE = 10


def check_bounds(expr: Expr, text: str, cast: Cast) -> None:
    """Parts come before wholes, so whatever `Ranges` evaluates is already known to be safe."""
    real, measured = real_ranges(cast), Ranges(cast, _MEASURED_LINE)
    for part in expr.walk():
        if part.op == "each" and steps(part, measured) > limits.PREDICATE_STEPS:
            message = f"one verdict passes the limit of {limits.PREDICATE_STEPS:,} steps"
            raise PredicateError(message, "use shorter lists, or fewer generators", part.span)
        if part.op in ("div", "mod") and 0 in real.of(divisor := part.args[1]):
            raise zero_divisor(divisor.span, text, real.of(divisor))
        if part.op in ("add", "sub", "mul", "sum") and _can_overflow(part, real):
            message = "this number can pass the limit of 2^53"
            raise PredicateError(message, "use smaller numbers, or take `%` sooner", part.span)


def real_ranges(cast: Cast) -> Ranges:
    return Ranges(cast, max(len(cast), _MEASURED_LINE))


def zero_divisor(span: Span | None, text: str, values: Range) -> PredicateError:
    written = text[slice(*span or (0, 0))]
    message = f"{quoted(written)} can be 0 with this deck, and nothing divides by 0"
    hint = "divide by something that is never 0"
    if values.low >= 0 and len(written) < 40 and "/" not in written:
        hint += f", such as `max(1, {written})`"
    return PredicateError(message, hint, span)


def steps(expr: Expr, ranges: Ranges) -> int:
    """The most nodes that one verdict visits."""
    if expr.op != "each":
        return 1 + sum(steps(part, ranges) for part in expr.parts)
    sequence, test, item = expr.args
    each_item = steps(test, ranges) + steps(item, ranges)
    return 1 + steps(sequence, ranges) + int(ranges.length(sequence)) * each_item


def _can_overflow(part: Expr, ranges: Ranges) -> bool:
    """Judged from the operands, since working out the result could itself overflow."""
    if part.op == "sum":
        (sequence,) = part.args
        return ranges.length(sequence) * ranges.items(sequence).largest > limits.NUMBER
    left, right = (ranges.of(arg) for arg in part.args)
    if part.op == "mul":
        return left.largest * right.largest > limits.NUMBER
    low, high = (right.low, right.high) if part.op == "add" else (-right.high, -right.low)
    return max(left.high + high, -(left.low + low)) > limits.NUMBER
