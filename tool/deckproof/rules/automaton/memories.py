"""The things that a rule can remember of a line. Together they make the state of its table."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from deckproof.rules.automaton.needs import Need
from deckproof.rules.cast import Column

UNKNOWN = "unknown"
"""What a fold holds, and a card adds to it, once nothing later can make its value known."""
Step = Callable[[Any, Any], Hashable]


class Memory(NamedTuple):
    """`step` takes what is remembered and the next card's entry in `marks`."""

    marks: Column
    start: Hashable
    step: Step
    steps: int = 3
    """The work of one `step`."""
    entries: Sequence[int] | None = None
    """Of a row of values: for each card, the one entry that its verdict reads, if only one."""


def last_cards(count: int, marks: Column) -> Memory:
    return Memory(marks, (), lambda held, mark: (*held, mark)[-count:])


def first_cards(count: int, marks: Column) -> Memory:
    return Memory(marks, (), lambda held, mark: (*held, mark)[:count])


def card_at(place: int, marks: Column) -> Memory:
    """Counts the cards up to `place`, and then holds that card's mark."""

    def step(held: Any, mark: Hashable) -> Hashable:
        if isinstance(held, tuple):
            return held
        return (mark,) if held == place else held + 1

    return Memory(marks, 0, step)


def cards_seen(marks: Column) -> Memory:
    return Memory(marks, frozenset(), lambda held, mark: held | {mark})


def summary(reducer: str, items: tuple[Any, ...] | None) -> Any:
    """All that a fold needs of the items that one card gives it. `()` stands for no item."""
    if items is None:
        return UNKNOWN
    if reducer == "len":
        return len(items)
    if reducer in ("any", "all"):
        # 2 decides the fold, 1 leaves it unknown unless something decides it, and 0 does neither.
        return 2 if (reducer == "any") in items else int(None in items)
    if reducer == "last":
        return items[-1:]
    if None in items:
        return UNKNOWN
    if reducer == "sum":
        return sum(items)
    return ((min if reducer == "min" else max)(items),) if items else ()


def fold(reducer: str, marks: list[tuple[Any, ...]], need: Need) -> Memory:
    """A row of running values, for a card's row of summaries."""
    combine, width = _combiner(reducer, marks, need), max(map(len, marks), default=0)

    def step(held: tuple[Any, ...], mark: tuple[Any, ...]) -> Hashable:
        pairs = zip(held, mark, strict=True)
        return tuple([UNKNOWN if UNKNOWN in pair else combine(*pair) for pair in pairs])

    def plain_step(held: tuple[Any, ...], mark: tuple[Any, ...]) -> Hashable:
        return tuple(map(combine, held, mark))

    is_plain = not any(UNKNOWN in row for row in set(marks))
    start = (summary(reducer, ()),) * width
    return Memory(marks, start, plain_step if is_plain else step, 3 + 2 * width)


def sliced(inner: Memory, skipped: int, held_back: int, stride: int) -> Memory:
    """Feeds `inner` only the cards of `line[skipped:-held_back:stride]`."""

    def step(held: tuple[Any, ...], mark: Hashable) -> Hashable:
        state, wait, queue = held
        queue = (*queue, mark)
        if len(queue) <= held_back:
            return state, wait, queue
        if wait:
            return state, wait - 1, queue[1:]
        return inner.step(state, queue[0]), stride - 1, queue[1:]

    return Memory(inner.marks, (inner.start, skipped, ()), step, 3 + inner.steps)


def neighbours(inner: Memory, pairs: Mapping[tuple[int, int], Hashable], likes: Column) -> Memory:
    """Feeds `inner` the mark of each card together with the card before it."""

    def step(held: tuple[Any, ...], card: int) -> Hashable:
        state, earlier = held
        return state if earlier is None else inner.step(state, pairs[earlier, card]), card

    return Memory(likes, (inner.start, None), step, 3 + inner.steps)


def leads(counts: Sequence[Memory]) -> Memory:
    """Rows of counts, each less the least of them all."""

    def step(held: tuple[Any, ...], marks: tuple[Any, ...]) -> Hashable:
        rows: list[Any] = [one.step(*its) for one, *its in zip(counts, held, marks, strict=True)]
        least = min((count for row in rows for count in row if count != UNKNOWN), default=0)
        return tuple(tuple(n if n == UNKNOWN else n - least for n in row) for row in rows)

    marks = list(zip(*(one.marks for one in counts), strict=True))
    start = tuple(one.start for one in counts)
    return Memory(marks, start, step, 2 * sum(one.steps for one in counts))


def _combiner(reducer: str, marks: list[tuple[Any, ...]], need: Need) -> Step:
    if reducer in ("any", "all"):
        return max
    if reducer == "last":
        return lambda held, added: added or held
    if reducer in ("min", "max"):
        pick = min if reducer == "min" else max
        return lambda held, added: pick(held, added) if held and added else held or added
    if need.modulus:
        return lambda held, added: (held + added) % need.modulus
    signs = {added > 0 for row in set(marks) for added in row if added not in (0, UNKNOWN)}
    if len(signs) > 1:
        # A total that can turn back may return from past any cap.
        return lambda held, added: held + added
    return lambda held, added: max(-need.cap, min(held + added, need.cap))
