"""Ideas about the card alone."""

from collections.abc import Iterator
from itertools import combinations

from deckproof.authoring.grammar.english import having
from deckproof.authoring.grammar.feature import Feature
from deckproof.authoring.grammar.idea import Idea
from deckproof.authoring.grammar.vocabulary import Vocabulary, sides
from deckproof.wording import listed

_MOST_FLAGS = 5


def one_feature(words: Vocabulary) -> Iterator[Idea]:
    for it in sides([*words.features, *words.names]):
        kind = "name" if it.trait == "name" else "card"
        yield Idea(kind, it.cost, f"only {it.title}", f"Play {it.a_card}.", it.test())


def two_features(words: Vocabulary) -> Iterator[Idea]:
    for one, other in combinations(sides(words.broad), 2):
        if not one.is_apart_from(other):
            continue
        cost = one.cost + other.cost + 1
        one, other = sorted((one, other), key=lambda it: (not it.side.adjective, "no " in it.title))
        both, either = f"{one.test()} and {other.test()}", f"{one.test()} or {other.test()}"
        text = f"Play {one.narrowed(other.side.tail)}."
        yield Idea("card", cost, f"{one.title} and {other.title}", text, both)
        yield Idea(
            "card", cost, f"{one.title} or {other.title}", f"Play {_or(one, other)}.", either
        )


def one_but_not_both(words: Vocabulary) -> Iterator[Idea]:
    for one, either_side in combinations(words.halves, 2):
        for other in sides([either_side]) if one.is_apart_from(either_side) else ():
            yield Idea(
                "card",
                one.cost + other.cost + 3,
                f"{one.title} or {other.title} not both",
                f"Play {_or(one, other)}, but never a card that is both.",
                f"({one.test()}) != ({other.test()})",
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


def _or(one: Feature, other: Feature) -> str:
    comma = "," if " or " in one.a_card + other.one else ""
    return f"{one.a_card}{comma} or {other.one}"


FAMILIES = (one_feature, two_features, one_but_not_both, counted_flags)
