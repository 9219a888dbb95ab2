"""Finds every cheap way to read the tokens as a whole text, from the last token to the first."""

from heapq import heappop, heappush
from typing import Any

from deckproof.rules.english.reading.meanings import Context
from deckproof.rules.english.reading.phrases import COST, State, first_symbols
from deckproof.rules.english.reading.token_lists import Token

WHOLE = "Text"
_TAILS = frozenset([WHOLE, "Statements", "Marked"])
"""Phrases that run to the end of the text, or of a bracket."""
MOST_STEPS = 60_000
"""For one sentence. A step is one phrase, or one part of a phrase, that is tried."""
_BEAM, _SLACK = 6, 3
"""How many meanings one phrase keeps, and how much dearer than its cheapest they may be."""

Edge = tuple[int, Any, int]
"""Where a phrase ends, its meaning and its cost."""


class TooLong(Exception):
    pass


class Chart:
    def __init__(self, tokens: list[Token], context: Context, most_steps: int) -> None:
        self._context, self.steps, self._most_steps = context, 0, most_steps
        self.edges: list[dict[str, list[Edge]]] = [{} for _ in tokens]
        self._gaps = [token.gap for token in tokens]
        self._last = len(tokens) - 1
        self._closings = {
            place - back
            for place, token in enumerate(tokens)
            for back in (0, 1)
            if any(lexeme.symbol == "close" for lexeme in token.lexemes)
        }
        self._agenda: list[tuple[int, int, int, str, Any]] = []
        words: list[tuple[int, str, str]] = []
        for place in reversed(range(len(tokens) - 1)):
            token = tokens[place]
            own = [(place + 1, lexeme.symbol, lexeme.meaning) for lexeme in token.lexemes]
            words = own if token.marks is None else own + words
            if token.marks is not None:
                self._gaps[place] = _with_small_word(token, self._gaps[place + 1])
                self._last -= self._last == place + 1
            self._fill(place, words)

    def texts(self) -> list[tuple[int, bool, Any]]:
        """Each cost, whether it rests on a doubtful rule, and its meaning, the cheapest first."""
        found = sorted(self.edges[0].get(WHOLE, ()), key=lambda edge: edge[2])
        return [(cost // COST, cost % COST > 0, meaning) for _, meaning, cost in found]

    def _fill(self, place: int, words: list[tuple[int, str, str]]) -> None:
        self._context.place = place
        agenda, edges = self._agenda, self.edges[place]
        for end, symbol, meaning in words:
            self.steps += 1
            heappush(agenda, (end, 0, self.steps, symbol, meaning))
        openings: dict[str, list[State]] = {}
        firsts = first_symbols(frozenset(self._gaps[place]))
        kept: dict[tuple[str, int], tuple[int, list[Any]]] = {}
        while agenda:
            end, cost, _, symbol, meaning = heappop(agenda)
            cheapest, meanings = kept.setdefault((symbol, end), (cost, []))
            if (
                cost // COST > cheapest // COST + _SLACK
                or len(meanings) == _BEAM
                or meaning in meanings
            ):
                continue
            meanings.append(meaning)
            if symbol not in openings:
                openings[symbol] = [it for ways in firsts if (it := ways.get(symbol))]
                edges[symbol] = []
            edges[symbol].append((end, meaning, cost))
            for state in openings[symbol]:
                self._advance(state, end, (meaning,), cost)

    def _advance(self, state: State, place: int, values: tuple[Any, ...], cost: int) -> None:
        self.steps += 1
        if self.steps > self._most_steps:
            raise TooLong
        done, tests, symbols = state.ways
        for rule, _, _, captures in done:
            is_early = place < self._last and rule.category in _TAILS
            if is_early and (rule.category == WHOLE or place not in self._closings):
                continue
            meaning = rule.build([values[n] if n >= 0 else "" for n in captures], self._context)
            if meaning is not None:
                self.steps += 1
                heappush(
                    self._agenda, (place, cost + rule.cost, self.steps, rule.category, meaning)
                )
        for marks, wanted, after in tests:
            if marks.isdisjoint(self._gaps[place]) != wanted:
                self._advance(after, place, values, cost)
        if symbols:
            edges = self.edges[place]
            for symbol in symbols:
                if symbol in edges:
                    for end, meaning, more in edges[symbol]:
                        self._advance(symbols[symbol], end, (*values, meaning), cost + more)


def _with_small_word(token: Token, following: set[str]) -> set[str]:
    """The gap before a token that may itself be part of the gap."""
    marks = set(token.marks or ())
    if "rel" in token.gap:
        marks -= {"verb", "play"}
    return token.gap | marks | following | ({"break"} if "verb" in marks else set())
