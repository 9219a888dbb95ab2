"""Ideas that repeat: by position, in pairs, or round a cycle."""

from collections.abc import Iterator
from itertools import permutations

from deckproof.rules.suggest.patterns.idea import PREVIOUS, Idea, Memory
from deckproof.rules.suggest.patterns.relations import RELATION_COST
from deckproof.rules.suggest.patterns.splits import held_numbers, held_values
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, apart, sides

_LONGEST_CYCLE = 6


def by_position(words: Vocabulary) -> Iterator[Idea]:
    def idea(cost: int, title: str, predicate: str) -> Idea:
        return Idea("position", Memory.ONE_PLACE + cost, title, predicate)

    halves = sides(words.halves)
    for it in sides(words.broad):
        rest = it.opposite
        for title, test in (
            ("odd places", "position % 2 == 1"),
            ("third places", "position % 3 == 0"),
        ):
            predicate = f"{it.test()} if {test} else {rest.test()}"
            yield idea(it.cost + 1, f"{title} {it.title}", predicate)
        yield idea(it.cost + 1, f"even places {it.title}", f"position % 2 == 1 or {it.test()}")
    for odd, even in apart(halves, halves):
        yield idea(
            odd.cost + even.cost + 2,
            f"odd places {odd.title} even {even.title}",
            f"{odd.test()} if position % 2 == 1 else {even.test()}",
        )
    for one, other in permutations(words.kept(), 2):
        if words.are_apart(one.trait, other.trait):
            yield idea(
                2 * RELATION_COST + 2,
                f"{one.title} then {other.title}",
                f"{one.test('prev')} if position % 2 == 0 else {other.test('prev')}",
            )


def in_pairs(words: Vocabulary) -> Iterator[Idea]:
    for it in sides(words.halves):
        rest = it.opposite
        yield Idea(
            "pairs",
            Memory.ONE_PLACE + it.cost + 2,
            f"two {it.title} two {rest.title}",
            f"{it.test()} if position % 4 in [1, 2] else {rest.test()}",
        )
    for same in words.kept():
        cost = Memory.ONE_PLACE + RELATION_COST
        yield Idea(
            "pairs",
            cost + 1,
            f"pairs of {same.title}",
            f"position % 2 == 1 or {same.test('prev')}",
        )
        yield Idea(
            "pairs",
            cost + 3,
            f"changing pairs of {same.title}",
            f"({same.test('prev')}) == (position % 2 == 0)",
        )


def round_a_choice(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("choice"):
        values, size = held_values(trait, words.cast), len(trait.values)
        if not trait.ordered or len(values) != size or not 3 <= size <= _LONGEST_CYCLE:
            continue
        for ours, theirs, way in (("card", "prev", "forwards"), ("prev", "card", "backwards")):
            step = f"(order({ours}.{trait.id}) - order({theirs}.{trait.id})) % {size}"
            cost, title = PREVIOUS.memory + 3, f"{trait.id} cycle {way}"
            yield Idea("cycle", cost, title, f"{step} == 1")
            yield Idea("cycle", cost + 2, f"{title} or stay", f"{step} <= 1")
            if size > 3:
                yield Idea("cycle", cost + 3, f"{title} one or two", f"{step} in [1, 2]")


def round_a_number(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("number"):
        numbers = held_numbers(trait, words.cast)
        low, high, size = numbers[0], numbers[-1], len(numbers)
        if size < 3 or high - low + 1 != size:
            continue
        for ours, theirs, way, end in (("card", "prev", "up", high), ("prev", "card", "down", low)):
            step = f"({ours}.{trait.id} - {theirs}.{trait.id}) % {size}"
            for most in sorted({1, size // 3, size // 2}):
                by = {1: "1", 2: "1 or 2", 3: "1, 2 or 3"}.get(most, f"1 to {most}")
                yield Idea(
                    "cycle",
                    PREVIOUS.memory + 3 + (most > 1),
                    f"{trait.id} {way} {by}",
                    f"{step} == 1" if most == 1 else f"1 <= {step} <= {most}",
                )
            sign = ">" if way == "up" else "<"
            yield Idea(
                "cycle",
                PREVIOUS.memory + 4,
                f"{trait.id} {way} until {end}",
                f"card.{trait.id} {sign} prev.{trait.id} or prev.{trait.id} == {end}",
            )


FAMILIES = (by_position, in_pairs, round_a_choice, round_a_number)
