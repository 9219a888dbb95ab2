"""Holds a rule's sentence against its predicate."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.english.describing.shapes import LINE_LENGTH, POSITION, window
from deckproof.rules.english.mentions import stray_trait
from deckproof.rules.english.reading.reader import Reader
from deckproof.rules.expr import FLAG, Expr, constant
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference
from deckproof.rules.proofs.search import Play


class Comparison(NamedTuple):
    verdict: Literal["agrees", "differs", "unread"]
    reading: str = ""
    """The predicate that the sentence was read as."""
    witness: Play | None = None
    stray: str = ""
    """Of a sentence that differs though it was not read: the trait that only it speaks of."""


def compare(
    sentence: str, judge: Judge, pool: Pool, reader: Reader | None = None, is_english: bool = True
) -> Comparison:
    """A sentence differs only if each of its readings has a play that shows it."""
    reader = reader or Reader(judge.cast)
    readings = []
    for predicate, expr in reader.readings(sentence) if is_english else ():
        if expr == judge.tree.expr:
            return Comparison("agrees", predicate)
        readings.append((predicate, expr))
    if not readings:
        stray = stray_trait(sentence, judge, reader.vocabulary, is_english)
        return Comparison("differs" if stray else "unread", stray=stray)
    found: list[Comparison] = []
    for predicate, expr in readings:
        for variant in _variants(expr):
            other = Judge.of(TreeMachine(variant, judge.cast), pool)
            witness = difference(judge, other, pool).witness
            if not witness:
                return Comparison("agrees", predicate)
            found.append(Comparison("differs", predicate, witness))
            if len(witness.line) > _depth(expr):
                break
    return found[0]


def _variants(expr: Expr) -> Iterator[Expr]:
    """A sentence about earlier cards may fairly be taken to wait until they are there."""
    yield expr
    if any(part.op in ("eq", "lt", "le") and POSITION in part.args for part in expr.walk()):
        return
    for cards in dict.fromkeys((1, _depth(expr))) if _depth(expr) else ():
        yield Expr("or", FLAG, Expr("lt", FLAG, LINE_LENGTH, constant(cards)), expr)


def _depth(expr: Expr) -> int:
    """How many cards must be down before all that the tree reads is there."""
    depths = [0]
    for part in expr.walk():
        if (place := part.line_place) is not None:
            depths.append(-place if place < 0 else place + 1)
        depths.append(window(part) or 0)
    return max(depths)
