"""The learner's ideas as quick tests. It holds thousands of them against every verdict."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.cardset import Line, members
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import CARD, Expr, PredicateError
from deckproof.rules.suggest.patterns import Idea

_MOST_CLASSES = 16
"""An idea that tells more kinds of card apart is asked about one card at a time."""


Verdict = tuple[Line, int, bool]


class _Glance(NamedTuple):
    """All that a simple idea reads of the line: the card at one place, the length, or both."""

    place: int | None
    reads_length: bool

    def at(self, line: Line) -> tuple[int | None, int]:
        place, length = self.place, len(line)
        other = line[place] if place is not None and -length <= place < length else None
        return other, length * self.reads_length


class Hypothesis:
    def __init__(self, idea: Idea, expr: Expr, cast: Cast) -> None:
        self.idea = idea
        self._machine = machine = TreeMachine(expr, cast)
        self.glance = _glance(expr) if len(set(machine.card_marks)) <= _MOST_CLASSES else None
        others = [source for source in expr.sources if source.line_place is not None]
        self._marks = machine.recall.marks(others[0], [expr]) if self.glance and others else ()
        self._fitting: dict[Hashable, int] = {}

    def fitting(self, line: Line, seen: tuple[int | None, int]) -> int:
        """`seen` is what its glance sees. Lines that look alike to it share one answer."""
        other, length = seen
        key = None if other is None else self._marks[other], length
        if (cards := self._fitting.get(key)) is None:
            cards = self._fitting[key] = self._machine.fitting(line)
        return cards

    def expects(self, line: Line, card: int) -> bool:
        if self.glance:
            return bool(self.fitting(line, self.glance.at(line)) >> card & 1)
        cast = self._machine.cast
        return self._machine.accepts(cast.line(line), cast.cards[card])

    def agrees(self, verdicts: Sequence[Verdict]) -> bool:
        return all(self.expects(line, card) is fits for line, card, fits in verdicts)


class Hypotheses:
    """Many ideas, of which the simple ones are all tested at once, as the bits of a number."""

    def __init__(self, ideas: Sequence[Idea], cast: Cast) -> None:
        self._all = [_hypothesis(idea, cast) for idea in ideas]
        self._simple_bits = self._other_bits = 0
        self._simple: dict[_Glance, dict[int, Hypothesis]] = defaultdict(dict)
        for number, one in enumerate(self._all):
            if one and one.glance:
                self._simple[one.glance][1 << number] = one
                self._simple_bits |= 1 << number
            elif one:
                self._other_bits |= 1 << number
        self._by_fitting: dict[Hashable, dict[int, int]] = {}
        self._accepting: dict[Hashable, int] = {}

    def agreeing(self, verdicts: Sequence[Verdict], ranks: Sequence[float]) -> Iterator[Hypothesis]:
        """By rank, each that agrees with the verdicts as they stand when its turn comes."""
        left = self._simple_bits
        for line, card, fits in verdicts:
            if not left:
                break
            accepting = sum([self._accept(glance, line, card) for glance in self._simple])
            left &= accepting if fits else ~accepting
        for number in sorted(members(left | self._other_bits), key=ranks.__getitem__):
            if (one := self._all[number]) and one.agrees(verdicts):
                yield one

    def _accept(self, glance: _Glance, line: Line, card: int) -> int:
        seen = glance.at(line)
        if (found := self._accepting.get((glance, seen, card))) is None:
            if (by_fitting := self._by_fitting.get((glance, seen))) is None:
                by_fitting = self._by_fitting[glance, seen] = defaultdict(int)
                for bit, one in self._simple[glance].items():
                    by_fitting[one.fitting(line, seen)] |= bit
            found = sum([ideas for cards, ideas in by_fitting.items() if cards >> card & 1])
            self._accepting[glance, seen, card] = found
        return found


def _hypothesis(idea: Idea, cast: Cast) -> Hypothesis | None:
    try:
        return Hypothesis(idea, compile_predicate(idea.predicate, cast), cast)
    except PredicateError:
        # Another tool's deck.json may name a trait in a way that no predicate can spell.
        return None


def _glance(expr: Expr) -> _Glance | None:
    places: set[int] = set()
    reads_length, pending = False, [expr]
    while pending:
        part = pending.pop()
        if part.line_place is not None:
            places.add(part.line_place)
        elif part.op == "len" and part.args[0].op == "line":
            reads_length = True
        elif part.op == "line":
            return None
        elif part.sources - {CARD}:
            pending += part.parts
    return None if len(places) > 1 else _Glance(min(places, default=None), reads_length)
