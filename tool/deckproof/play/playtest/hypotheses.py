"""The learner's ideas as quick tests. It asks each of them for thousands of verdicts."""

from collections.abc import Callable, Hashable

from deckproof.engine.logic import acceptor
from deckproof.rules.automaton.recall import Recall
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import CARD, Expr, PredicateError

Hypothesis = Callable[[Line, int], bool]


def hypothesis(predicate: str, cast: Cast) -> Hypothesis:
    try:
        expr = compile_predicate(predicate, cast)
    except PredicateError:
        # Another tool's deck.json may name a trait in a way that no predicate can spell.
        return lambda line, card: False
    accepts, cards = acceptor(expr.logic()), cast.cards

    def judged(line: Line, card: int) -> bool:
        return accepts(tuple(map(cards.__getitem__, line)), cards[card])

    match [source for source in expr.sources if source != CARD]:
        case []:
            return _remembering(judged, expr, CARD, cast)
        case [other] if other.line_place is not None:
            return _remembering(judged, expr, other, cast)
    return judged


def _remembering(judged: Hypothesis, expr: Expr, other: Expr, cast: Cast) -> Hypothesis:
    """For an idea that reads at most one `other` card: cards alike to it share a verdict."""
    recall, place = Recall(expr, cast), other.line_place or 0
    marks = recall.marks(CARD, [expr])
    other_marks = [()] * len(cast) if other == CARD else recall.marks(other, [expr])
    rows: dict[Hashable, dict[Hashable, bool]] = {}
    row_after = [rows.setdefault(mark, {}) for mark in other_marks]
    on_short_line: dict[Hashable, bool] = {}
    shortest = -place if place < 0 else place + 1

    def remembered(line: Line, card: int) -> bool:
        row = row_after[line[place]] if len(line) >= shortest else on_short_line
        if (fits := row.get(marks[card])) is None:
            fits = row[marks[card]] = judged(line, card)
        return fits

    return remembered
