"""Ideas that read several cards of the line: the last few, or all."""

from collections.abc import Iterator
from itertools import product

from deckproof.rules.suggest.patterns.feature import Feature
from deckproof.rules.suggest.patterns.idea import Idea, Memory
from deckproof.rules.suggest.patterns.relations import RELATION_COST
from deckproof.rules.suggest.patterns.splits import held_numbers
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, apart, sides


def _window(cost: int, title: str, predicate: str) -> Idea:
    return Idea("window", Memory.WINDOW + cost, title, predicate)


def _line(cost: int, title: str, predicate: str) -> Idea:
    return Idea("line", Memory.WHOLE_LINE + cost, title, predicate)


def _branches(then: Feature, condition: str) -> str:
    return f"{then.test()} if {condition} else {then.opposite.test()}"


def recent_relations(words: Vocabulary) -> Iterator[Idea]:
    for it, size in product(words.related("==", "!="), (2, 3)):
        if it.is_set:
            continue
        tests, title = f"({it.test('c')} for c in line[-{size}:])", f"{it.title} vs last {size}"
        if it.sign == "!=":
            yield _window(RELATION_COST + size - 2, title, f"all{tests}")
        else:
            yield _window(RELATION_COST + size - 2, title, f"position == 1 or any{tests}")


def recent_features(words: Vocabulary) -> Iterator[Idea]:
    for it in sides(words.broad):
        if it.share > 0.5:
            continue
        tests = f"any({it.test('c')} for c in line[-2:])"
        yield _window(
            it.cost + 2,
            f"two between each {it.title}",
            f"{it.opposite.test()} or not {tests}",
        )
    for test, then in apart(words.halves, sides(words.halves)):
        predicate = _branches(then, f"any({test.test('c')} for c in line[-2:])")
        yield _window(
            test.cost + then.cost + 2, f"recent {test.title} means {then.title}", predicate
        )
    for same, then in product(words.kept(), sides(words.halves)):
        if words.are_apart(same.trait, then.trait):
            predicate = _branches(then, f"prev.{same.trait} == line[-2].{same.trait}")
            title = f"last two {same.title} means {then.title}"
            yield _window(RELATION_COST + then.cost + 1, title, predicate)


def rounds(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("choice"):
        size = len({card[trait.id] for card in words.cast.cards})
        if size in (3, 4):
            yield _window(
                4,
                f"every {trait.id} in each round",
                f"position % {size} == 1 or all(c.{trait.id} != card.{trait.id} "
                f"for c in line[-1 - (position - 2) % {size}:])",
            )


def totals(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("number"):
        if len(held_numbers(trait, words.cast)) < 3:
            continue
        three = f"(card.{trait.id} + prev.{trait.id} + line[-2].{trait.id})"
        for test, result in (
            ("% 2 == 0", "even"),
            ("% 2 == 1", "odd"),
            ("% 3 == 0", "a multiple of 3"),
        ):
            yield _window(4, f"last three {trait.id} {result}", f"{three} {test}")
        running = f"sum(c.{trait.id} for c in line)"
        for divisor in (3, 4):
            yield _line(
                4,
                f"total {trait.id} avoids {divisor}s",
                f"({running} + card.{trait.id}) % {divisor} != 0",
            )
        for then in sides(words.halves):
            if words.are_apart(trait.id, then.trait):
                predicate = _branches(then, f"{running} % 2 == 1")
                yield _line(then.cost + 4, f"odd total {trait.id} means {then.title}", predicate)


def tallies(words: Vocabulary) -> Iterator[Idea]:
    for counted, then in apart(words.halves, sides(words.halves)):
        predicate = _branches(then, f"sum({counted.test('c')} for c in line) % 2 == 1")
        title = f"odd count of {counted.title} means {then.title}"
        yield _line(counted.cost + then.cost + 3, title, predicate)


def latest(words: Vocabulary) -> Iterator[Idea]:
    choices = {trait.id for trait in words.of_type("choice")}
    for it, marker in product(words.related("!="), words.halves):
        if it.trait in choices and words.are_apart(it.trait, marker.trait):
            yield _line(
                RELATION_COST + marker.cost + 1,
                f"{it.title} vs latest {marker.title}",
                f"card.{it.trait} != last(c.{it.trait} for c in line if {marker.test('c')})",
            )


FAMILIES = (recent_relations, recent_features, rounds, totals, tallies, latest)
