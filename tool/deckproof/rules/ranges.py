"""Works out which values each part of a predicate can take with a deck's cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from math import inf, isfinite
from typing import Any

from deckproof import limits
from deckproof.engine.logic import evaluator
from deckproof.engine.values import BINARY, UNARY, items_of
from deckproof.rules.cast import Cast, exact, value_without_card
from deckproof.rules.expr import CARD, Expr

_MOST_LISTED = 4_096


@dataclass(frozen=True)
class Range:
    """At least the known values that can occur: each of `values`, or if None all within bounds."""

    values: tuple[Any, ...] | None = None
    low: float = -inf
    high: float = inf

    @staticmethod
    def of(values: Iterable[Any]) -> Range:
        known = tuple({exact(value): value for value in values if value is not None}.values())
        numbers = [value for value in known if isinstance(value, int)]
        return Range(known, min(numbers, default=0), max(numbers, default=0))

    @staticmethod
    def between(low: float, high: float) -> Range:
        is_small = isfinite(high - low) and high - low <= 64
        return Range.of(range(int(low), int(high) + 1)) if is_small else Range(None, low, high)

    @staticmethod
    def union(ranges: Iterable[Range]) -> Range:
        parts = list(ranges)
        if all(part.values is not None for part in parts):
            return Range.of(value for part in parts for value in part.values or ())
        return Range(None, min(part.low for part in parts), max(part.high for part in parts))

    @property
    def largest(self) -> float:
        return max(abs(self.low), abs(self.high))

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high if self.values is None else number in self.values


class Ranges:
    """For lines of at most `longest` cards, which may be infinite."""

    def __init__(self, cast: Cast, longest: float) -> None:
        self.cast = cast
        self.longest = longest
        self._known: dict[Expr, Range] = {}

    def of(self, expr: Expr) -> Range:
        if (found := self._known.get(expr)) is None:
            found = self._known[expr] = self._work_out(expr)
        return found

    def items(self, sequence: Expr) -> Range:
        if sequence.type.holds_cards:
            return Range()
        if (values := self.of(sequence).values) is not None:
            return Range.of(item for value in values for item in items_of(value))
        match sequence.op:
            case "list":
                return Range.union(map(self.of, sequence.args))
            case "each":
                return self.of(sequence.args[2])
            case "slice":
                return self.items(sequence.args[0])
        return Range.union(map(self.items, _members(sequence)))

    def length(self, sequence: Expr) -> float:
        """The most items that a sequence can have."""
        args = sequence.args
        match sequence.op:
            case "line":
                return self.longest
            case "list":
                return len(args)
            case "each":
                return self.length(args[0])
            case "flatten" if args[0].op == "list":
                return sum(map(self.length, args[0].args))
            case "flatten":
                return _times(self.length(args[0]), self.length(args[0].args[2]))
            case "if":
                return max(map(self.length, args[1:]))
            case "slice":
                start, stop = self.of(args[1]), self.of(args[2])
                first, last = (start, stop) if sequence.value > 0 else (stop, start)
                from_end = -first.low if first.high < 0 else inf
                return min(self.length(args[0]), from_end, last.high + 1 if last.low >= 0 else inf)
        if (values := self.of(sequence).values) is not None:
            return max((len(items_of(value)) for value in values), default=0)
        return max(map(self.length, _members(sequence)), default=0)

    def _work_out(self, expr: Expr) -> Range:
        args = expr.args
        if expr.type.holds_cards:
            return Range()
        if expr.op == "const":
            return Range.of([expr.value])
        if not expr.sources:
            return Range.of([evaluator(expr.logic())((), None)])
        if expr.type.kind == "flag":
            return Range.of([False, True])
        if expr.op == "field":
            return Range.of(self.cast.values(expr.having(CARD)))
        if source := expr.only_card:
            absent = [] if source == CARD else [value_without_card(expr)]
            return Range.of([*self.cast.values(expr), *absent])
        match expr.op:
            case "if":
                return Range.union(map(self.of, args[1:]))
            case "min" | "max" if args[0].op == "list" and expr.type.kind == "number":
                return self._extreme(expr)
            case "var" | "index" | "last" | "min" | "max":
                return self.items(args[0])
            case "len":
                return self._length_range(args[0])
            case "place":
                return Range.between(0, self.length(args[1]) - 1)
            case "sum":
                return self._total(args[0])
            case "neg" | "abs":
                return _signed(expr.op, self.of(args[0]))
            case "add" | "sub" | "mul" | "div" | "mod":
                return _computed(expr.op, self.of(args[0]), self.of(args[1]))
        return Range()

    def _extreme(self, expr: Expr) -> Range:
        parts, pick = list(map(self.of, expr.args[0].args)), UNARY[expr.op]
        low, high = pick([part.low for part in parts]), pick([part.high for part in parts])
        if (values := Range.union(parts).values) is not None:
            return Range.of(value for value in values if low <= value <= high)
        return Range.between(low, high)

    def _length_range(self, sequence: Expr) -> Range:
        if (values := self.of(sequence).values) is not None:
            return Range.of(len(items_of(value)) for value in values)
        most = self.length(sequence)
        return Range.between(most if sequence.op == "list" else 0, most)

    def _total(self, sequence: Expr) -> Range:
        if sequence.op == "list":
            total = Range.of([0])
            for item in sequence.args:
                total = _computed("add", total, self.of(item))
            return total
        items, most = self.items(sequence), self.length(sequence)
        return Range.between(_times(most, min(items.low, 0)), _times(most, max(items.high, 0)))


def _members(expr: Expr) -> list[Expr]:
    """Expressions whose values include all that this pick from a list of sequences can be."""
    if expr.op == "if":
        return list(expr.args[1:])
    return _items(expr.args[0])


def _items(sequence: Expr) -> list[Expr]:
    match sequence.op:
        case "list":
            return list(sequence.args)
        case "each":
            return [sequence.args[2]]
        case "slice":
            return _items(sequence.args[0])
        case _ if sequence.op == "field" or sequence.type.kind == "text":
            return [sequence]
    return [item for member in _members(sequence) for item in _items(member)]


def _times(one: float, other: float) -> float:
    return 0 if one == 0 or other == 0 else one * other


def _signed(op: str, number: Range) -> Range:
    if number.values is not None:
        return Range.of(map(UNARY[op], number.values))
    if op == "neg":
        return Range(None, -number.high, -number.low)
    return Range(None, max(number.low, -number.high, 0), number.largest)


def _computed(op: str, left: Range, right: Range) -> Range:
    bounds = _bounds(op, left, right)
    if left.values is None or right.values is None or bounds.largest > limits.NUMBER:
        return bounds
    if len(left.values) * len(right.values) > _MOST_LISTED:
        return bounds
    pairs = product(left.values, right.values)
    return Range.of(BINARY[op](a, b) for a, b in pairs if b != 0 or op not in ("div", "mod"))


def _bounds(op: str, left: Range, right: Range) -> Range:
    if op == "add":
        return Range.between(left.low + right.low, left.high + right.high)
    if op == "sub":
        return Range.between(left.low - right.high, left.high - right.low)
    if op == "mul":
        ends = [_times(a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
        return Range.between(min(ends), max(ends))
    if op == "mod":
        return Range.between(min(right.low + 1, 0), max(right.high - 1, 0))
    if left.low >= 0 and right.low > 0:
        least = left.low // right.high if isfinite(right.high) else 0
        return Range.between(least, left.high // right.low if isfinite(left.high) else inf)
    return Range.between(-left.largest, left.largest)
