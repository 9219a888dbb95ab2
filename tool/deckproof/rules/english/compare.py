"""Holds a rule's sentence against its predicate."""

from typing import Literal, NamedTuple

from deckproof.rules.budget import Pool
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.search import Play


class Comparison(NamedTuple):
    verdict: Literal["agrees", "differs", "unread"]
    reading: str = ""
    witness: Play | None = None


def compare(sentence: str, judge: Judge, pool: Pool) -> Comparison:
    return Comparison("unread")
