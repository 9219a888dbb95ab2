"""Which rules are most alike, and the shortest play that tells two apart."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import nsmallest
from itertools import cycle, islice, permutations
from random import Random
from typing import NamedTuple

from deckproof import limits
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference
from deckproof.rules.proofs.samples import sampled_lines
from deckproof.rules.proofs.search import Outcome

_LINES = 100
_LENGTH = 10
_SHARED_LINES = 96
_SHARED_LENGTHS = (2, 1, 2, 3, 2, 3)
_SHARED_CARDS = 16
_SHORTLIST = 6
_STRIDE = 11


class Neighbour(NamedTuple):
    rule: str
    agreement: float
    """The share of verdicts that are the same, on seeded lines of the first rule."""
    apart: Outcome


class Pair(NamedTuple):
    one: str
    other: str
    agreement: float
    """As a `Neighbour`'s, on the lines of `one`."""


def nearest(judge: Judge, others: Mapping[str, Judge], count: int, pool: Pool) -> list[Neighbour]:
    shares = {rule: _agreement(judge, other) for rule, other in others.items()}
    return [
        Neighbour(rule, shares[rule], difference(judge, others[rule], pool, shortest=True))
        for rule in sorted(shares, key=lambda rule: -shares[rule])[:count]
    ]


def most_alike(judges: Mapping[str, Judge], count: int) -> list[Pair]:
    """Only the pairs that are closest at a first look are measured in full."""
    steps = sum(judge.tree.cost((0,) * _LENGTH) for judge in judges.values())
    is_small = len(judges) * steps * (_LINES // _STRIDE) <= limits.POOL_STEPS
    distances = _distances_on_own_lines(judges) if is_small else _distances(judges)
    closest = nsmallest(count * _SHORTLIST, distances)
    pairs = [Pair(one, other, _agreement(judges[one], judges[other])) for _, one, other in closest]
    best: dict[frozenset[str], Pair] = {}
    for pair in sorted(pairs, key=lambda pair: -pair.agreement):
        best.setdefault(frozenset((pair.one, pair.other)), pair)
    return list(best.values())[:count]


def _distances_on_own_lines(judges: Mapping[str, Judge]) -> Iterator[tuple[float, str, str]]:
    """For every pair. Some rules grow alike only on the long lines of one of them."""
    for (one, judge), (other, its) in permutations(judges.items(), 2):
        yield 1 - _agreement(judge, its, _STRIDE), one, other


def _distances(judges: Mapping[str, Judge]) -> Iterator[tuple[float, str, str]]:
    """For each rule, the few others that differ least after the lines that it accepts."""
    steps = sum(judge.tree.cost((0,) * max(_SHARED_LENGTHS)) for judge in judges.values())
    lines = max(1, min(_SHARED_LINES, limits.POOL_STEPS // max(steps, 1)))
    marks = {rule: _verdicts(judge, lines) for rule, judge in judges.items()}
    rules, verdicts = list(marks), [fits for fits, _ in marks.values()]
    for rule, (ours, laid) in marks.items():
        differing = [((ours ^ theirs) & laid).bit_count() for theirs in verdicts] if laid else []
        for other in nsmallest(_SHORTLIST, range(len(differing)), key=differing.__getitem__):
            if rules[other] != rule:
                yield differing[other] / laid.bit_count(), rule, rules[other]


# What follows is kept for the preview, where a rule that has not changed keeps its judge.
@lru_cache(maxsize=limits.RULES)
def _verdicts(judge: Judge, lines: int) -> tuple[int, int]:
    """Two bits for each shared play: whether its card fits, and whether its line can be laid."""
    fits = laid = 0
    for line, cards in _shared_plays(judge.cast, lines):
        fitting = judge.fitting(line)
        can_be_laid = all(judge.accepts(line[:at], card) for at, card in enumerate(line))
        for card in cards:
            fits, laid = fits << 1 | fitting >> card & 1, laid << 1 | can_be_laid
    return fits, laid


@lru_cache(maxsize=1)
def _shared_plays(cast: Cast, lines: int) -> list[tuple[Line, list[int]]]:
    chance, everyone = Random(0), range(len(cast))
    return [
        (
            tuple(chance.sample(everyone, min(length, len(cast)))),
            chance.sample(everyone, min(_SHARED_CARDS, len(cast))),
        )
        for length in islice(cycle(_SHARED_LENGTHS), lines)
    ]


@lru_cache(maxsize=8_192)
def _agreement(judge: Judge, other: Judge, stride: int = 1) -> float:
    most = max(1, limits.SAMPLE_STEPS // other.tree.cost((0,) * _LENGTH))
    tried = _samples(judge)[:most][::-stride]
    differing = sum((fitting ^ other.fitting(line)).bit_count() for line, fitting in tried)
    return 1 - differing / (len(tried) * len(judge.cast))


@lru_cache(maxsize=128)
def _samples(judge: Judge) -> list[tuple[Line, int]]:
    budget = Budget(limits.SAMPLE_STEPS, Pool())
    return list(islice(sampled_lines(judge, budget, (_LENGTH,)), _LINES))
