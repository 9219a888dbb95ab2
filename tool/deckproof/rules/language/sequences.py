"""Lowers lists, sets, ranges, indexes and slices."""

import ast
from collections.abc import Sequence

from deckproof import limits
from deckproof.engine.values import Clusters, items_of
from deckproof.rules.expr import (
    FLAG,
    NUMBER,
    OPEN_END,
    TEXT,
    Expr,
    Form,
    Type,
    constant,
    joined_parts,
)
from deckproof.rules.language.context import Context

_NUMBERS = Type("list", NUMBER)
_NO_STOP = constant(OPEN_END)


def common_type(one: Type, other: Type) -> Type | None:
    if one.kind in ("list", "set") and other.kind in ("list", "set"):
        item = one.item or other.item
        if one.item and other.item and not (item := common_type(one.item, other.item)):
            return None
        return Type("set" if "set" in (one.kind, other.kind) else "list", item)
    if one.kind != other.kind:
        return None
    if one.trait and other.trait and one.trait.values != other.trait.values:
        return TEXT
    return one if one.trait else other


def of_one_type(context: Context, nodes: Sequence[ast.expr]) -> tuple[Type | None, list[Expr]]:
    type = None
    exprs = [context.lower(node) for node in nodes]
    for node, expr in zip(nodes, exprs, strict=True):
        if not (shared := common_type(type or expr.type, expr.type)):
            message = (
                f"{context.shown(node)} is {expr.type}, but {context.shown(nodes[0])} is {type}"
            )
            context.refuse(node, message, "use values of one kind here")
        type = shared
    if any(expr.type == TEXT and not expr.type.trait and expr.sources for expr in exprs):
        # Beside a name or a letter, a trait's value is just a text.
        type = TEXT
    return type, exprs


def literal(context: Context, node: ast.expr) -> Expr:
    item, items = of_one_type(context, getattr(node, "elts", []))
    return Expr("list", Type("set" if isinstance(node, ast.Set) else "list", item), *items)


def subscript(context: Context, node: ast.Subscript) -> Expr:
    key = node.slice
    is_trait = isinstance(key, ast.Constant) and isinstance(key.value, str)
    if is_trait and context.lower(node.value).type.kind == "card":
        rewrite = f"{context.operand(node.value)}.{context.written(key)[1:-1]}"
        context.refuse(node, "a trait is read with a dot", rewrite=rewrite)
    sequence = context.in_order(node, context.sequence(node.value))
    if not isinstance(key, ast.Slice):
        return Expr("index", sequence.type.item or TEXT, sequence, context.number(key))
    step = context.number(key.step) if key.step else constant(1)
    if step.op != "const" or step.value == 0:
        context.refuse(key, "a slice's step must be a fixed number other than 0", "try `[::2]`")
    forward = step.value > 0
    start = context.number(key.lower) if key.lower else constant(0 if forward else -1)
    stop = context.number(key.upper) if key.upper else constant(OPEN_END if forward else -OPEN_END)
    if stop == _NO_STOP and step.value == 1 and (tail := _last_items(sequence, start)):
        return tail
    return sliced(sequence, start, stop, step.value)


def sliced(sequence: Expr, start: Expr, stop: Expr = _NO_STOP, step: int = 1) -> Expr:
    type = TEXT if sequence.type.kind == "text" else sequence.type
    return Expr("slice", type, sequence, start, stop, value=step)


def joined(type: Type, *parts: Expr) -> Expr:
    """The items of each part in turn."""
    members = [member for part in parts for member in joined_parts(part)]
    whole = Type("list", type.item)
    if all(member.op == "list" for member in members):
        return Expr("list", whole, *(item for member in members for item in member.args))
    return Expr("flatten", whole, Expr("list", Type("list", whole), *members))


def as_list(context: Context, sequence: Expr) -> Expr:
    """A list itself, or a list of a set's values or of a text's letters."""
    if sequence.type.kind == "list":
        return sequence
    item = context.new_variable(sequence)
    return Expr("each", Type("list", item.type), sequence, constant(True), item, value=item.value)


def require_letter(context: Context, node: ast.expr, text: Expr) -> None:
    values = context.ranges(text).of(text).values
    if values is None or any(len(items_of(value)) != 1 for value in values):
        message = (
            f"a text is searched for one letter at a time, and {context.shown(node)} is not one"
        )
        context.refuse(node, message, "to seek several letters in a row, use `in`")


def distinct(context: Context, node: ast.expr, sequence: Expr) -> Expr:
    """A set of the sequence's items: those of all that it could hold which it does hold."""
    item = TEXT if sequence.type.kind == "text" else sequence.type.item
    if item is None or (sequence.op == "field" and sequence.type.kind == "set"):
        return sequence
    if item.kind not in ("flag", "number", "text"):
        hint = "collect one trait of each, as in `set(c.name for c in line)`"
        context.refuse(node, f"a set cannot hold items that are each {item}", hint)
    possible = context.ranges(sequence).items(sequence)
    values = possible.values
    if values is None and item.kind == "number":
        values = tuple(_whole_numbers(context, node, possible.low, possible.high))
    if values is None:
        context.refuse(node, "this set could hold too many texts", "write a simpler rule")
    fixed = [
        Expr("text", TEXT, value=value) if item.kind == "text" else constant(value)
        for value in sorted(set(values))
    ]
    one = context.new_variable(Expr("list", Type("list", item), *fixed))
    # A letter of several code points could hold another, which a search of the text would find.
    if sequence.type.kind == "text" and any(isinstance(value, Clusters) for value in values):
        sequence = as_list(context, sequence)
    test = Expr("within" if sequence.type.kind == "text" else "in", FLAG, one, sequence)
    parts = one.args[0], test, one
    return Expr("each", Type("set", item), *parts, value=one.value, form=Form("set", (sequence,)))


def number_range(context: Context, node: ast.expr, start: Expr, stop: Expr, step: int = 1) -> Expr:
    """Python's `range`, as a slice of a list of all the numbers that it could hold."""
    ranges = context.ranges(start, stop)
    starts, stops = ranges.of(start), ranges.of(stop)
    if step > 0:
        end = int(starts.low)
        numbers = _whole_numbers(context, node, end, stops.high - 1)
    else:
        end = int(starts.high)
        numbers = _whole_numbers(context, node, stops.low + 1, end)[::-1]
    if not (start.sources or stop.sources):
        return _numbers(numbers[:: abs(step)])

    def place(bound: Expr) -> Expr:
        if not bound.sources:
            return constant(abs(int(ranges.of(bound).low) - end))
        pair = (bound, constant(end)) if step > 0 else (constant(end), bound)
        return bound if step > 0 and not end else Expr("sub", NUMBER, *pair)

    last = place(stop)
    if ranges.of(last).low < 0:
        # A place below 0 would count from the end.
        last = Expr("max", NUMBER, Expr("list", _NUMBERS, last, constant(0)))
    form = Form("range", (start, stop, constant(step)))
    return Expr(
        "slice", _NUMBERS, _numbers(numbers), place(start), last, value=abs(step), form=form
    )


def _numbers(numbers: range) -> Expr:
    return Expr("list", _NUMBERS, *map(constant, numbers))


def _whole_numbers(context: Context, node: ast.expr, low: float, high: float) -> range:
    if high - low >= limits.PREDICATE_PARTS:
        message = f"this passes the limit of {limits.PREDICATE_PARTS:,} numbers"
        context.refuse(node, message, "use smaller numbers")
    return range(int(low), int(high) + 1)


def _last_items(sequence: Expr, start: Expr) -> Expr | None:
    """`(line + [card])[-3:]` is `line[-2:] + [card]`, which a table can follow."""
    *heads, tail = joined_parts(sequence)
    if len(heads) != 1 or tail.op != "list" or start.op != "const":
        return None
    rest = start.value + len(tail.args)
    return joined(sequence.type, sliced(heads[0], constant(rest)), tail) if rest < 0 else None
