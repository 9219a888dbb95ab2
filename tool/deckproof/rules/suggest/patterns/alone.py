"""Ideas about the card alone."""

from collections.abc import Iterator
from itertools import combinations

from deckproof.rules.english.inflection import having
from deckproof.rules.suggest.patterns.feature import Feature, bracketed
from deckproof.rules.suggest.patterns.idea import Idea
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, sides
from deckproof.wording import listed

_MOST_FLAGS = 5


def one_feature(words: Vocabulary) -> Iterator[Idea]:
    for it in sides([*words.features, *words.names]):
        is_name = it.trait == "name"
        title = it.title if is_name or it.title.startswith(("no ", "not ")) else f"only {it.title}"
        yield Idea("name" if is_name else "card", it.cost, title, f"Play {it.a_card}.", it.test())


def two_features(words: Vocabulary) -> Iterator[Idea]:
    for pair in combinations(sides(words.broad), 2):
        one, other = _in_order(*pair)
        if one.is_apart_from(other):
            for joint, wanted in (("and", _and(one, other)), ("or", _or(one, other))):
                yield Idea(
                    "card",
                    one.cost + other.cost + 1,
                    f"{one.title} {joint} {other.title}",
                    f"Play {wanted}.",
                    f"{one.test()} {joint} {other.test()}",
                )


def two_cases(words: Vocabulary) -> Iterator[Idea]:
    for one, other in combinations(words.halves, 2):
        for sign, partner in (("==", other), ("!=", other.opposite)):
            if one.is_apart_from(other):
                yield Idea(
                    "card",
                    one.cost + other.cost + 3,
                    f"{one.title} goes with {partner.title}",
                    f"Play {_and(one, partner)}, or {_and(one.opposite, partner.opposite)}.",
                    f"{bracketed(one.test())} {sign} {bracketed(other.test())}",
                )


def counted_flags(words: Vocabulary) -> Iterator[Idea]:
    tails = {trait.id: having(trait.label)[0] for trait in words.of_type("flag")}
    things = {trait: tail.removeprefix("with ") for trait, tail in tails.items()}
    things = {trait: thing for trait, thing in things.items() if thing != tails[trait]}
    for three in combinations(list(things)[:_MOST_FLAGS], 3):
        total = f"sum([{', '.join(f'card.{trait}' for trait in three)}])"
        for test, amount in (
            ("== 1", "exactly one"),
            ("== 2", "exactly two"),
            (">= 2", "at least two"),
            ("<= 1", "at most one"),
        ):
            text = f"Play a card with {amount} of these: {listed(map(things.__getitem__, three))}."
            yield Idea("card", 5, f"{amount} of {' '.join(three)}", text, f"{total} {test}")


def _in_order(one: Feature, other: Feature) -> list[Feature]:
    """As English has them: an adjective first, then the shorter, and what is lacking last."""
    return sorted(
        (one, other),
        key=lambda it: (
            not it.side.adjective,
            it.side.tail.startswith("with no "),
            len(it.side.tail),
        ),
    )


def _and(one: Feature, other: Feature) -> str:
    one, other = _in_order(one, other)
    return one.narrowed(other.side.tail)


def _or(one: Feature, other: Feature) -> str:
    is_short = one.side.adjective and " or " not in one.a_card + other.one
    return f"{one.a_card}{'' if is_short else ','} or {other.one}"


FAMILIES = (one_feature, two_features, two_cases, counted_flags)
