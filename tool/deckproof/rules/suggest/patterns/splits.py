"""The features that each type of trait gives."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from deckproof.content.model import Trait
from deckproof.engine.text import folded
from deckproof.rules.cast import Cast
from deckproof.rules.english import inflection
from deckproof.rules.english.inflection import Noun
from deckproof.rules.suggest.patterns.feature import CARD, Side, Split, literal
from deckproof.wording import listed

_MOST_PAIRED_VALUES = 5
_MOST_NUMBERS = 16
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19)


def held_values(trait: Trait, cast: Cast) -> list[str]:
    """A choice's or a set's values that some card has, in the declared order."""
    commonest = dict(trait.tally(cast.characters).most_common(2 * _MOST_NUMBERS))
    return [value for value in trait.values if value in commonest]


def held_numbers(trait: Trait, cast: Cast) -> list[int]:
    return sorted({int(card[trait.id]) for card in cast.cards})


def shown(trait: Trait, value: str) -> str:
    """A value as the cards print it."""
    return trait.label_of(value) or value


def value_list(trait: Trait, values: Sequence[str], last: str) -> str:
    return listed([inflection.value_words(shown(trait, value)) for value in values], last)


def _of_flag(trait: Trait, cast: Cast) -> Iterator[Split]:
    yes, no = inflection.having(trait.label)
    field = f"{CARD}.{trait.id}"
    yield Split(1, Side(field, trait.id, yes), Side(f"not {field}", f"no {trait.id}", no))


def _of_choice(trait: Trait, cast: Cast) -> Iterator[Split]:
    values, noun, field = held_values(trait, cast), Noun.of_trait(trait), f"{CARD}.{trait.id}"
    taken = {
        folded(word)
        for other in cast.traits.values()
        if other is not trait
        for word in (other.label, *other.values)
    }
    words = [shown(trait, value) for value in values]
    stand_alone = noun.is_countable and all(
        inflection.can_describe_card(word) and folded(word) not in taken for word in words
    )

    def side(chosen: Sequence[str], wanted: bool = True) -> Side:
        said, spelt = value_list(trait, chosen, "or"), ", ".join(map(literal, chosen))
        title = " or ".join(chosen) if stand_alone else f"{trait.id} {' or '.join(chosen)}"
        whose = f"whose {noun.words} {noun.verb}"
        if wanted:
            test = f"{field} == {spelt}" if len(chosen) == 1 else f"{field} in [{spelt}]"
            return Side(test, title, f"{whose} {said}", said if stand_alone else "")
        if len(chosen) == 1:
            return Side(f"{field} != {spelt}", f"not {title}", f"{whose} not {said}")
        tail = f"{whose} neither {value_list(trait, chosen, 'nor')}"
        return Side(f"{field} not in [{spelt}]", f"not {title}", tail)

    for size in (1, 2) if len(values) <= _MOST_PAIRED_VALUES else (1,):
        for chosen in combinations(values, size):
            rest = [value for value in values if value not in chosen]
            if len(rest) >= size:
                other = side(rest) if len(rest) <= 2 else side(chosen, wanted=False)
                yield Split(1 if len(values) == 2 else 1 + size, side(chosen), other)


def _of_set(trait: Trait, cast: Cast) -> Iterator[Split]:
    field, noun = f"{CARD}.{trait.id}", Noun.of_trait(trait)
    include, does = ("include", "do") if noun.is_plural else ("includes", "does")
    for value in held_values(trait, cast):
        said = value_list(trait, [value], "")
        yes, no = (f"whose {noun.words} {verb} {said}" for verb in (include, f"{does} not include"))
        if inflection.is_verb(trait.label):
            thing = said if said.startswith("“") else inflection.counted(said)
            yes, no = inflection.doing(f"{trait.label} {thing}")
        yield Split(
            2,
            Side(f"{literal(value)} in {field}", value, yes),
            Side(f"{literal(value)} not in {field}", f"no {value}", no),
        )

    def size(test: str, things: str, of_plural: str) -> Side:
        tail = f"with {things} under {inflection.in_quotes(trait.label)}"
        if inflection.is_verb(trait.label):
            tail, _ = inflection.doing(f"{trait.label} {things}")
        elif noun.is_plural:
            tail = f"with {of_plural}"
        return Side(f"len({field}) {test}", f"{trait.id} {things}", tail)

    yield Split(
        3,
        size(">= 1", "something", f"at least one {noun.singular}"),
        size("== 0", "nothing", f"no {noun.words}"),
    )
    yield Split(
        3,
        size(">= 2", "two or more things", f"two or more {noun.words}"),
        size("<= 1", "at most one thing", f"at most one {noun.singular}"),
    )


def _of_number(trait: Trait, cast: Cast) -> Iterator[Split]:
    numbers, noun, field = held_numbers(trait, cast), Noun.of_trait(trait), f"{CARD}.{trait.id}"

    def side(test: str, said: str, of_plural: str = "") -> Side:
        is_short = noun.is_plural and of_plural
        tail = f"with {of_plural}" if is_short else f"whose {noun.measure} is {said}"
        return Side(test, f"{trait.id} {said}", tail)

    def exactly(number: int) -> Side:
        amount = f"exactly {noun.amount(number)}" if number else f"no {noun.words}"
        return side(f"{field} == {number}", str(number), amount)

    def bounded(sign: str, number: int) -> Side:
        if number in (numbers[0], numbers[-1]):
            return exactly(number)
        more, most = ("more", "least") if sign == ">=" else ("less", "most")
        return side(
            f"{field} {sign} {number}", f"{number} or {more}", f"at {most} {noun.amount(number)}"
        )

    even, odd = (
        Side(f"{field} % 2 == {rest}", f"{word} {trait.id}", f"with an {word} {noun.measure}")
        for rest, word in enumerate(("even", "odd"))
    )
    steps = range(1, len(numbers), 1 + len(numbers) // (_MOST_NUMBERS + 1))
    yield Split(2, even, odd)
    for step in sorted(steps, key=lambda step: abs(2 * step - len(numbers))):
        yield Split(2, bounded(">=", numbers[step]), bounded("<=", numbers[step - 1]))
    for number in numbers if len(numbers) <= _MOST_NUMBERS else ():
        yield Split(2, exactly(number), side(f"{field} != {number}", f"not {number}"))
    if len(numbers) < 5:
        return
    for margin in dict.fromkeys((len(numbers) // 3, len(numbers) // 4)):
        low, high = numbers[margin], numbers[-1 - margin]
        within = f"{low} <= {field} <= {high}"
        span = f"{low} or {high}" if high == low + 1 else f"from {low} to {high}"
        yield Split(
            3,
            side(within, span, f"{span.removeprefix('from ')} {noun.words}"),
            side(f"not {within}", f"below {low} or above {high}"),
        )
    yield Split(
        3,
        side(f"{field} % 3 == 0", "a multiple of 3"),
        side(f"{field} % 3 != 0", "not a multiple of 3"),
    )
    primes = [number for number in numbers if number in _SMALL_PRIMES]
    if len(primes) > 2 and numbers[-1] <= _SMALL_PRIMES[-1] + 1:
        yes = side(f"{field} in {primes}", f"prime ({listed(map(str, primes), 'or')})")
        yield Split(3, yes, side(f"{field} not in {primes}", "not prime"))


SPLITS: dict[str, Callable[[Trait, Cast], Iterator[Split]]] = {
    "flag": _of_flag,
    "choice": _of_choice,
    "set": _of_set,
    "number": _of_number,
}
