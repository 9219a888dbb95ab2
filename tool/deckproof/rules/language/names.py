"""Lowers the names in a predicate, and the traits that it reads of cards."""

import ast
import unicodedata
from typing import NoReturn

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
    Span,
    Type,
    constant,
)
from deckproof.rules.language.context import Context, text_literal
from deckproof.rules.language.spelling import misspelling_of
from deckproof.wording import closest, did_you_mean, listed, quoted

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
        context.refuse(node, f"the value {quoted(typed)} needs quotes", rewrite=text_literal(typed))
    known = [*_NAMES, *context.variables, "true", "false"]
    if typed in context.cast.fields:
        _refuse_field(typed, context.source.span(node))
    sure = _OTHER_WORDS.get(typed.lower()) or misspelling_of(typed, known)
    if meant := sure or closest(typed, known):
        context.refuse(node, message, f"did you mean `{meant}`?", sure)
    hint = "use `card`, `prev`, `first`, `line` or `position`, and put text in quotes"
    context.refuse(node, message, hint)


def attribute(context: Context, node: ast.Attribute) -> Expr:
    card, span = context.lower(node.value), context.source.field_span(node)
    typed = context.source.text[slice(*span)]
    if card.type.kind == "set":
        message = f"{context.shown(node.value)} is a set, so it has no {quoted(typed)}"
        context.refuse(node, message, rewrite=f'("{typed}" in {context.operand(node.value)})')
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
    if typed in context.cast.fields:
        _refuse_field(typed, span)
    message, known = f"a card has no trait {quoted(typed)}", [*context.traits, "name"]
    owners = [trait for trait in context.traits.values() if caseless(typed) in trait.spellings]
    for trait in owners:
        value = trait.spellings[caseless(typed)]
        field, text = f"{context.operand(node.value)}.{trait.id}", text_literal(value)
        test = f"{text} in {field}" if trait.type == "set" else f"{field} == {text}"
        hint = f"{quoted(value)} is a value of {listed(f'`{one.id}`' for one in owners)}"
        context.refuse(node, message, hint, None if owners[1:] else context.in_place_of(node, test))
    meant = misspelling_of(typed, known)
    raise PredicateError(message, did_you_mean(typed, [meant] if meant else known), span, meant)


def _refuse_field(name: str, span: Span) -> NoReturn:
    message = f"`{name}` is a field, and no rule reads a field"
    hint = f"for rules to read it, declare `{name}` under `traits` in place of `fields`"
    raise PredicateError(message, hint, span)


def _type_of(trait: Trait) -> Type:
    value = Type("text", trait=trait if trait.values else None)
    return {"flag": FLAG, "number": NUMBER, "choice": value, "set": Type("set", value)}[trait.type]
