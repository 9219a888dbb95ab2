"""Ideas that compare the card with one card of the line: the previous, two back or the first."""

from collections.abc import Iterator
from itertools import combinations, product

from deckproof.rules.suggest.patterns.idea import FIRST, PREVIOUS, TWO_BACK, Anchor, Idea
from deckproof.rules.suggest.patterns.names import names_are_latin, names_are_words
from deckproof.rules.suggest.patterns.relations import RELATION_COST
from deckproof.rules.suggest.patterns.splits import held_numbers
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, sides

_ANCHORS = (PREVIOUS, TWO_BACK, FIRST)
_MOST_MATCHED = 5


def _idea(anchor: Anchor, cost: int, title: str, predicate: str) -> Idea:
    title = title if anchor is PREVIOUS else f"{title} vs {anchor.kind}"
    return Idea(anchor.kind, anchor.memory + cost, title, predicate)


def one_relation(words: Vocabulary) -> Iterator[Idea]:
    for anchor, it in product(_ANCHORS, words.relations):
        # To match the first card is to match the previous one.
        if anchor is not FIRST or it.sign != "==":
            yield _idea(anchor, RELATION_COST, it.title, it.test(anchor.code))


def two_relations(words: Vocabulary) -> Iterator[Idea]:
    for one, other in combinations(words.related("==", "!=", ">", "<"), 2):
        if not words.are_apart(one.trait, other.trait):
            continue
        for anchor, joint in product(_ANCHORS, ("and", "or")):
            if anchor is PREVIOUS or one.sign == other.sign or "=" not in one.sign + other.sign:
                yield _idea(
                    anchor,
                    2 * RELATION_COST + 1,
                    f"{one.title} {joint} {other.title}",
                    f"{one.test(anchor.code)} {joint} {other.test(anchor.code)}",
                )


def relation_and_feature(words: Vocabulary) -> Iterator[Idea]:
    for relation, it in product(words.related("==", "!=", ">", "<"), sides(words.halves)):
        if words.are_apart(relation.trait, it.trait):
            cost = RELATION_COST + it.cost + 1
            for joint in ("and", "or"):
                predicate = f"{it.test()} {joint} {relation.test('prev')}"
                yield _idea(
                    PREVIOUS,
                    cost,
                    f"{it.title} {joint} {relation.title}",
                    predicate,
                )


def arithmetic(words: Vocabulary) -> Iterator[Idea]:
    for trait, anchor in product(words.of_type("number"), _ANCHORS):
        numbers = held_numbers(trait, words.cast)
        if len(numbers) < 4:
            continue
        ours, theirs = f"card.{trait.id}", f"{anchor.code}.{trait.id}"
        width, middle = numbers[-1] - numbers[0], numbers[0] + numbers[-1]
        gaps = [("==", "exactly", 1)]
        for gap in sorted({1, max(1, width // 4), max(1, width // 3)}):
            gaps += [("<=", "at most", gap), (">=", "at least", gap + 1)]
        for sign, how, gap in gaps:
            title = f"{trait.id} {how} {gap} apart"
            yield _idea(anchor, 3, title, f"abs({ours} - {theirs}) {sign} {gap}")
        for predicate, total in (
            (f"{ours} + {theirs} >= {middle}", f"{middle} or more"),
            (f"{ours} + {theirs} <= {middle}", f"{middle} or less"),
            (f"({ours} + {theirs}) % 3 == 0", "a multiple of 3"),
        ):
            yield _idea(anchor, 4, f"{trait.id} add to {total}", predicate)


def counted_matches(words: Vocabulary) -> Iterator[Idea]:
    flags = words.of_type("flag")
    others = [trait for trait in words.compared if trait.type != "set"]
    for traits, anchor in product((flags, others), _ANCHORS):
        for three in combinations(traits[:_MOST_MATCHED], 3):
            if not all(words.are_apart(a.id, b.id) for a, b in combinations(three, 2)):
                continue
            tests = ", ".join(f"card.{trait.id} == {anchor.code}.{trait.id}" for trait in three)
            for number, amount in ((1, "exactly one"), (2, "exactly two")):
                title = f"match {amount} of {' '.join(trait.id for trait in three)}"
                yield _idea(anchor, 6, title, f"sum([{tests}]) == {number}")


def between_names(words: Vocabulary) -> Iterator[Idea]:
    def idea(cost: int, title: str, predicate: str) -> Idea:
        return Idea("name", PREVIOUS.memory + cost, title, predicate)

    if names_are_words(words.cast):
        gap = "abs(len(card.name) - len(prev.name))"
        yield idea(3, "same name length", "len(card.name) == len(prev.name)")
        yield idea(4, "name one letter apart", f"{gap} == 1")
        yield idea(4, "name two letters apart", f"{gap} >= 2")
    if names_are_latin(words.cast):
        for place, end in ((0, "first"), (-1, "last")):
            for sign, verb in (("in", "contains"), ("not in", "does not contain")):
                predicate = f"prev.name[{place}] {sign} card.name"
                yield idea(4, f"name {verb} {end} letter", predicate)


FAMILIES = (
    one_relation,
    two_relations,
    relation_and_feature,
    arithmetic,
    counted_matches,
    between_names,
)
