"""Holds a rule's sentence against its predicate."""

from collections.abc import Callable, Hashable, Iterator
from typing import Literal, NamedTuple

from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.cardset import lowest, mask
from deckproof.rules.cast import fields_read
from deckproof.rules.english.describing.shapes import (
    LINE_LENGTH,
    POSITION,
    PREVIOUS,
    bound,
    joined,
    sure_reach,
    window,
)
from deckproof.rules.english.mentions import stray_trait
from deckproof.rules.english.reading.reader import Candidate, Reader
from deckproof.rules.english.reading.repetition import repeats_itself
from deckproof.rules.expr import CARD, FLAG, LINE, Expr, constant
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference
from deckproof.rules.proofs.search import Play

_LIKE_SIZE = 1.25
_CUES: tuple[tuple[set[str], Callable[[Expr], int]], ...] = (
    ({"line", "already", "position"}, lambda rule: LINE in rule.sources),
    ({"times", "TIMES"}, lambda rule: any(part.op in ("mul", "mod") for part in rule.walk())),
    ({"both", "also"}, lambda rule: len({it for it in rule.walk() if PREVIOUS in it.args[:1]})),
)
"""Words, and what they may ask of a rule. A reading with less of it may have passed them over."""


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
    shown: list[tuple[Candidate, Play]] = []
    for reading in reader.readings(sentence) if is_english else ():
        if witness := _witness(reading.expr, judge, pool):
            shown.append((reading, witness))
        else:
            # A less likely reading that agrees is still a reason not to raise an alarm.
            if reading.is_fair and not repeats_itself(reading.expr):
                return Comparison("agrees", reading.predicate)
            return Comparison("agrees" if sentence.strip() in _own_words(judge) else "unread")
    if is_english and sentence.strip() in _own_words(judge):
        return Comparison("agrees")
    if shown and _is_only_the_start(*shown[0], judge, pool):
        is_fair = judge.starters == judge.cast.everyone
        return Comparison("agrees", shown[0][0].predicate) if is_fair else Comparison("unread")
    is_sure = shown and _is_sure(shown[0][0], judge)
    stray = "" if is_sure else stray_trait(sentence, judge, reader.vocabulary, is_english)
    if shown and (is_sure or stray):
        return Comparison("differs", shown[0][0].predicate, shown[0][1])
    return Comparison("differs" if stray else "unread", stray=stray)


def _own_words(judge: Judge) -> tuple[str, str]:
    """`describe` can word more trees than the grammar reads, and what it says is true."""
    from deckproof.rules.english.describe import card_text, describe

    return describe(judge.tree.expr, judge.cast), card_text(judge.tree.expr, judge.cast)


def _is_only_the_start(reading: Candidate, play: Play, judge: Judge, pool: Pool) -> bool:
    """Whether the two differ only while a window of cards is not full, which few sentences say."""
    rule, cards = judge.tree.expr, _depth(reading.expr)
    if len(play.line) >= cards or cards < 2 or _names_a_place(reading.expr):
        return False
    if not any(window(part) for part in rule.walk()) or _names_a_place(rule):
        return False
    either = Expr("if", FLAG, Expr("lt", FLAG, LINE_LENGTH, constant(cards)), rule, reading.expr)
    return not difference(judge, Judge.of(TreeMachine(either, judge.cast), pool), pool).witness


def _names_a_place(expr: Expr) -> bool:
    return any(part.op in ("eq", "lt", "le") and POSITION in part.args for part in expr.walk())


def _is_sure(reading: Candidate, judge: Judge) -> bool:
    rule, named = judge.tree.expr, reading.named
    ours, theirs = fields_read(rule), fields_read(reading.expr)
    # Whatever is in doubt about a sentence, it is not about traits that it never touches on.
    spoken = judge.cast.stated((theirs | named) - {""})
    is_other = judge.traits and spoken.isdisjoint(judge.traits) and named - {""}
    if is_other and "name" not in spoken | judge.traits:
        return True
    if any(reading.cues & cues and has(rule) > has(reading.expr) for cues, has in _CUES):
        return False
    if repeats_itself(reading.expr) and not repeats_itself(rule):
        return False
    # A trait that neither side speaks of was only guessed at.
    if theirs - ours - named - {"name"} and not reading.is_plain:
        return False
    # A slip changes one detail of a rule, whereas a misreading seldom has the rule's own build.
    sizes = sorted((reading.expr.size, rule.size))
    if _tests(reading.expr) == _tests(rule) and sizes[1] <= _LIKE_SIZE * sizes[0]:
        return True
    # A comparison that names no card may be of two traits of one card.
    is_alone = rule.sources <= {CARD} and len(ours & theirs) > 1
    if not reading.is_sure or (reading.implies_previous and is_alone):
        return False
    # A misread phrase shows as one more test.
    says_more = theirs & named <= ours <= theirs and _tests(reading.expr) > _tests(rule)
    return reading.is_plain or not says_more


def _tests(rule: Expr) -> int:
    """How many different things a rule tests, whatever the signs and values."""
    found: set[Hashable] = set()
    for part in rule.walk():
        if part.op in ("eq", "lt", "le", "in", "within", "same_set") and part.args[0].type != FLAG:
            found.update(side for side in part.args if side.sources)
        elif part.op == "field" and part.type == FLAG:
            found.add(part)
    return len(found)


def _witness(expr: Expr, judge: Judge, pool: Pool) -> Play | None:
    """A play on which a reading and the predicate differ, however the reading treats the start."""
    if _shape(expr) == _shape(judge.tree.expr):
        return None
    first = None
    for variant in _variants(expr):
        other = TreeMachine(variant, judge.cast)
        witness = _early_witness(judge, other)
        if not (witness := witness or difference(judge, Judge.of(other, pool), pool).witness):
            return None
        first = first or witness
        if len(witness.line) >= _depth(expr):
            break
    return first


def _early_witness(judge: Judge, other: TreeMachine) -> Play | None:
    """Most wrong readings show it by the second card, and then need no table."""
    for line in ((), (lowest(judge.starters),)) if judge.starters else ():
        if cards := (judge.fitting(line) ^ other.fitting(line)) & ~mask(line):
            return Play(line, lowest(cards))
    return None


def _shape(rule: Expr) -> Hashable:
    """Equal only for rules with the same verdicts, which then need no table."""
    if rule.op != "or":
        return _unordered(rule)
    # While one part is unknown the card fits, so "from the third card on" may add nothing.
    waits = max(map(sure_reach, rule.args))
    return _unordered(joined("or", [it for it in rule.args if not _is_guard(it, waits)]))


def _is_guard(test: Expr, cards: int) -> bool:
    """Whether a test holds only while fewer than so many cards are down."""
    it = bound(test)
    if not it or it.term != POSITION or it.sign not in ("<", "<="):
        return False
    return it.numbers[0] - (it.sign == "<") <= cards > 0


def _unordered(expr: Expr) -> Hashable:
    if not expr.parts:
        return expr
    parts = tuple(map(_unordered, expr.parts))
    return expr.op, expr.value, frozenset(parts) if expr.op in ("and", "or", "eq") else parts


def _variants(expr: Expr) -> Iterator[Expr]:
    """A sentence about earlier cards may fairly be taken to wait until they are there."""
    yield expr
    frees_the_starter = expr.op == "or" and _is_guard(expr.args[0], 1)
    if any(map(_names_a_place, expr.args[1:] if frees_the_starter else [expr])):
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
