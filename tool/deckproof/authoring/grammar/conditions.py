"""Ideas in which a feature of an earlier card decides what is wanted."""

from collections.abc import Iterator
from itertools import product

from deckproof.authoring.grammar.feature import Feature
from deckproof.authoring.grammar.idea import FIRST, PREVIOUS, TWO_BACK, Anchor, Idea
from deckproof.authoring.grammar.relations import RELATION_COST
from deckproof.authoring.grammar.vocabulary import Vocabulary, apart, sides
from deckproof.authoring.kinds import Kind

_MOST_PART_COST = 2
"""In an idea of three parts."""


def _either_way(anchor: Anchor, test: Feature, then: str, otherwise: str) -> str:
    if anchor is PREVIOUS:
        return f"After {test.a_card}, play {then}; after any other card, play {otherwise}."
    return f"If {test.said_of(anchor.words)}, play {then}; if not, play {otherwise}."


def _tied(kind: Kind, anchor: Anchor, test: Feature, then: Feature, cost: int) -> Idea:
    lead = "after" if anchor is PREVIOUS else anchor.kind
    return Idea(
        kind,
        anchor.memory + cost,
        f"{lead} {test.title} means {then.title}",
        _either_way(anchor, test, then.a_card, then.opposite.one),
        f"{then.test()} if {test.test(anchor.code)} else {then.opposite.test()}",
    )


def same_feature(words: Vocabulary) -> Iterator[Idea]:
    for it in [*words.broad, *words.names]:
        kind: Kind = "name" if it.trait == "name" else "previous"
        yield Idea(
            kind,
            PREVIOUS.memory + it.cost + 1,
            f"alternate {it.title}",
            f"Alternate between {it.a_card} and {it.opposite.one}.",
            f"({it.test()}) != ({it.test('prev')})",
        )
        yield _tied(kind, PREVIOUS, it, it, it.cost + 1)
    for it in words.halves:
        yield _tied("two-back", TWO_BACK, it, it, it.cost + 1)
        yield _tied("two-back", TWO_BACK, it, it.opposite, it.cost + 1)
        yield _tied("first", FIRST, it, it.opposite, it.cost + 1)


def other_feature(words: Vocabulary) -> Iterator[Idea]:
    halves = sides(words.halves)
    families: list[tuple[Kind, Anchor, list[Feature], list[Feature]]] = [
        ("if-then", PREVIOUS, words.broad, sides(words.broad)),
        ("two-back", TWO_BACK, words.halves, halves),
        ("first", FIRST, words.halves, halves),
        ("name", PREVIOUS, words.names, halves),
    ]
    for kind, anchor, tests, wanted in families:
        for test, then in apart(tests, wanted):
            yield _tied(kind, anchor, test, then, test.cost + then.cost + 1)


def one_branch(words: Vocabulary) -> Iterator[Idea]:
    for test, then in product(sides(words.halves), sides(words.broad)):
        if test.is_apart_from(then) or then == test.opposite:
            yield Idea(
                "if-then",
                PREVIOUS.memory + test.cost + then.cost + 1,
                f"after {test.title} {then.title}",
                _either_way(PREVIOUS, test, then.a_card, "anything"),
                f"{test.opposite.test('prev')} or {then.test()}",
            )


def two_branches(words: Vocabulary) -> Iterator[Idea]:
    simple = [it for it in words.halves if it.cost <= _MOST_PART_COST]
    for test, (then, otherwise) in product(simple, apart(sides(simple), sides(simple))):
        if test.trait not in (then.trait, otherwise.trait):
            yield Idea(
                "if-then",
                PREVIOUS.memory + test.cost + then.cost + otherwise.cost + 2,
                f"after {test.title} {then.title} else {otherwise.title}",
                _either_way(PREVIOUS, test, then.a_card, otherwise.one),
                f"{then.test()} if {test.test('prev')} else {otherwise.test()}",
            )


def chosen_relation(words: Vocabulary) -> Iterator[Idea]:
    for test, then in product(sides(words.halves), words.related("==", ">=")):
        otherwise = words.opposite(then)
        if then.sign == ">=":
            otherwise = next(it for it in words.related("<=") if it.trait == then.trait)
        if words.are_apart(test.trait, then.trait):
            wanted = f"one {then.tail('it')}", f"one {otherwise.tail('it')}"
            yield Idea(
                "if-then",
                PREVIOUS.memory + test.cost + RELATION_COST + 2,
                f"after {test.title} {then.title}",
                _either_way(PREVIOUS, test, *wanted),
                f"{then.test('prev')} if {test.test('prev')} else {otherwise.test('prev')}",
            )


FAMILIES = (same_feature, other_feature, one_branch, two_branches, chosen_relation)
