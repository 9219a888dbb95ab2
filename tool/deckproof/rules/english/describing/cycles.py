"""Cycles and rounds, which are known by their verdicts and not by their arithmetic."""

from typing import Any

from deckproof.engine.logic import acceptor
from deckproof.engine.text import folded
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.english.describing.shapes import PREVIOUS, modulus
from deckproof.rules.english.describing.terms import series
from deckproof.rules.english.inflection import Noun, number_word, value_words
from deckproof.rules.expr import CARD, LINE, Expr
from deckproof.rules.judge import Judge, judge_for

_LONGEST, _LONGEST_ROUND = 14, 6


def cycle(test: Expr, cast: Cast) -> str | None:
    if test.sources != {CARD, PREVIOUS}:
        return None
    field, *others = fields_read(test)
    if others or not (trait := cast.traits.get(field)) or trait.type not in ("choice", "number"):
        return None
    noun, numbers = Noun.of_trait(trait), trait.type == "number"
    values: list[Any] = list(map(folded, trait.values)) or sorted({c[field] for c in cast.cards})
    held = {card[field] for card in cast.cards}
    if not 3 <= len(values) <= _LONGEST or held != set(values):
        return None
    if numbers and values[-1] - values[0] >= len(values):
        return None
    if not any(part.op == "mod" for part in test.walk()):
        # With no arithmetic, the circle may run in any order of the values.
        values = [] if numbers else _circle(test, field, values)
    if not values or not (steps := _steps(test, field, values)):
        return None
    back = sorted(-step % len(values) for step in steps)
    is_back = max(back) < max(steps)
    steps = back if is_back else steps
    if steps != list(range(steps[0], steps[-1] + 1)) or len(steps) == len(values):
        return None
    by = series(list(map(str, steps)), "or")
    if numbers:
        way, start, end = (
            ("down", values[-1], values[0]) if is_back else ("up", values[0], values[-1])
        )
        wrap = f"counting round so that {start} follows {end}"
        return f"the {noun.measure} must go {way} by {by}, {wrap}"
    words = {folded(value): value_words(trait.label_of(value) or value) for value in trait.values}
    names = [words[value] for value in values]
    names = names[::-1] if is_back else names
    circle = f"in this order: {', '.join(names)}, then {names[0]} again"
    if steps == [1]:
        return f"the {noun.words} must go round {circle}"
    return f"move the {noun.words} {by} steps on {circle}"


def _circle(test: Expr, field: str, values: list[Any]) -> list[Any]:
    """The values in the order in which each is the only one that may follow the last."""
    accepts, found = acceptor(test.logic()), values[:1]
    for _ in values[1:]:
        after = [value for value in values if accepts(({field: found[-1]},), {field: value})]
        if len(after) != 1 or after[0] in found:
            return []
        found += after
    return found


def _steps(test: Expr, field: str, values: list[Any]) -> list[int]:
    """How far on a card may be, if that is the same from every value."""
    accepts, size = acceptor(test.logic()), len(values)
    found = {
        tuple(
            step
            for step in range(size)
            if accepts(({field: value},), {field: values[(place + step) % size]})
        )
        for place, value in enumerate(values)
    }
    return list(found.pop()) if len(found) == 1 else []


def rounds(test: Expr, cast: Cast) -> str | None:
    """No value twice within each block of cards."""
    sizes = {size for part in test.walk() if (size := modulus(part)) and LINE in part.sources}
    if (
        len(sizes) != 1
        or len(fields_read(test)) != 1
        or not any(it.op == "all" for it in test.walk())
    ):
        return None
    (size,), (field,) = sizes, fields_read(test)
    if not (trait := cast.traits.get(field)) or trait.type != "choice" or size > _LONGEST_ROUND:
        return None
    laid = f"line[-1 - (position - 2) % {size}:]"
    meant = judge_for(
        f"position % {size} == 1 or all(c.{field} != card.{field} for c in {laid})", cast
    )
    if not meant.table or Judge.of(TreeMachine(test, cast), Pool()).table != meant.table:
        return None
    noun = Noun.of_trait(trait).words
    return f"no {noun} may come twice within each round of {number_word(size)} cards"
