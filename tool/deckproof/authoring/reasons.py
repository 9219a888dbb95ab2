"""The values behind a verdict."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deckproof.engine.logic import evaluator
from deckproof.predicates.cardset import Line
from deckproof.predicates.cast import Cast
from deckproof.predicates.expr import Expr, Type
from deckproof.predicates.folding import folded
from deckproof.predicates.judge import Judge


class Reason(NamedTuple):
    part: str
    """As the author wrote it."""
    value: str


def reasons(judge: Judge, predicate: str, line: Line, card: int) -> list[Reason]:
    """Each part of the predicate that varies and was needed, after its own parts."""
    cast = judge.cast
    laid = cast.line(line)

    def value_of(expr: Expr) -> Any:
        return evaluator(expr.logic())(laid, cast.cards[card])

    def parts(expr: Expr) -> Iterator[Expr]:
        if expr.op == "if":
            test, then, otherwise = expr.args
            holds = value_of(test)
            inner = [test] if holds is None else [test, then if holds else otherwise]
        else:
            inner = [] if expr.op == "each" else list(expr.parts)
        for part in inner:
            yield from parts(part)
        is_plain_card = expr.op in ("card", "line") or expr.line_place is not None
        if expr.span and expr.sources and not is_plain_card:
            yield expr

    found = {
        " ".join(predicate[slice(*expr.span)].split()): _shown(value_of(expr), expr.type, cast)
        for expr in parts(judge.tree.expr)
        if expr.span
    }
    return [Reason(*pair) for pair in found.items()]


def _shown(value: Any, type: Type, cast: Cast) -> str:
    if value is None:
        return "unknown"
    if isinstance(value, tuple):
        return f"[{', '.join(_shown(item, type.item or type, cast) for item in value)}]"
    if type.kind == "card":
        pairs = zip(cast.cards, cast.characters, strict=True)
        return next(character.name for card, character in pairs if card is value)
    if type.kind == "text":
        spellings = type.trait.values if type.trait else [card.name for card in cast.characters]
        return f'"{next((text for text in spellings if folded(text) == value), value)}"'
    return str(value).lower()
