"""The values behind a verdict."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deckproof.engine.logic import evaluator
from deckproof.engine.text import folded
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast
from deckproof.rules.expr import Expr, Type, constant
from deckproof.rules.judge import Judge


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
        if expr.op == "each":
            yield from (part for part in _behind_loop(expr) if part.sources and part.op != "line")
            inner = []
        elif expr.op == "if":
            test, then, otherwise = expr.args
            holds = value_of(test)
            inner = [test] if holds is None else [test, then if holds else otherwise]
        else:
            inner = list(expr.parts)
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


def _behind_loop(loop: Expr) -> Iterator[Expr]:
    """The traits that a generator reads: of each of its cards in turn, and of any fixed card."""
    sequence, *bodies = loop.args
    yield sequence
    for part in (part for body in bodies for part in body.walk() if part.op == "field"):
        variables = {source.value for source in part.sources if source.op == "var"}
        if not variables:
            yield part
        elif variables == {loop.value}:
            args = sequence, constant(True), part
            yield Expr("each", Type("list", part.type), *args, value=loop.value, span=part.span)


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
