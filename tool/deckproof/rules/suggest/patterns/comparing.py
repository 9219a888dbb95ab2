"""Ideas that compare the card with one card of the line: the previous, two back or the first."""

from collections.abc import Iterator
from itertools import combinations, product

from deckproof.rules.english.inflection import Noun
from deckproof.rules.suggest.patterns.idea import FIRST, PREVIOUS, TWO_BACK, Anchor, Idea
from deckproof.rules.suggest.patterns.names import names_are_latin, names_are_words
from deckproof.rules.suggest.patterns.relations import RELATION_COST, Relation
from deckproof.rules.suggest.patterns.splits import held_numbers
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, sides
from deckproof.wording import listed

_ANCHORS = (PREVIOUS, TWO_BACK, FIRST)
_MOST_MATCHED = 5


def _idea(anchor: Anchor, cost: int, title: str, text: str, predicate: str) -> Idea:
    title = title if anchor is PREVIOUS else f"{title} vs {anchor.kind}"
    return Idea(anchor.kind, anchor.memory + cost, title, anchor.told(text), predicate)


def one_relation(words: Vocabulary) -> Iterator[Idea]:
    for anchor, it in product(_ANCHORS, words.relations):
        # To match the first card is to match the previous one.
        if anchor is not FIRST or it.sign != "==":
            text = f"Play a card {it.tail(anchor.words)}."
            yield _idea(anchor, RELATION_COST, it.title, text, it.test(anchor.code))


def two_relations(words: Vocabulary) -> Iterator[Idea]:
    for one, other in combinations(words.related("==", "!=", ">", "<"), 2):
        if not words.are_apart(one.trait, other.trait):
            continue
        for anchor, joint in product(_ANCHORS, ("and", "or")):
            if anchor is PREVIOUS or one.link == other.link:
                yield _idea(
                    anchor,
                    2 * RELATION_COST + 1,
                    f"{one.title} {joint} {other.title}",
                    f"Play a card {_joined(one, joint, other, anchor)}.",
                    f"{one.test(anchor.code)} {joint} {other.test(anchor.code)}",
                )


def relation_and_feature(words: Vocabulary) -> Iterator[Idea]:
    for relation, it in product(words.related("==", "!=", ">", "<"), sides(words.halves)):
        if words.are_apart(relation.trait, it.trait):
            cost, tail = RELATION_COST + it.cost + 1, relation.tail(PREVIOUS.words)
            for joint, wanted in (
                ("and", it.narrowed(tail)),
                ("or", f"{it.a_card}, or one {tail}"),
            ):
                predicate = f"{it.test()} {joint} {relation.test('prev')}"
                yield _idea(
                    PREVIOUS,
                    cost,
                    f"{it.title} {joint} {relation.title}",
                    f"Play {wanted}.",
                    predicate,
                )


def arithmetic(words: Vocabulary) -> Iterator[Idea]:
    for trait, anchor in product(words.of_type("number"), _ANCHORS):
        numbers, noun = held_numbers(trait, words.cast), Noun.of_trait(trait)
        if len(numbers) < 4:
            continue
        ours, theirs = f"card.{trait.id}", f"{anchor.code}.{trait.id}"
        width, middle = numbers[-1] - numbers[0], numbers[0] + numbers[-1]
        gaps = [("==", "exactly", 1)]
        for gap in sorted({1, max(1, width // 4), max(1, width // 3)}):
            gaps += [("<=", "at most", gap), (">=", "at least", gap + 1)]
        for sign, how, gap in gaps:
            by = (
                f"by {how} {noun.amount(gap)}"
                if noun.is_plural
                else f"in {noun.words} by {how} {gap}"
            )
            text = f"Your card and {anchor.words} must differ {by}."
            title = f"{trait.id} {how} {gap} apart"
            yield _idea(anchor, 3, title, text, f"abs({ours} - {theirs}) {sign} {gap}")
        for predicate, total in (
            (f"{ours} + {theirs} >= {middle}", f"{middle} or more"),
            (f"{ours} + {theirs} <= {middle}", f"{middle} or less"),
            (f"({ours} + {theirs}) % 3 == 0", "a multiple of 3"),
        ):
            text = f"The {noun.total_on} your card and {anchor.words} must be {total}."
            yield _idea(anchor, 4, f"{trait.id} add to {total}", text, predicate)


def counted_matches(words: Vocabulary) -> Iterator[Idea]:
    flags = words.of_type("flag")
    others = [trait for trait in words.compared if trait.type != "set"]
    for traits, anchor in product((flags, others), _ANCHORS):
        for three in combinations(traits[:_MOST_MATCHED], 3):
            if not all(words.are_apart(a.id, b.id) for a, b in combinations(three, 2)):
                continue
            tests = ", ".join(f"card.{trait.id} == {anchor.code}.{trait.id}" for trait in three)
            labels = listed(Noun.of_trait(trait).words for trait in three)
            for number, amount in ((1, "exactly one"), (2, "exactly two")):
                title = f"match {amount} of {' '.join(trait.id for trait in three)}"
                text = f"Play a card that matches {anchor.words} in {amount} of these: {labels}."
                yield _idea(anchor, 6, title, text, f"sum([{tests}]) == {number}")


def between_names(words: Vocabulary) -> Iterator[Idea]:
    def idea(cost: int, title: str, tail: str, predicate: str) -> Idea:
        return Idea(
            "name", PREVIOUS.memory + cost, title, f"Play a card whose name {tail}.", predicate
        )

    if names_are_words(words.cast):
        gap, than = (
            "abs(len(card.name) - len(prev.name))",
            "longer or shorter than the previous name",
        )
        yield idea(3, "same name length", "has as many letters as the previous name", f"{gap} == 0")
        yield idea(4, "name one letter apart", f"is exactly one letter {than}", f"{gap} == 1")
        yield idea(4, "name two letters apart", f"is at least two letters {than}", f"{gap} >= 2")
    if names_are_latin(words.cast):
        for place, end in ((0, "first"), (-1, "last")):
            letter = f"the {end} letter of the previous name"
            for sign, verb in (("in", "contains"), ("not in", "does not contain")):
                predicate = f"prev.name[{place}] {sign} card.name"
                yield idea(4, f"name {verb} {end} letter", f"{verb} {letter}", predicate)


def _joined(one: Relation, joint: str, other: Relation, anchor: Anchor) -> str:
    if one.link == other.link:
        return f"with {one.what} {joint} {other.what} {one.link} {anchor.words}"
    return f"{one.tail(anchor.words)}, {joint} {other.tail('that card')}"


FAMILIES = (
    one_relation,
    two_relations,
    relation_and_feature,
    arithmetic,
    counted_matches,
    between_names,
)
