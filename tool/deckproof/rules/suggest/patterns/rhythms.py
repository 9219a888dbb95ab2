"""Ideas that repeat: by position, in pairs, or round a cycle."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from deckproof.rules.english.inflection import Noun, value_words
from deckproof.rules.suggest.patterns.idea import PREVIOUS, Idea, Memory
from deckproof.rules.suggest.patterns.relations import RELATION_COST
from deckproof.rules.suggest.patterns.splits import held_numbers, held_values, shown
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, apart, sides

_ODD_PLACES = "In places 1, 3, 5 and so on"
_EVEN_PLACES = "In places 2, 4, 6 and so on"
_THIRD_PLACES = "In places 3, 6, 9 and so on"
_LONGEST_CYCLE = 6


def by_position(words: Vocabulary) -> Iterator[Idea]:
    def idea(cost: int, title: str, text: str, predicate: str) -> Idea:
        return Idea("position", Memory.ONE_PLACE + cost, title, text, predicate)

    halves = sides(words.halves)
    for it in sides(words.broad):
        rest = it.opposite
        for title, places, test in (
            ("odd places", _ODD_PLACES, "position % 2 == 1"),
            ("third places", _THIRD_PLACES, "position % 3 == 0"),
        ):
            text = f"{places}, play {it.a_card}; in all other places, play {rest.one}."
            predicate = f"{it.test()} if {test} else {rest.test()}"
            yield idea(it.cost + 1, f"{title} {it.title}", text, predicate)
        text = f"{_EVEN_PLACES}, play {it.a_card}; in all other places, play anything."
        yield idea(
            it.cost + 1, f"even places {it.title}", text, f"position % 2 == 1 or {it.test()}"
        )
    for odd, even in apart(halves, halves):
        yield idea(
            odd.cost + even.cost + 2,
            f"odd places {odd.title} even {even.title}",
            f"{_ODD_PLACES}, play {odd.a_card}; in the even places, play {even.one}.",
            f"{odd.test()} if position % 2 == 1 else {even.test()}",
        )
    for one, other in permutations(words.kept(), 2):
        if words.are_apart(one.trait, other.trait):
            yield idea(
                2 * RELATION_COST + 2,
                f"{one.title} then {other.title}",
                f"{_EVEN_PLACES}, match the {one.noun} of {PREVIOUS.words}; "
                f"in the odd places, match its {other.noun}.",
                f"{one.test('prev')} if position % 2 == 0 else {other.test('prev')}",
            )


def in_pairs(words: Vocabulary) -> Iterator[Idea]:
    for it in sides(words.halves):
        rest = it.opposite
        yield Idea(
            "pairs",
            Memory.ONE_PLACE + it.cost + 2,
            f"two {it.title} two {rest.title}",
            f"From the start, play two {it.cards_words}, then two {rest.cards_words}, and repeat.",
            f"{it.test()} if position % 4 in [1, 2] else {rest.test()}",
        )
    for same in words.kept():
        cost, pairs = Memory.ONE_PLACE + RELATION_COST, f"Cards go in pairs with {same.what}"
        yield Idea(
            "pairs",
            cost + 1,
            f"pairs of {same.title}",
            f"{pairs}, and any card can start a new pair.",
            f"position % 2 == 1 or {same.test('prev')}",
        )
        yield Idea(
            "pairs",
            cost + 3,
            f"changing pairs of {same.title}",
            f"{pairs}, and each new pair must change the {same.noun}.",
            f"({same.test('prev')}) == (position % 2 == 0)",
        )


def round_a_choice(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("choice"):
        values, size = held_values(trait, words.cast), len(trait.values)
        if len(values) != size or not 3 <= size <= _LONGEST_CYCLE:
            continue
        noun, names = Noun.of_trait(trait), [value_words(shown(trait, value)) for value in values]
        for ours, theirs, way, order in (
            ("card", "prev", "forwards", names),
            ("prev", "card", "backwards", names[::-1]),
        ):
            step = f"(order({ours}.{trait.id}) - order({theirs}.{trait.id})) % {size}"
            cost, title, circle = PREVIOUS.memory + 3, f"{trait.id} cycle {way}", _circle(order)
            text = f"The {noun.words} must go round in this order: {circle}."
            yield Idea("cycle", cost, title, text, f"{step} == 1")
            text = f"Keep the same {noun.words}, or move one step on in this order: {circle}."
            yield Idea("cycle", cost + 2, f"{title} or stay", text, f"{step} <= 1")
            if size > 3:
                text = f"Move the {noun.words} one or two steps on in this order: {circle}."
                yield Idea("cycle", cost + 3, f"{title} one or two", text, f"{step} in [1, 2]")


def round_a_number(words: Vocabulary) -> Iterator[Idea]:
    for trait in words.of_type("number"):
        numbers, measure = held_numbers(trait, words.cast), Noun.of_trait(trait).measure
        low, high, size = numbers[0], numbers[-1], len(numbers)
        if size < 3 or high - low + 1 != size:
            continue
        for ours, theirs, way, end, start in (
            ("card", "prev", "up", high, low),
            ("prev", "card", "down", low, high),
        ):
            step = f"({ours}.{trait.id} - {theirs}.{trait.id}) % {size}"
            for most in sorted({1, size // 3, size // 2}):
                by = {1: "1", 2: "1 or 2", 3: "1, 2 or 3"}.get(most, f"1 to {most}")
                yield Idea(
                    "cycle",
                    PREVIOUS.memory + 3 + (most > 1),
                    f"{trait.id} {way} {by}",
                    f"The {measure} must go {way} by {by}, "
                    f"counting round so that {start} follows {end}.",
                    f"{step} == 1" if most == 1 else f"1 <= {step} <= {most}",
                )
            sign = ">" if way == "up" else "<"
            yield Idea(
                "cycle",
                PREVIOUS.memory + 4,
                f"{trait.id} {way} until {end}",
                f"The {measure} must go {way} until it reaches {end}; then any card can follow.",
                f"card.{trait.id} {sign} prev.{trait.id} or prev.{trait.id} == {end}",
            )


def _circle(names: Sequence[str]) -> str:
    return f"{', '.join(names)}, then {names[0]} again"


FAMILIES = (by_position, in_pairs, round_a_choice, round_a_number)
