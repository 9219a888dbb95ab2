"""The facts behind a verdict, in English."""

from collections.abc import Collection, Iterator
from typing import Any

from deckproof.engine.logic import evaluator
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast
from deckproof.rules.english.describing import shapes
from deckproof.rules.english.describing.clauses import Clauses
from deckproof.rules.english.describing.plainer import plainer
from deckproof.rules.english.describing.terms import series
from deckproof.rules.english.inflection import Noun, having
from deckproof.rules.expr import CARD, FLAG, LINE, NUMBER, TEXT, Expr, Type, constant
from deckproof.rules.judge import Judge


def reasons_for(judge: Judge, line: Line, card: int) -> list[str]:
    """The facts that a verdict rests on, each after those that it follows from."""
    play = _Play(judge.cast, line, card)
    found = list(dict.fromkeys(play.facts(plainer(judge.tree.expr))))
    if play.value_of(judge.tree.expr) is None:
        found.append("so the rule does not apply yet")
    return found


class _Play(Clauses):
    def __init__(self, cast: Cast, line: Line, card: int) -> None:
        super().__init__(cast, {CARD: cast.characters[card].name})
        self._laid, self._card = cast.line(line), cast.cards[card]

    def value_of(self, expr: Expr) -> Any:
        return evaluator(expr.logic())(self._laid, self._card)

    def facts(self, expr: Expr) -> Iterator[str]:
        if not expr.sources or expr.op in ("card", "line", "var"):
            return
        value = self.value_of(expr)
        if expr.line_place is not None:
            if value is None:
                yield f"{self.term(expr)} is not there yet"
            return
        for part in self._needed(expr, value):
            yield from self.facts(part)
        if value is None and expr.op in ("last", "min", "max"):
            yield f"{self.term(expr) if expr.type != FLAG else 'that card'} is not there yet"
        elif value is not None and (said := self._fact(expr, value)):
            yield said

    def _needed(self, expr: Expr, value: Any) -> list[Expr]:
        if expr == shapes.POSITION:
            return []
        if expr.form:
            return list(expr.form.parts)
        if count := shapes.divisor(expr):
            return [count]
        if expr.op == "if":
            holds = self.value_of(expr.args[0])
            return [expr.args[0]] if holds is None else [expr.args[0], expr.args[2 - holds]]
        if expr.op in ("and", "or"):
            return [part for part in expr.args if self.value_of(part) is value]
        if expr.op == "each":
            fields = (part for body in expr.args[1:] for part in body.walk() if part.op == "field")
            return [part for part in fields if all(it.op != "var" for it in part.sources)]
        is_gap = expr.op == "abs" and expr.args[0].op == "sub"
        return list(expr.args[0].parts if is_gap else expr.parts)

    def _fact(self, expr: Expr, value: Any) -> str | None:
        is_gcd = expr.form and expr.form.name == "gcd"
        if expr.op in ("not", "and", "or", "if", "list", "slice", "flatten") and not is_gcd:
            return None
        if expr.op == "mul" and shapes.divisor(expr.args[1]):
            return None
        if shapes.modulus(expr) == 2 or (expr.op == "sum" and expr.args[0].op == "list"):
            return None
        if expr.op == "each":
            return self._read_by(expr)
        if expr.type == FLAG:
            if self._is_plain(expr):
                return None
            return self.clause(expr if value else shapes.negated(expr))
        if expr.op == "field" and expr.value == "name" and expr.args[0] == CARD:
            return None
        if expr.op == "field" and expr.type == NUMBER:
            return self.clause(Expr("eq", FLAG, expr, constant(value))).replace(" exactly ", " ")
        return f"{self.term(expr)} is {self._shown(value, expr.type)}"

    def _is_plain(self, test: Expr) -> bool:
        """Whether a test would say no more than the facts about its parts."""
        if test.op == "in" and test.args[0].op == "field":
            return True
        if test.op != "eq":
            return False
        return test.args[0].type == FLAG or (
            any(not side.sources for side in test.args)
            and any(side.op == "field" or side == shapes.POSITION for side in test.args)
        )

    def _read_by(self, loop: Expr) -> str | None:
        """The cards that a generator runs over, each with what it reads of them."""
        sequence = LINE if shapes.neighbours(loop) else loop.args[0]
        if not sequence.type.holds_cards or (cards := self.value_of(sequence)) is None:
            return None
        read = {part.value for body in loop.args[1:] for part in body.walk() if part.op == "field"}
        places = (next(n for n, it in enumerate(self.cast.cards) if it is card) for card in cards)
        said = [
            f"{self.cast.characters[place].name} ({traits})"
            if traits
            else self.cast.characters[place].name
            for place in places
            for traits in [traits_of(self.cast, place, read)]
        ]
        return f"{self.term(sequence)}: {series(said) or 'no cards yet'}"

    def _shown(self, value: Any, type: Type) -> str:
        if isinstance(value, tuple):
            return series([self._shown(item, type.item or type) for item in value]) or "nothing"
        if type.kind in ("card", "text"):
            for card, character in zip(self.cast.cards, self.cast.characters, strict=True):
                if value is card or (not type.trait and value == card["name"]):
                    return character.name
        if type.kind == "text" and value is not None:
            return self.value(Expr("text", TEXT, value=value), type.trait)
        return "unknown" if value is None else str(value).lower()


def traits_of(cast: Cast, card: int, read: Collection[str]) -> str:
    """Some of a card's traits, in few words: "red, 3 stars, no hat"."""
    words = []
    for trait in cast.traits.values():
        if trait.id not in read:
            continue
        value, noun = cast.characters[card].traits[trait.id], Noun.of_trait(trait)
        if isinstance(value, bool):
            words.append(having(trait.label)[not value].partition(" ")[2].removeprefix("is "))
        elif isinstance(value, tuple):
            words.append(f"{trait.label} {series(list(value)) or 'nothing'}")
        elif isinstance(value, int):
            words.append(noun.amount(value) if noun.is_plural else f"{noun.words} {value}")
        else:
            words.append(trait.label_of(value) or value)
    return ", ".join(words)
