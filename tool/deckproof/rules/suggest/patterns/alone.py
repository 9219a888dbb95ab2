"""Ideas about the card alone."""

from collections.abc import Iterator
from itertools import combinations

from deckproof.rules.english.inflection import having
from deckproof.rules.suggest.patterns.feature import bracketed
from deckproof.rules.suggest.patterns.idea import Idea
from deckproof.rules.suggest.patterns.vocabulary import Vocabulary, sides

_MOST_FLAGS = 5


def one_feature(words: Vocabulary) -> Iterator[Idea]:
    for it in sides([*words.features, *words.names]):
        is_name = it.trait == "name"
        title = it.title if is_name or it.title.startswith(("no ", "not ")) else f"only {it.title}"
        yield Idea("name" if is_name else "card", it.cost, title, it.test())


def two_features(words: Vocabulary) -> Iterator[Idea]:
    for one, other in combinations(sides(words.broad), 2):
        if one.is_apart_from(other):
            for joint in ("and", "or"):
                yield Idea(
                    "card",
                    one.cost + other.cost + 1,
                    f"{one.title} {joint} {other.title}",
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
                    f"{bracketed(one.test())} {sign} {bracketed(other.test())}",
                )


def counted_flags(words: Vocabulary) -> Iterator[Idea]:
    things = [it.id for it in words.of_type("flag") if having(it.label)[0].startswith("with ")]
    for three in combinations(things[:_MOST_FLAGS], 3):
        total = f"sum([{', '.join(f'card.{trait}' for trait in three)}])"
        for test, amount in (
            ("== 1", "exactly one"),
            ("== 2", "exactly two"),
            (">= 2", "at least two"),
            ("<= 1", "at most one"),
        ):
            yield Idea("card", 5, f"{amount} of {' '.join(three)}", f"{total} {test}")


FAMILIES = (one_feature, two_features, two_cases, counted_flags)
