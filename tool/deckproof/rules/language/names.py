"""Lowers the names in a predicate, and the traits that it reads of cards."""

import ast
import unicodedata

from deckproof.content.model import Trait
from deckproof.engine.text import caseless
from deckproof.rules.expr import (
    A_CARD,
    CARD,
    FLAG,
    LINE,
    NUMBER,
    TEXT,
    Expr,
    LostTrait,
    PredicateError,
    Type,
    constant,
)
from deckproof.rules.language.context import Context
from deckproof.wording import closest, did_you_mean, quoted

_NAMES = {
    "card": CARD,
    "line": LINE,
    "prev": Expr("index", A_CARD, LINE, constant(-1)),
    "first": Expr("index", A_CARD, LINE, constant(0)),
    "position": Expr("add", NUMBER, Expr("len", NUMBER, LINE), constant(1)),
}
_OTHER_WORDS = {"yes": "true", "no": "false", "previous": "prev", "last": "prev"}


def name(context: Context, node: ast.Name) -> Expr:
    if expr := context.variables.get(node.id) or _NAMES.get(node.id):
        return expr
    if node.id.lower() in ("true", "false"):
        return constant(node.id.lower() == "true")
    typed = context.written(node)
    message = f"{quoted(typed)} is not a name that a predicate knows"
    if typed in context.traits or typed == "name":
        context.refuse(node, f"{quoted(typed)} needs a card before it", rewrite=f"card.{typed}")
    if any(caseless(typed) in trait.spellings for trait in context.traits.values()):
        context.refuse(node, f"the value {quoted(typed)} needs quotes", rewrite=f'"{typed}"')
    known = [*_NAMES, *context.variables, "true", "false"]
    if meant := _OTHER_WORDS.get(typed.lower()) or closest(typed, known):
        context.refuse(node, message, f"did you mean `{meant}`?", meant)
    hint = "use `card`, `prev`, `first`, `line` or `position`, and put text in quotes"
    context.refuse(node, message, hint)


def attribute(context: Context, node: ast.Attribute) -> Expr:
    card, span = context.lower(node.value), context.source.field_span(node)
    typed = context.source.text[slice(*span)]
    if card.type.kind == "set":
        message = f"{context.shown(node.value)} is a set, so it has no {quoted(typed)}"
        context.refuse(node, message, rewrite=f'("{typed}" in {context.written(node.value)})')
    if card.type.kind != "card":
        message = f"{context.shown(node.value)} is {card.type}, so it has no {quoted(typed)}"
        raise PredicateError(message, "only a card has traits, as in `line[-1].name`", span)
    if typed == "name":
        return Expr("field", TEXT, card, value="name")
    if trait := context.traits.get(typed) or context.traits.get(
        unicodedata.normalize("NFC", typed)
    ):
        return Expr("field", _type_of(trait), card, value=trait.id)
    if context.is_lost_trait(typed):
        raise LostTrait
    message, known = f"a card has no trait {quoted(typed)}", [*context.traits, "name"]
    for trait in context.traits.values():
        if value := trait.spellings.get(caseless(typed)):
            field = f"{context.written(node.value)}.{trait.id}"
            test = f'"{value}" in {field}' if trait.type == "set" else f'{field} == "{value}"'
            is_whole = context.written(node) == context.source.text.strip()
            hint = f"{quoted(value)} is a value of `{trait.id}`"
            context.refuse(node, message, hint, test if is_whole else f"({test})")
    raise PredicateError(message, did_you_mean(typed, known), span, closest(typed, known))


def _type_of(trait: Trait) -> Type:
    value = Type("text", trait=trait)
    return {"flag": FLAG, "number": NUMBER, "choice": value, "set": Type("set", value)}[trait.type]
