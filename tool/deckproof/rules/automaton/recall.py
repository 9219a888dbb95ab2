"""Finds what a predicate reads of the card, and what it must remember of the line.

Two lines whose memories are all equal get the same verdicts, and still do after any more cards.
"""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from math import inf, isfinite

from deckproof.rules.automaton import memories
from deckproof.rules.automaton.counts import are_only_compared
from deckproof.rules.automaton.folds import Fold, as_fold, by_pieces, is_cut
from deckproof.rules.automaton.memories import Memory
from deckproof.rules.automaton.needs import EXACT, Need, needs_of_parts
from deckproof.rules.cast import Cast, Column
from deckproof.rules.expr import CARD, LINE, NUMBER, OPEN_END, Expr, variable
from deckproof.rules.ranges import Ranges


class Unbounded(Exception):
    """The predicate reads the line in a way that no known memory covers."""


class Recall:
    def __init__(self, whole: Expr, cast: Cast) -> None:
        self.whole = whole
        self.cast = cast
        self.ranges = Ranges(cast, inf)
        self.compares_counts = False
        """Known once `memories` has run."""
        self._counts: list[tuple[Expr, Memory]] = []

    def marks(self, card: Expr, readers: Sequence[Expr]) -> Column:
        """A key for each character, equal where the readers cannot tell them apart as `card`."""
        columns = [column for reader in readers for column in self._columns(card, reader)]
        return list(zip(*columns, strict=True)) if columns else [()] * len(self.cast)

    def memories(self) -> list[Memory]:
        self._counts = []
        found = list(self._within(self.whole, EXACT))
        if self._counts:
            counts, rows = zip(*self._counts, strict=True)
            self.compares_counts = are_only_compared(set(counts), self.whole)
            found += [memories.leads(rows)] if self.compares_counts else rows
        for card in self.whole.sources:
            if (place := card.line_place) is not None:
                marks = self.marks(card, [self.whole])
                found.append(
                    memories.last_cards(-place, marks)
                    if place < 0
                    else memories.card_at(place, marks)
                )
        return found

    def _columns(self, card: Expr, expr: Expr) -> Iterator[Column]:
        if expr == card:
            # The card is passed on, so any part of the predicate may read it.
            yield self.cast.likes(self.whole)
        elif expr.only_card == card:
            yield self.cast.column(expr)
        elif card in expr.sources:
            for part in expr.parts:
                yield from self._columns(card, part)

    def _loop_marks(self, loop: Expr) -> Column:
        return self.marks(variable(loop.value, loop.args[0]), loop.args[1:])

    def _within(self, expr: Expr, need: Need) -> Iterator[Memory]:
        """The memories for each use of `line` other than at a fixed place."""
        if LINE not in expr.sources:
            return
        if expr.op == "line":
            raise Unbounded
        if pieces := by_pieces(expr):
            if expr.op in ("sum", "len"):
                yield from self._within(reduce(partial(Expr, "add", NUMBER), pieces), need)
            else:
                yield from (memory for piece in pieces for memory in self._within(piece, EXACT))
        elif (fold := as_fold(expr)) and not self._reach(fold.cards):
            *inner, memory = self._over_line(fold, need)
            yield from inner
            if need == EXACT and self._is_count(expr, fold):
                self._counts.append((expr, memory))
            else:
                yield memory
        elif expr.op == "each" and is_cut(expr.args[0]):
            yield from self._at_ends(expr.args[0], self._loop_marks(expr))
            for body in expr.args[1:]:
                yield from self._within(body, EXACT)
        elif expr.op == "field" and (pick := expr.args[0]).op == "index" and pick.args[0] == LINE:
            yield from self._at_ends(pick, self.cast.column(expr.having(CARD)))
        elif expr.op in ("index", "slice") and expr.args[0].op == "line":
            yield from self._at_ends(expr, self.cast.likes(self.whole))
        else:
            needs = needs_of_parts(expr, need, self.ranges)
            for part, its_need in zip(expr.args, needs, strict=True):
                yield from self._within(part, its_need)

    def _is_count(self, expr: Expr, fold: Fold) -> bool:
        is_total = fold.reducer in ("sum", "len") and fold.cards == LINE and not fold.over_pairs
        # A piece of a fold over joined lists is no part of the predicate as it is checked.
        return is_total and bool(fold.loops) and any(part is expr for part in self.whole.walk())

    def _over_line(self, fold: Fold, need: Need) -> Iterator[Memory]:
        for body in fold.bodies:
            yield from self._within(body, EXACT)
        memory = fold.memory(need, self.ranges, self.cast.likes(self.whole))
        if memory is None:
            if (
                fold.reducer not in ("any", "all", "min", "max")
                or not fold.loops
                or fold.over_pairs
            ):
                raise Unbounded
            memory = memories.cards_seen(self._loop_marks(fold.loops[-1]))
        yield _through_cut(fold, memory) if is_cut(fold.cards) else memory

    def _at_ends(self, pick: Expr, marks: Column) -> Iterator[Memory]:
        """For an index or a slice that stays near the ends of the line."""
        if not (reach := self._reach(pick)):
            raise Unbounded
        front, back = reach
        if front:
            yield memories.first_cards(front, marks)
        if back:
            yield memories.last_cards(back, marks)
        for bound in pick.args[1:]:
            if _short_of_length(bound) is None:
                yield from self._within(bound, EXACT)

    def _reach(self, pick: Expr) -> tuple[int, int] | None:
        """How many of the first and of the last cards decide a pick from the line, if few do."""
        if pick.op == "line":
            return None
        if pick.op == "index":
            if (short := _short_of_length(pick.args[1])) is not None:
                return 0, max(short, 1)
            places = self.ranges.of(pick.args[1])
            if not isfinite(places.largest):
                return None
            return int(max(places.high + 1, 0)), int(max(-places.low, 0))
        first, last = map(self.ranges.of, pick.args[1:] if pick.value > 0 else pick.args[:0:-1])
        is_bounded = isfinite(first.largest + last.largest)
        if (
            is_bounded
            and -OPEN_END < first.low <= first.high < 0
            and (last.high < 0 or last.low == OPEN_END)
        ):
            return 0, int(-first.low)
        if (
            is_bounded
            and pick.value > 0
            and first.low >= 0
            and 0 <= last.low <= last.high < OPEN_END
        ):
            return int(max(last.high, 1)), 0
        return None


def _through_cut(fold: Fold, memory: Memory) -> Memory:
    """For a fold over a slice that grows with the line."""
    _, start, stop = fold.cards.args
    stride = fold.cards.value
    if start.op == stop.op == "const":
        if stride > 0 and start.value >= 0 and (stop.value < 0 or stop.value == OPEN_END):
            return memories.sliced(memory, start.value, max(-stop.value, 0), stride)
        if stride == -1 and start.value < 0 and stop.value == -OPEN_END and fold.reducer != "last":
            return memories.sliced(memory, 0, -start.value - 1, 1)
    raise Unbounded


def _short_of_length(number: Expr) -> int | None:
    """`n`, if the number is always `len(line) - n`."""
    if number.op == "len" and number.args[0].op == "line":
        return 0
    if number.op in ("add", "sub") and number.args[1].op == "const":
        short, step = _short_of_length(number.args[0]), int(number.args[1].value)
        return None if short is None else short + (step if number.op == "sub" else -step)
    return None
