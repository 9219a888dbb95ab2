"""Finds a test that a reading repeats to no effect, which is the mark of a misread sentence."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import and_, or_

from deckproof.rules.cast import fields_read
from deckproof.rules.expr import FLAG, Expr

_MOST_TESTS = 8
_Path = tuple[int, ...]


def repeats_itself(rule: Expr) -> bool:
    """As "a wedge after a wheel, or else a wedge" does. It looks only at how tests are joined."""
    places = list(_tests(rule, ()))
    counts = Counter(test for _, test in places)
    if len(counts) in (len(places), 0) or len(counts) > _MOST_TESTS:
        return False
    # One bit for each way in which the tests may come out.
    rows = range(1 << len(counts))
    columns = {test: sum(1 << row for row in rows if row >> n & 1) for n, test in enumerate(counts)}
    everything = (1 << len(rows)) - 1
    values = {path: columns[test] for path, test in places}
    whole = _value(rule, (), values) & everything
    return any(
        _value(rule, (), {**values, path: fixed}) & everything == whole
        for path, test in places
        if fields_read(test)
        for fixed in (0, everything)
    )


def _is_joint(part: Expr) -> bool:
    return part.op in ("not", "and", "or", "if", "eq") and part.args[-1].type == FLAG


def _tests(part: Expr, path: _Path) -> Iterator[tuple[_Path, Expr]]:
    if _is_joint(part):
        for place, inner in enumerate(part.args):
            yield from _tests(inner, (*path, place))
    elif part.op != "const":
        yield path, part


def _value(part: Expr, path: _Path, values: Mapping[_Path, int]) -> int:
    if not _is_joint(part):
        return -int(part.value) if part.op == "const" else values[path]
    first, *others = (_value(it, (*path, n), values) for n, it in enumerate(part.args))
    if part.op == "not":
        return ~first
    if part.op == "eq":
        return ~(first ^ others[0])
    if part.op == "if":
        return first & others[0] | ~first & others[1]
    return reduce(and_ if part.op == "and" else or_, others, first)
