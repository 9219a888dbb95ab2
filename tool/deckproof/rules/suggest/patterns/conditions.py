"""Ideas in which a feature of an earlier card decides what is wanted."""

from collections.abc import Iterator
from itertools import chain, permutations, product

from deckproof.rules.suggest.kinds import Kind
from deckproof.rules.suggest.patterns.feature import Feature, bracketed
from deckproof.rules.suggest.patterns.idea import FIRST, PREVIOUS, TWO_BACK, Anchor, Idea
from deckproof.rules.suggest.patterns.relations import RELATION_COST
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, apart, sides

_MOST_PART_COST = 2
"""In an idea of three parts."""


def _tied(kind: Kind, anchor: Anchor, test: Feature, then: Feature, cost: int) -> Idea:
    lead = "after" if anchor is PREVIOUS else anchor.kind
    return Idea(
        kind,
        anchor.memory + cost,
        f"{lead} {test.title} means {then.title}",
        f"{then.test()} if {test.test(anchor.code)} else {then.opposite.test()}",
    )


def same_feature(words: Vocabulary) -> Iterator[Idea]:
    for it in [*words.broad, *words.names]:
        kind: Kind = "name" if it.trait == "name" else "previous"
        yield Idea(
            kind,
            PREVIOUS.memory + it.cost + 1,
            f"alternate {it.title}",
            f"{bracketed(it.test())} != {bracketed(it.test('prev'))}",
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
                f"{then.test()} if {test.test('prev')} else {otherwise.test()}",
            )


def chosen_relation(words: Vocabulary) -> Iterator[Idea]:
    numbers = {trait.id for trait in words.of_type("number")}
    for test, same in product(words.halves, words.kept()):
        if not words.are_apart(test.trait, same.trait):
            continue
        choices = [[("==", "same"), ("!=", "new")]]
        if same.trait in numbers:
            choices.append([(">=", "up"), ("<=", "down")])
        for (sign, title), (other_sign, _) in chain(*map(permutations, choices)):
            ours, theirs = f"card.{same.trait}", f"prev.{same.trait}"
            yield Idea(
                "if-then",
                PREVIOUS.memory + test.cost + RELATION_COST + 2,
                f"after {test.title} {same.trait} {title}",
                f"{ours} {sign} {theirs} if {test.test('prev')} else {ours} {other_sign} {theirs}",
            )


FAMILIES = (same_feature, other_feature, one_branch, two_branches, chosen_relation)
