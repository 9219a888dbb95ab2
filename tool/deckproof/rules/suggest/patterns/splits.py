"""The features that each type of trait gives."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from deckproof.content.model import Trait
from deckproof.rules.cast import Cast
from deckproof.rules.english.inflection import values_stand_alone
from deckproof.rules.suggest.patterns.feature import CARD, Side, Split, literal

_MOST_PAIRED_VALUES = 5
_MOST_NUMBERS = 16
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19)


def held_values(trait: Trait, cast: Cast) -> list[str]:
    """A choice's or a set's values that some card has, in the declared order."""
    commonest = dict(trait.tally(cast.characters).most_common(2 * _MOST_NUMBERS))
    return [value for value in trait.values if value in commonest]


def held_numbers(trait: Trait, cast: Cast) -> list[int]:
    return sorted({int(card[trait.id]) for card in cast.cards})


def _of_flag(trait: Trait, cast: Cast) -> Iterator[Split]:
    field = f"{CARD}.{trait.id}"
    yield Split(1, Side(field, trait.id), Side(f"not {field}", f"no {trait.id}"))


def _of_choice(trait: Trait, cast: Cast) -> Iterator[Split]:
    values, field = held_values(trait, cast), f"{CARD}.{trait.id}"
    label = "" if values_stand_alone(trait, cast.traits.values()) else f"{trait.id} "

    def side(chosen: Sequence[str], wanted: bool = True) -> Side:
        spelt, title = ", ".join(map(literal, chosen)), label + " or ".join(chosen)
        if len(chosen) == 1:
            test = f"{field} {'==' if wanted else '!='} {spelt}"
        else:
            test = f"{field} {'in' if wanted else 'not in'} [{spelt}]"
        return Side(test, title if wanted else f"not {title}")

    for size in (1, 2) if len(values) <= _MOST_PAIRED_VALUES else (1,):
        for chosen in combinations(values, size):
            rest = [value for value in values if value not in chosen]
            if len(rest) >= size:
                other = side(rest) if len(rest) <= 2 else side(chosen, wanted=False)
                yield Split(1 if len(values) == 2 else 1 + size, side(chosen), other)


def _of_set(trait: Trait, cast: Cast) -> Iterator[Split]:
    field = f"{CARD}.{trait.id}"
    for value in held_values(trait, cast):
        yield Split(
            2,
            Side(f"{literal(value)} in {field}", value),
            Side(f"{literal(value)} not in {field}", f"no {value}"),
        )

    def size(test: str, things: str) -> Side:
        return Side(f"len({field}) {test}", f"{trait.id} {things}")

    yield Split(3, size(">= 1", "something"), size("== 0", "nothing"))
    yield Split(3, size(">= 2", "two or more things"), size("<= 1", "at most one thing"))


def _of_number(trait: Trait, cast: Cast) -> Iterator[Split]:
    numbers, field = held_numbers(trait, cast), f"{CARD}.{trait.id}"

    def side(test: str, said: str) -> Side:
        return Side(test, f"{trait.id} {said}")

    def exactly(number: int) -> Side:
        return side(f"{field} == {number}", str(number))

    def bounded(sign: str, number: int) -> Side:
        if number in (numbers[0], numbers[-1]):
            return exactly(number)
        return side(f"{field} {sign} {number}", f"{number} or {'more' if sign == '>=' else 'less'}")

    even, odd = (
        Side(f"{field} % 2 == {rest}", f"{word} {trait.id}")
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
        yield Split(3, side(within, span), side(f"not {within}", f"below {low} or above {high}"))
    yield Split(
        3,
        side(f"{field} % 3 == 0", "a multiple of 3"),
        side(f"{field} % 3 != 0", "not a multiple of 3"),
    )
    primes = [number for number in numbers if number in _SMALL_PRIMES]
    if len(primes) > 2 and numbers[-1] <= _SMALL_PRIMES[-1] + 1:
        yield Split(
            3, side(f"{field} in {primes}", "prime"), side(f"{field} not in {primes}", "not prime")
        )


SPLITS: dict[str, Callable[[Trait, Cast], Iterator[Split]]] = {
    "flag": _of_flag,
    "choice": _of_choice,
    "set": _of_set,
    "number": _of_number,
}
