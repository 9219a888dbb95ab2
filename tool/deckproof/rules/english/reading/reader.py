"""Reads the sentences of one deck."""

import re
from collections.abc import Iterable, Iterator

from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.reading import discourse
from deckproof.rules.english.reading.chart import Chart, TooLong
from deckproof.rules.english.reading.meanings import Context, Mention
from deckproof.rules.english.reading.meanings.tests import things
from deckproof.rules.english.reading.tidying import tidied
from deckproof.rules.english.reading.tokens import Token, UnknownWord, card_nouns, tokens_of
from deckproof.rules.english.reading.vocabulary import Vocabulary
from deckproof.rules.expr import FLAG, Expr, PredicateError

LONGEST_SENTENCE = 600
"""In characters."""
_SLACK = 1
"""How much dearer than the cheapest a reading may be, and still be fair."""
_MOST_READINGS = 16
_TRAIT = re.compile(r"@\.t\d+")


class Reader:
    """`texts` are the deck's other sentences, which show what it calls its cards."""

    def __init__(self, cast: Cast, texts: Iterable[str] = ()) -> None:
        self.cast, self.vocabulary = cast, Vocabulary(cast)
        words = (text[:LONGEST_SENTENCE].lower().split() for text in texts)
        self.nouns = frozenset[str]().union(*(card_nouns(it, self.vocabulary) for it in words))
        self.steps = 0

    def readings(self, sentence: str) -> Iterator[tuple[str, Expr]]:
        """Each fair reading's predicate and tree, the likeliest first."""
        try:
            tokens = self.tokens(sentence)
            context = Context(self.vocabulary, list(self._mentions(tokens)))
            chart = Chart(tokens, context)
        except (UnknownWord, TooLong):
            return
        self.steps += chart.steps
        seen: set[str] = set()
        cheapest = None
        for cost, statements in chart.texts():
            if cheapest is not None and cost > cheapest + _SLACK:
                return
            for meaning in discourse.predicates(statements, context):
                if meaning not in seen and len(seen) < _MOST_READINGS:
                    seen.add(meaning)
                    if reading := self._compiled(meaning):
                        cheapest = cost if cheapest is None else cheapest
                        yield reading

    def tokens(self, sentence: str) -> list[Token]:
        """Raises `UnknownWord` or `TooLong`."""
        if len(sentence) > LONGEST_SENTENCE:
            raise TooLong
        return tokens_of(sentence, self.vocabulary, self.nouns)

    def _mentions(self, tokens: list[Token]) -> Iterator[Mention]:
        for place, token in enumerate(tokens):
            for symbol, _, trait in token.lexemes:
                if symbol in ("letter", "length", "name", "initial", "final"):
                    is_length = symbol in ("letter", "length")
                    yield Mention(place, "len(@.name)" if is_length else "@.name", is_length, True)
                elif symbol == "thing" and _follows_number(tokens, place):
                    yield from (Mention(place, it, True, True) for it in self._things)
                elif trait in self.cast.traits:
                    is_number = self.cast.traits[trait].type == "number"
                    yield Mention(place, self.vocabulary.terms[trait], is_number, symbol != "VALUE")

    @property
    def _things(self) -> list[str]:
        counted = things(Context(self.vocabulary, []), "#")
        return [counted] if counted else []

    def _is_idle(self, part: Expr) -> bool:
        """A test that every card passes, or none, shows that the sentence was misread."""
        is_test = (
            part.type == FLAG and part.op not in ("not", "field", "lt", "le") and part.only_card
        )
        return bool(is_test) and len(set(self.cast.values(part))) < 2

    def _compiled(self, meaning: str) -> tuple[str, Expr] | None:
        try:
            predicate = self.vocabulary.spelt(tidied(meaning))
            expr = compile_predicate(predicate, self.cast)
        except (PredicateError, SyntaxError):
            return None
        if expr.only_card and len(set(self.cast.values(expr))) < 2:
            return None
        if any(self._is_idle(part) for part in expr.walk()):
            return None
        return (predicate, expr) if expr.sources else None


def _follows_number(tokens: list[Token], place: int) -> bool:
    return place > 0 and any(lexeme.symbol == "N" for lexeme in tokens[place - 1].lexemes)
