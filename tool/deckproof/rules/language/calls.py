"""Lowers the functions that a predicate may call."""

import ast

from deckproof.engine.text import folded
from deckproof.rules.expr import FLAG, NUMBER, TEXT, Expr, PredicateError, Type
from deckproof.rules.language.context import Context
from deckproof.rules.language.sequences import of_one_type
from deckproof.wording import closest, did_you_mean, quoted

_USES = {
    "abs": "abs(position - 3)",
    "all": "all(c.name != card.name for c in line)",
    "any": "any(c.name == card.name for c in line)",
    "last": "last(c.name for c in line)",
    "len": "len(card.name)",
    "max": "max(position, 3)",
    "min": "min(position, 3)",
    "order": "order(card.animal)",
    "sum": "sum(len(c.name) for c in line)",
}
_ITEMS_WANTED = {
    "all": ("flag",),
    "any": ("flag",),
    "sum": ("number", "flag"),
    "min": ("number", "text"),
    "max": ("number", "text"),
}


def call(context: Context, node: ast.Call) -> Expr:
    name = _function(context, node)
    takes_several = name in ("min", "max") and len(node.args) > 1
    if node.keywords or not (takes_several or len(node.args) == 1):
        context.refuse(node, f"`{name}` is given the wrong things", f"use it as in `{_USES[name]}`")
    argument = node.args[0]
    if takes_several:
        item, items = of_one_type(context, node.args)
        return _reduction(context, node, name, Expr("list", Type("list", item), *items))
    if name == "abs":
        return Expr("abs", NUMBER, context.number(argument))
    if name == "len":
        return Expr("len", NUMBER, context.sequence(argument))
    if name == "order":
        return _order(context, argument)
    return _reduction(context, node, name, context.sequence(argument))


def _function(context: Context, node: ast.Call) -> str:
    function = node.func
    if isinstance(function, ast.Attribute):
        _refuse_method(context, node, function)
    typed = context.written(function)
    if typed not in _USES:
        message = f"{quoted(typed)} is not a function that a predicate knows"
        if rewrite := _from_spreadsheet(context, node, typed.lower()):
            context.refuse(node, message, rewrite=rewrite)
        context.refuse(function, message, did_you_mean(typed, _USES), closest(typed, _USES))
    return typed


def _from_spreadsheet(context: Context, node: ast.Call, name: str) -> str | None:
    """What a formula's `IF`, `AND`, `OR`, `NOT`, `MOD` or `COUNT` is in a predicate."""
    parts = [
        f"({context.written(part)})"
        if isinstance(part, ast.BoolOp | ast.IfExp)
        else context.written(part)
        for part in node.args
    ]
    match name, node.args:
        case "count", [ast.GeneratorExp()]:
            return f"sum{parts[0]}"
        case "count", [_]:
            return f"len({parts[0]})"
        case "if", [_, _, _]:
            plain = f"{parts[1]} if {parts[0]} else {parts[2]}"
        case "and" | "or", [_, _, *_]:
            plain = f" {name} ".join(parts)
        case "not", [_]:
            plain = f"not {parts[0]}"
        case "mod", [ast.Attribute() | ast.Name(), ast.Constant()]:
            plain = " % ".join(parts)
        case _:
            return None
    return plain if node is context.source.tree else f"({plain})"


def _refuse_method(context: Context, node: ast.Call, method: ast.Attribute) -> None:
    span = context.source.field_span(method)
    typed, owner = context.source.text[slice(*span)], context.written(method.value)
    message = f"a predicate cannot call {quoted('.' + typed + '()')}"
    if typed in ("lower", "upper", "casefold"):
        context.refuse(node, message, "comparisons ignore letter case already", owner)
    hint = 'test letters as in `card.name[0] == "a"`, `card.name[-1] == "a"` or `"a" in card.name`'
    raise PredicateError(message, hint, span)


def _reduction(context: Context, node: ast.Call, name: str, sequence: Expr) -> Expr:
    wanted = _ITEMS_WANTED.get(name)
    if sequence.type.kind == "text":
        message = f"`{name}` needs a list or a generator, not a text"
        context.refuse(node, message, f"use it as in `{_USES[name]}`")
    item = sequence.type.item or NUMBER
    if sequence.type.item and wanted and (item.kind not in wanted or item.trait):
        hint = f"use it as in `{_USES[name]}`"
        if item.trait and item.trait.type == "choice" and "number" in wanted:
            hint = f"`order(card.{item.trait.id})` gives a value's place, which is a number"
        context.refuse(node, f"`{name}` cannot work on items that are each {item}", hint)
    return Expr(name, {"all": FLAG, "any": FLAG, "sum": NUMBER}.get(name, item), sequence)


def _order(context: Context, node: ast.expr) -> Expr:
    choice = context.lower(node)
    trait = choice.type.trait
    if choice.op == "text":
        owners = [t for t in context.traits.values() if choice.value in map(folded, t.values)]
        trait = owners[0] if len(owners) == 1 else None
    if not trait:
        message = f"`order` needs a choice, but {context.shown(node)} is {choice.type}"
        context.refuse(node, message, "give it a trait that has `values`, or leave `order` out")
    values = [Expr("text", TEXT, value=folded(value)) for value in trait.values]
    if len({value.value for value in values}) < len(values):
        message = (
            f"two values of `{trait.id}` differ only in their accents, which predicates ignore"
        )
        context.refuse(node, message, "rename one of them")
    return Expr("place", NUMBER, choice, Expr("list", Type("list", TEXT), *values))
