"""Lowers lookup tables and `.index`, and makes sure that every key which can come up is there."""

import ast
from typing import Any

from deckproof.engine.text import folded
from deckproof.rules.expr import FLAG, NUMBER, Expr, Form, Type
from deckproof.rules.language.comparisons import as_values, sought_among
from deckproof.rules.language.context import Context
from deckproof.rules.language.sequences import as_list, of_one_type, require_letter
from deckproof.wording import listed, quoted


def looked_up(
    context: Context, table: ast.Dict, key_node: ast.expr, default: ast.expr | None = None
) -> Expr:
    key_nodes = [node for node in table.keys if node]
    if len(key_nodes) < len(table.values) or not key_nodes:
        context.refuse(table, "a table holds only `key: value` pairs", "list one or more")
    item, keys = of_one_type(context, key_nodes)
    for node, one in zip(key_nodes, keys, strict=True):
        if one.op not in ("const", "text"):
            message = f"the key {context.shown(node)} is not a fixed value"
            context.refuse(node, message, "use a number, a text in quotes, `true` or `false`")
    key, among = sought_among(context, key_node, table, Expr("list", Type("list", item), *keys))
    seen: set[Any] = set()
    for node, one in zip(key_nodes, among.args, strict=True):
        if one.value in seen:
            context.refuse(node, f"the key {context.shown(node)} is there twice", "remove one")
        seen.add(one.value)
    type, values = of_one_type(context, [*table.values, *([default] if default else [])])
    assert type
    values = [as_values(context, value, type) for value in values]
    answers = Expr("list", Type("list", type), *values[: len(keys)])
    found = Expr("index", type, answers, Expr("place", NUMBER, key, among))
    if default:
        return Expr("if", type, Expr("in", FLAG, key, among), found, values[-1])
    if missing := _missing(context, key, among):
        message = f"the table has no {missing}, which {context.shown(key_node)} can be"
        context.refuse(table, message, "add the key, or use `.get(key, otherwise)` for `[key]`")
    return found


def place_among(context: Context, owner: ast.expr, item_node: ast.expr) -> Expr:
    """`owner.index(item)`. In a list that varies, the place of what is not there is unknown."""
    sequence = context.in_order(owner, context.sequence(owner))
    item, among = sought_among(context, item_node, owner, sequence)
    if among.type.kind == "text":
        require_letter(context, item_node, item)
        among = as_list(context, among)
    if not among.sources and (missing := _missing(context, item, among)):
        message = f"the list has no {missing}, which {context.shown(item_node)} can be"
        context.refuse(owner, message, "add it to the list")
    return Expr("place", NUMBER, item, among, form=Form("index", (item, among)))


def _missing(context: Context, key: Expr, keys: Expr) -> str:
    ranges = context.ranges(key, keys)
    possible, there = ranges.of(key), ranges.items(keys).values or ()
    values = possible.values
    if values is None and key.type.kind == "number":
        low = int(possible.low)
        values = tuple(range(low, int(min(possible.high, low + len(there))) + 1))
    if values is None:
        return "key for some texts"
    spellings = {folded(value): value for value in key.type.trait.values} if key.type.trait else {}
    absent = sorted(value for value in values if value not in there)
    return listed((quoted(spellings.get(one, str(one).lower())) for one in absent), "or", most=4)
