"""Works out each derived trait, so that later stages find it on the characters like any other."""

import ast
from dataclasses import replace
from typing import Any

from deckproof import limits
from deckproof.content.load import Content
from deckproof.content.model import Character, Trait, TraitValue
from deckproof.engine.logic import evaluator
from deckproof.engine.text import folded
from deckproof.findings import Finding
from deckproof.rules.bounds import check_bounds, real_ranges, steps
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.compiling import typed_tree
from deckproof.rules.expr import Expr, LostTrait, PredicateError
from deckproof.rules.language.parsing import PredicateText
from deckproof.wording import listed, quoted

_KINDS = {"flag": ("flag",), "number": ("number",), "choice": ("text",), "set": ("set", "list")}


class DerivedTraits:
    """`content` has their values on its characters. One with a fault is lost, as others are."""

    def __init__(self, content: Content) -> None:
        self.formulas: dict[str, Expr] = {}
        self.findings: list[Finding] = []
        deck, losses = content.deck, content.losses
        self._fields = deck.fields
        self._waiting = {trait.id: trait for trait in deck.traits if trait.formula}
        self._traits = {trait.id: trait for trait in deck.traits if not trait.formula}
        self._characters = [*deck.characters, *losses.characters]
        self._losses = replace(losses, kinds={*losses.kinds}, names={*losses.names})
        self._steps_left = limits.DECK_STEPS
        for name in list(self._waiting):
            self._derive(name, ())
        traits = tuple(self._traits[trait.id] for trait in deck.traits if trait.id in self._traits)
        characters = [
            replace(card, traits={t.id: card.traits[t.id] for t in traits if t.id in card.traits})
            for card in self._characters
        ]
        whole = len(deck.characters)
        self._losses.characters = characters[whole:]
        deck = replace(deck, traits=traits, characters=tuple(characters[:whole]))
        self.content = replace(content, deck=deck, losses=self._losses)

    def _derive(self, name: str, needed_by: tuple[str, ...]) -> None:
        if not (trait := self._waiting.pop(name, None)):
            return
        chain = (*needed_by, name)
        try:
            for other in _names_read(trait.formula):
                if other in chain:
                    raise _circle(chain[chain.index(other) :])
                self._derive(other, chain)
            self._add(trait)
        except PredicateError as error:
            said = error.message, error.hint
            self.findings.append(trait.finding("bad-predicate", "from", *said, span=error.span))
            self._losses.lose("traits", name)
        except LostTrait:
            self._losses.lose("traits", name)

    def _add(self, trait: Trait) -> None:
        cast = Cast(list(self._traits.values()), self._characters, fields=self._fields)
        expr = typed_tree(
            trait.formula, cast, lambda name: self._losses.may_hold("traits", name), is_test=False
        )
        _check_formula(trait, expr)
        if not cast.can_run(expr):
            raise LostTrait
        check_bounds(expr, trait.formula, cast)
        self._steps_left -= steps(expr, real_ranges(cast)) * len(cast)
        if self._steps_left < 0:
            message = f"with this trait, the deck passes the limit of {limits.DECK_STEPS:,} steps"
            raise PredicateError(message, "simplify the derived traits")
        evaluate, spellings = evaluator(expr.logic()), _spellings(trait)
        self._characters = [
            replace(one, traits={**one.traits, trait.id: value})
            for one, card in zip(self._characters, cast.cards, strict=True)
            for value in [_as_value(trait, spellings, one, evaluate((), card))]
        ]
        is_hidden = any(self._traits[read].hidden for read in fields_read(expr) - {"name"})
        self._traits[trait.id] = replace(trait, hidden=trait.hidden or is_hidden)
        self.formulas[trait.id] = expr


def _names_read(formula: str) -> list[str]:
    try:
        source = PredicateText(formula)
    except PredicateError:
        return []
    nodes = list(ast.walk(source.tree))
    methods = [node.func for node in nodes if isinstance(node, ast.Call)]
    reads = (node for node in nodes if isinstance(node, ast.Attribute) and node not in methods)
    return [source.text[slice(*source.field_span(node))] for node in reads]


def _circle(names: tuple[str, ...]) -> PredicateError:
    *others, last = map(quoted, names)
    through = f", by way of {listed(others)}" if others else ""
    message = f"{last} is worked out from itself{through}"
    return PredicateError(message, "work it out from traits that the characters state")


def _check_formula(trait: Trait, expr: Expr) -> None:
    def first_of_line(part: Expr) -> Expr | None:
        if not any(inner.op == "line" for inner in part.walk()):
            return None
        inside = (first_of_line(inner) for inner in part.parts if inner.span)
        return next(filter(None, inside), part)

    if part := first_of_line(expr):
        message = "a derived trait belongs to one card, so it cannot read the line"
        raise PredicateError(message, "read only `card` here, and the line in the rule", part.span)
    item = expr.type.item
    if expr.type.kind not in _KINDS[trait.type] or (item and item.kind != "text"):
        message = f"{quoted(trait.id)} is a {trait.type}, but this gives {expr.type}"
        raise PredicateError(message, "change it, or the trait's `type`", expr.span)


def _spellings(trait: Trait) -> dict[str, str]:
    return {folded(value): value for value in reversed(trait.values)}


def _as_value(trait: Trait, spellings: dict[str, str], card: Character, value: Any) -> TraitValue:
    name, who = quoted(trait.id), quoted(card.name)
    parts = value if isinstance(value, tuple) else (value,)
    if None in parts:
        message = f"{name} is unknown for {who}"
        raise PredicateError(message, "look for an index out of range, or `max` of nothing")
    if trait.type == "number":
        low = value if trait.minimum is None else trait.minimum
        high = value if trait.maximum is None else trait.maximum
        if not low <= value <= high:
            message = f"{name} is {value} for {who}, which is outside its `min` and `max`"
            raise PredicateError(message, "change this, or the trait's `min` and `max`")
    if trait.type in ("flag", "number"):
        plain: int = value
        return plain
    for part in parts:
        if part not in spellings:
            message = f"{name} is {quoted(part)} for {who}, which is not among its `values`"
            raise PredicateError(message, "change this, or add the value")
    held = {spellings[part] for part in parts}
    return held.pop() if trait.type == "choice" else tuple(filter(held.__contains__, trait.values))
