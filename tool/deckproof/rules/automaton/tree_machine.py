"""A predicate that gives its verdicts from its tree."""

from collections.abc import Hashable
from functools import cached_property

from deckproof.engine.logic import acceptor
from deckproof.rules.automaton.recall import Recall
from deckproof.rules.bounds import steps
from deckproof.rules.cardset import Line, grouped, lowest
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.expr import CARD, LINE, Expr
from deckproof.rules.ranges import Ranges


class TreeMachine:
    """Its state is the line itself."""

    start: Line = ()

    def __init__(self, expr: Expr, cast: Cast) -> None:
        self.expr = expr
        self.cast = cast
        self.logic = expr.logic()
        self.recall = Recall(expr, cast)
        self.card_marks = self.recall.marks(CARD, [expr])
        self.accepts = acceptor(self.logic)
        self._trials = [
            (cast.cards[lowest(cards)], cards) for cards in grouped(self.card_marks).values()
        ]
        self._costs: dict[int, int] = {}

    @cached_property
    def classes(self) -> list[int]:
        return list(grouped(self.cast.likes(self.expr)).values())

    @cached_property
    def signature(self) -> Hashable:
        """Equal for machines of which all the same is true, card for card and clause for clause."""
        fields = fields_read(self.expr)
        columns = tuple(map(self.cast.contents, sorted(fields | self.cast.stated(fields))))
        return self.expr, tuple(part.span for part in self.expr.walk()), self.cast.ids, columns

    def fitting(self, line: Line) -> int:
        laid, accepts = self.cast.line(line), self.accepts
        return sum([cards for card, cards in self._trials if accepts(laid, card)])

    def after(self, line: Line, card: int) -> Line:
        return (*line, card)

    def cost(self, line: Line) -> int:
        """The steps that `fitting` may take, for a line of about this length."""
        rounded = len(line) if len(line) <= 16 else 1 << len(line).bit_length()
        length = rounded if LINE in self.expr.sources else 0
        if length not in self._costs:
            self._costs[length] = steps(self.expr, Ranges(self.cast, length)) * len(self._trials)
        return self._costs[length] + len(line)
