"""Which rules are most alike, and the shortest play that tells two apart."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from deckproof import limits
from deckproof.predicates.budget import Budget, OverBudget, Pool
from deckproof.predicates.judge import Judge
from deckproof.proofs.differences import difference
from deckproof.proofs.samples import sampled_lines
from deckproof.proofs.search import Outcome

_LINES = 100
_LENGTH = 10


class Neighbour(NamedTuple):
    rule: str
    agreement: float
    """The share of verdicts that are the same, on seeded lines of the first rule."""
    apart: Outcome


def nearest(judge: Judge, others: Mapping[str, Judge], count: int, pool: Pool) -> list[Neighbour]:
    samples = []
    with suppress(OverBudget):
        budget = Budget(limits.SAMPLE_STEPS, pool)
        for sample in islice(sampled_lines(judge, budget, (_LENGTH,)), _LINES):
            samples.append(sample)

    def agreement(other: Judge) -> float:
        most = max(1, limits.SAMPLE_STEPS // other.tree.cost((0,) * _LENGTH))
        tried = samples[:most]
        differing = sum((fitting ^ other.fitting(line)).bit_count() for line, fitting in tried)
        return 1 - differing / (len(tried) * len(judge.cast))

    shares = {rule: agreement(other) for rule, other in others.items()}
    return [
        Neighbour(rule, shares[rule], difference(judge, others[rule], pool, shortest=True))
        for rule in sorted(shares, key=lambda rule: -shares[rule])[:count]
    ]
