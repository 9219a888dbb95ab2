"""Lowers the functions and the methods that a predicate may call."""

import ast
from typing import NoReturn

from deckproof.engine.text import folded
from deckproof.engine.values import items_of
from deckproof.rules.expr import (
    FLAG,
    NUMBER,
    OPEN_END,
    TEXT,
    Expr,
    Form,
    PredicateError,
    Type,
    constant,
)
from deckproof.rules.language import lookups, sequences
from deckproof.rules.language.comparisons import as_values, sought_among
from deckproof.rules.language.context import LANGUAGE_HINT, Context
from deckproof.rules.language.fractions import counted, fraction, has_fraction
from deckproof.rules.language.loops import PAIRINGS
from deckproof.rules.language.spelling import misspelling_of
from deckproof.rules.language.spreadsheet import from_spreadsheet
from deckproof.wording import quoted

_USES = {
    "abs": "abs(position - 3)",
    "all": "all(c.name != card.name for c in line)",
    "any": "any(c.name == card.name for c in line)",
    "enumerate": "sum(i * len(c.name) for i, c in enumerate(line))",
    "gcd": "gcd(position, 6)",
    "int": "int(position > 3)",
    "last": "last(c.name for c in line)",
    "len": "len(card.name)",
    "list": "list(c.name for c in line)",
    "max": "max(position, 3)",
    "min": "min(position, 3)",
    "order": "order(card.animal)",
    "pairwise": "all(a.name < b.name for a, b in pairwise(line + [card]))",
    "range": "range(2, position)",
    "reversed": "reversed(line)",
    "set": "set(c.name[0] for c in line)",
    "sum": "sum(len(c.name) for c in line)",
    "zip": "all(a.name < b.name for a, b in zip(line, line[1:]))",
}
_ITEMS_WANTED = {
    "all": ("flag",),
    "any": ("flag",),
    "sum": ("number", "flag"),
    "min": ("number", "text"),
    "max": ("number", "text"),
}


def call(context: Context, node: ast.Call) -> Expr:
    if isinstance(node.func, ast.Attribute) and context.written(node.func) != "math.gcd":
        return _method(context, node, node.func)
    name = _function(context, node)
    if name in PAIRINGS:
        message = f"`{name}` works only after the `in` of a `for`"
        context.refuse(node, message, f"use it as in `{_USES[name]}`")
    match name, node.args, node.keywords:
        case ("last" | "min" | "max", [items], [ast.keyword(arg="default", value=default)]) | (
            "last",
            [items, default],
            [],
        ):
            return _with_default(context, _reduction(context, node, name, items), default)
        case _, [argument], [] if name not in ("gcd", "range"):
            return _of_one(context, node, name, argument)
        case "min" | "max", [_, _, *_], []:
            item, values = sequences.of_one_type(context, node.args)
            return _reduced(context, node, name, Expr("list", Type("list", item), *values))
        case "gcd", [one, other], []:
            return _gcd(context, node, context.number(one), context.number(other))
        case "range", [_, *more], [] if len(more) < 3:
            return _range(context, node)
    context.refuse(node, f"`{name}` is given the wrong things", f"use it as in `{_USES[name]}`")


def _function(context: Context, node: ast.Call) -> str:
    typed = context.written(node.func).removeprefix("math.")
    if typed not in _USES:
        message = f"{quoted(typed)} is not a function that a predicate knows"
        if rewrite := from_spreadsheet(context, node, typed.lower()):
            context.refuse(node, message, rewrite=rewrite)
        # A spreadsheet's INT rounds down, where Python's rounds towards 0.
        meant = None if typed == "INT" else misspelling_of(typed, _USES)
        hint = f"did you mean `{meant}`?" if meant else LANGUAGE_HINT
        context.refuse(node.func, message, hint, meant)
    return typed


def _of_one(context: Context, node: ast.Call, name: str, argument: ast.expr) -> Expr:
    match name:
        case "abs":
            return Expr("abs", NUMBER, context.number(argument))
        case "int":
            return _whole_part(context, argument)
        case "order":
            return _order(context, argument)
        case "len":
            items = context.sequence(argument)
            if items.op == "list" and items.type.kind == "set" and not items.type.holds_cards:
                items = sequences.distinct(context, argument, items)
            return Expr("len", NUMBER, items)
        case "set":
            return sequences.distinct(context, node, context.sequence(argument))
        case "list":
            return sequences.as_list(context, context.sequence(argument))
        case "reversed":
            items = context.in_order(node, context.sequence(argument))
            return sequences.sliced(items, constant(-1), constant(-OPEN_END), -1)
    return _reduction(context, node, name, argument)


def _method(context: Context, node: ast.Call, method: ast.Attribute) -> Expr:
    span, owner = context.source.field_span(method), method.value
    name = context.source.text[slice(*span)]
    match name, owner, [*node.args, *node.keywords]:
        case "get", ast.Dict() as table, [ast.expr() as key, ast.expr() as default]:
            return lookups.looked_up(context, table, key, default)
        case "get", ast.Dict() as table, [ast.expr() as key]:
            return lookups.looked_up(context, table, key)
        case "index", _, [ast.expr() as item]:
            return lookups.place_among(context, owner, item)
        case "count", _, [ast.expr() as item]:
            return _count(context, owner, item)
        case "startswith" | "endswith", _, [ast.Constant(value=str() as letters)] if letters:
            return _has_end(context, owner, folded(letters), name == "startswith")
    message = f"a predicate cannot call {quoted('.' + name + '()')} like this"
    if name in ("lower", "upper", "casefold"):
        context.refuse(
            node, message, "comparisons ignore letter case already", context.operand(owner)
        )
    hint = 'test letters as in `card.name[0] == "a"`, `card.name[-1] == "a"` or `"a" in card.name`'
    raise PredicateError(
        message, LANGUAGE_HINT if name in ("get", "index", "count") else hint, span
    )


def _count(context: Context, owner: ast.expr, item_node: ast.expr) -> Expr:
    wanted, items = sought_among(context, item_node, owner, context.sequence(owner))
    if items.type == TEXT:
        sequences.require_letter(context, item_node, wanted)
    if items.op == "each":
        cards, test, item = items.args
        name = items.value
    else:
        cards, test, item = items, constant(True), context.new_variable(items)
        name = item.value
    matches = Expr("eq", FLAG, item, wanted)
    return Expr("sum", NUMBER, Expr("each", Type("list", FLAG), cards, test, matches, value=name))


def _has_end(context: Context, owner: ast.expr, letters: str, is_start: bool) -> Expr:
    text, length = context.lower(owner), len(items_of(letters))
    if text.type != TEXT:
        _refuse_kind(context, owner, text.type, "a text")
    ends = (0, length) if is_start else (-length, OPEN_END)
    end = sequences.sliced(text, constant(ends[0]), constant(ends[1]))
    return Expr("eq", FLAG, end, Expr("text", TEXT, value=letters))


def _refuse_kind(context: Context, node: ast.expr, type: Type, wanted: object) -> NoReturn:
    message = f"{context.shown(node)} is {type}, where {wanted} is needed"
    context.refuse(node, message, "use values of one kind here")


def _reduction(context: Context, node: ast.Call, name: str, argument: ast.expr) -> Expr:
    sequence = context.sequence(argument)
    if name == "last":
        context.in_order(node, sequence)
    return _reduced(context, node, name, sequence)


def _reduced(context: Context, node: ast.Call, name: str, sequence: Expr) -> Expr:
    wanted = _ITEMS_WANTED.get(name)
    if sequence.type.kind == "text":
        message = f"`{name}` needs a list or a generator, not a text"
        context.refuse(node, message, f"use it as in `{_USES[name]}`")
    item = sequence.type.item or NUMBER
    if sequence.type.item and wanted and (item.kind not in wanted or item.trait):
        hint = f"use it as in `{_USES[name]}`"
        if item.trait and item.trait.type == "choice" and "number" in wanted:
            context.require_ordered(node, item.trait)
            hint = f"`order(card.{item.trait.id})` gives a value's place, which is a number"
        context.refuse(node, f"`{name}` cannot work on items that are each {item}", hint)
    return Expr(name, {"all": FLAG, "any": FLAG, "sum": NUMBER}.get(name, item), sequence)


def _with_default(context: Context, found: Expr, node: ast.expr) -> Expr:
    default = context.lower(node)
    type = sequences.common_type(found.type, default.type)
    if type is None:
        _refuse_kind(context, node, default.type, found.type)
    if default.sources and default.type == TEXT and not default.type.trait:
        type = TEXT
    is_empty = Expr("eq", FLAG, Expr("len", NUMBER, found.args[0]), constant(0))
    return Expr("if", type, is_empty, as_values(context, default, type), found)


def _whole_part(context: Context, node: ast.expr) -> Expr:
    if not has_fraction(node):
        return counted(context, node, context.lower(node))
    top, bottom = fraction(context, node)
    bottom = bottom.at(context.source.span(node))
    down = Expr("div", NUMBER, top, bottom)
    if context.ranges(top).of(top).low >= 0:
        return down
    up = Expr("neg", NUMBER, Expr("div", NUMBER, Expr("neg", NUMBER, top), bottom))
    return Expr("if", NUMBER, Expr("lt", FLAG, top, constant(0)), up, down)


def _range(context: Context, node: ast.Call) -> Expr:
    numbers = [context.number(argument) for argument in node.args]
    start, stop, step = (
        (*numbers, constant(1))[:3] if numbers[1:] else (constant(0), *numbers, constant(1))
    )
    if step.op != "const" or step.value == 0:
        message = "a range's step must be a fixed number other than 0"
        context.refuse(node.args[2], message, "try `range(0, 10, 2)`")
    return sequences.number_range(context, node, start, stop, step.value)


def _gcd(context: Context, node: ast.Call, one: Expr, other: Expr) -> Expr:
    """The largest of the numbers from 1 up that divides both."""
    ranges = context.ranges(one, other)
    sides = ranges.of(one), ranges.of(other)
    never_zero = [side.largest for side in sides if 0 not in side]
    most = min(never_zero) if never_zero else max(side.largest for side in sides)
    stop = constant(int(max(most, 1)) + 1)
    divisor = context.new_variable(sequences.number_range(context, node, constant(1), stop))

    def both_zero(*numbers: Expr) -> Expr:
        return Expr("and", FLAG, *(Expr("eq", FLAG, number, constant(0)) for number in numbers))

    divides = both_zero(*(Expr("mod", NUMBER, side, divisor) for side in (one, other)))
    candidates = divisor.args[0]
    common = Expr("each", candidates.type, candidates, divides, divisor, value=divisor.value)
    form = Form("gcd", (one, other))
    if never_zero:
        return Expr("max", NUMBER, common, form=form)
    largest = Expr("max", NUMBER, common)
    return Expr("if", NUMBER, both_zero(one, other), constant(0), largest, form=form)


def _order(context: Context, node: ast.expr) -> Expr:
    choice = context.lower(node)
    trait = choice.type.trait
    if choice.op == "text":
        owners = [t for t in context.traits.values() if choice.value in map(folded, t.values)]
        trait = owners[0] if len(owners) == 1 else None
    if not trait:
        message = f"`order` needs a choice, but {context.shown(node)} is {choice.type}"
        context.refuse(node, message, "give it a trait that has `values`, or leave `order` out")
    context.require_ordered(node, trait)
    values = [Expr("text", TEXT, value=folded(value)) for value in trait.values]
    if len({value.value for value in values}) < len(values):
        message = (
            f"two values of `{trait.id}` differ only in their accents, which predicates ignore"
        )
        context.refuse(node, message, "rename one of them")
    return Expr("place", NUMBER, choice, Expr("list", Type("list", TEXT), *values))
