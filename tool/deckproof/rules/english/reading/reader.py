"""Reads the sentences of one deck."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from deckproof import limits
from deckproof.engine.logic import acceptor
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.english.describing.shapes import PREVIOUS
from deckproof.rules.english.reading import discourse
from deckproof.rules.english.reading.asides import Bare, without_asides
from deckproof.rules.english.reading.chart import MOST_STEPS, Chart, TooLong
from deckproof.rules.english.reading.meanings import Context, Mention
from deckproof.rules.english.reading.meanings.tests import things
from deckproof.rules.english.reading.nouns import card_nouns
from deckproof.rules.english.reading.tidying import tidied
from deckproof.rules.english.reading.token_lists import Token
from deckproof.rules.english.reading.tokens import UnknownWord, tokens_of
from deckproof.rules.english.reading.vocabulary import Vocabulary
from deckproof.rules.expr import CARD, FLAG, LINE, Expr, PredicateError

_SLACK = 1
"""How much dearer than the cheapest a reading may be, and still be offered."""
_PLAIN = 1
_MOST_READINGS = 16
_WORD = re.compile(r"\w+|\S")
_QUOTED = re.compile(r'"[^"]*"')
_MOST_TRIED = 40
_FEWEST_CARDS = 8
"""A smaller deck may just not have the cards yet that its rule speaks of."""


class Candidate(NamedTuple):
    predicate: str
    expr: Expr
    is_sure: bool
    """False if it leans on a phrase that people also use in other senses."""
    is_fair: bool
    """False if the sentence has a likelier reading."""
    implies_previous: bool
    """Whether it compares with the previous card though the sentence names none."""
    is_plain: bool
    """Whether it is made only of the commonest phrases."""
    named: frozenset[str]
    """The traits whose labels or values the sentence holds."""
    cues: frozenset[str]
    """The symbols and marks of the sentence's words, whether or not the reading used them."""


class Reader:
    """`texts` are the deck's other sentences, which show what it calls its cards."""

    def __init__(self, cast: Cast, texts: Iterable[str] = ()) -> None:
        self.cast, self.vocabulary = cast, Vocabulary(cast)
        words = (_WORD.findall(text[: limits.SENTENCE_LENGTH].lower()) for text in texts)
        self.nouns = frozenset(card_nouns(words, self.vocabulary))
        self.steps = 0
        self._is_whole = bool(cast.cards) and all(
            cast.traits.keys() <= it.keys() for it in cast.cards
        )

    def readings(self, sentence: str) -> Iterator[Candidate]:
        """The likeliest comes first."""
        if not self._is_whole or len(sentence) > limits.SENTENCE_LENGTH:
            return
        whole = self._readings(sentence)
        first = next(whole, None)
        bare = without_asides(sentence, self.vocabulary)
        # A remark that names a value can pass for a demand: "The fox has spoken!"
        if bare and (bare.values or not (first and first.is_sure)):
            for reading in self._readings(bare.text):
                if self._keeps(reading, bare):
                    yield reading._replace(is_sure=reading.is_sure and bare.is_sure)
        if first:
            yield first
            yield from whole

    def _keeps(self, reading: Candidate, bare: Bare) -> bool:
        """Whether a reading speaks of every trait and value that the asides name."""
        values = _QUOTED.findall(self.vocabulary.spelt(" ".join(bare.values)))
        has_traits = self.cast.stated(bare.traits) <= self.cast.stated(fields_read(reading.expr))
        return has_traits and all(value in reading.predicate for value in values)

    def _readings(self, sentence: str) -> Iterator[Candidate]:
        steps = MOST_STEPS
        with suppress(UnknownWord, TooLong):
            for attempt, tokens in enumerate(self.tokens(sentence)):
                context = Context(self.vocabulary, list(self._mentions(tokens)))
                context.mentions += self._implied(tokens, context)
                chart = Chart(tokens, context, steps)
                steps, self.steps, is_read = steps - chart.steps, self.steps + chart.steps, False
                for reading in self._candidates(chart, context, tokens):
                    is_read = True
                    is_sure = not attempt and self._covers(reading.expr, tokens)
                    yield reading if is_sure else reading._replace(is_sure=False)
                if is_read:
                    return

    def tokens(self, sentence: str) -> Iterator[list[Token]]:
        """Raises `UnknownWord` or `TooLong`."""
        if len(sentence) > limits.SENTENCE_LENGTH:
            raise TooLong
        return tokens_of(sentence, self.vocabulary, self.nouns)

    def _candidates(
        self, chart: Chart, context: Context, tokens: list[Token]
    ) -> Iterator[Candidate]:
        seen: set[str] = set()
        cheapest, dearest, has_sure = None, _dearest(tokens), False
        named = frozenset(lexeme.trait for token in tokens for lexeme in token.lexemes)
        cues = frozenset(it.symbol for token in tokens for it in token.lexemes)
        cues = cues.union(*(token.gap for token in tokens))
        for cost, is_doubtful, statements in chart.texts():
            if cheapest is not None and cost > cheapest + _SLACK:
                return
            for meaning in discourse.predicates(statements, context):
                if meaning in seen or len(seen) == _MOST_READINGS:
                    continue
                seen.add(meaning)
                if reading := self._compiled(meaning):
                    cheapest = cost if cheapest is None else cheapest
                    is_sure = not is_doubtful and cost <= dearest
                    is_fair = cost == cheapest and not (is_doubtful and has_sure)
                    has_sure |= is_sure
                    is_plain = cost <= _PLAIN
                    yield Candidate(
                        *reading, is_sure, is_fair, "&" in meaning, is_plain, named, cues
                    )

    def _covers(self, expr: Expr, tokens: list[Token]) -> bool:
        """Whether a reading speaks of each trait whose label could be passed over."""
        read = self.cast.stated(fields_read(expr))
        spare = (token for token in tokens if token.marks and "noun" not in token.marks)
        named = (frozenset(lexeme.trait for lexeme in token.lexemes) for token in spare)
        return all("" in traits or read & self.cast.stated(traits) for traits in named)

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

    def _implied(self, tokens: list[Token], context: Context) -> list[Mention]:
        """ "Nobody under 30" speaks of the one trait whose numbers reach so far."""
        said = [int(it.meaning) for token in tokens for it in token.lexemes if it.symbol == "N"]
        if not said or any(mention.is_number for mention in context.mentions):
            return []
        found = []
        for term in self.vocabulary.numbers:
            held = [card[self.vocabulary.traits[term].id] for card in self.cast.cards]
            if held and min(held) <= max(said) <= max(held):
                found.append(Mention(len(tokens), term, True, False))
        return found if len(found) == 1 else []

    @property
    def _things(self) -> list[str]:
        counted = things(Context(self.vocabulary, []), "#")
        return [counted] if counted else []

    def _can_start(self, expr: Expr) -> bool:
        accepts = acceptor(expr.logic())
        return any(accepts((), card) for card in self.cast.cards)

    def _can_go_on(self, expr: Expr) -> bool:
        """No designer means a rule that lets no card be the second, or lets any follow any."""
        accepts = acceptor(expr.logic())
        cards = [self.cast.cards[card] for card in set(self.cast.likes(expr))][:_MOST_TRIED]
        if len(cards) == _MOST_TRIED or len(self.cast) < _FEWEST_CARDS:
            return True
        wanted = {True, False} if expr.sources == {CARD, PREVIOUS} else {True}
        for one, other in product(cards, cards):
            if not (wanted := wanted - {accepts((one,), other)}):
                return True
        return False

    def _is_idle(self, part: Expr) -> bool:
        """A test that every card passes, or none, shows that the sentence was misread."""
        is_test = (
            part.type == FLAG and part.op not in ("not", "field", "lt", "le") and part.only_card
        )
        return bool(is_test) and self._is_fixed(part)

    def _is_fixed(self, test: Expr) -> bool:
        return len(set(self.cast.values(test))) < 2 <= len(set(self.cast.likes(test)))

    def _compiled(self, meaning: str) -> tuple[str, Expr] | None:
        try:
            predicate = self.vocabulary.spelt(tidied(meaning.replace("&", "prev")))
            expr = self.vocabulary.tree(predicate)
        except (PredicateError, SyntaxError):
            return None
        if expr.only_card and self._is_fixed(expr):
            return None
        if LINE in expr.sources and not self._can_start(expr):
            return (
                None
                if "position > 1" in meaning or "position == 1" in meaning
                else self._compiled(f"(not position > 1 or {meaning})")
            )
        if any(self._is_idle(part) for part in expr.walk()) or not self._can_go_on(expr):
            return None
        return (predicate, expr) if CARD in expr.sources or "false" in meaning else None


def _follows_number(tokens: list[Token], place: int) -> bool:
    return place > 0 and any(lexeme.symbol == "N" for lexeme in tokens[place - 1].lexemes)


def _dearest(tokens: list[Token]) -> int:
    """A reading that costs more than this was pieced together from unlikely phrases."""
    return 3 + len(tokens) // 4
