"""What the grammar can say of one deck: its features and relations, from the traits that show."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from math import inf
from typing import TypeVar

from deckproof.content.model import Trait
from deckproof.engine.text import folded
from deckproof.rules.cardset import mask
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import PredicateError
from deckproof.rules.suggest.patterns.feature import CARD, Feature, Split
from deckproof.rules.suggest.patterns.names import of_names
from deckproof.rules.suggest.patterns.relations import Relation, relations
from deckproof.rules.suggest.patterns.splits import SPLITS

T = TypeVar("T")

# Compound ideas multiply their parts, so they draw on short lists.
_MOST_BROAD, _MOST_HALVES, _MOST_COMPARED = 20, 8, 6
_BROAD_SHARE, _HALF_SHARE, _NEAR_SHARE = 0.22, 0.36, 0.16


class Vocabulary:
    """Each list of features holds one side of each. `sides` adds the opposites."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._known = {0, cast.everyone}
        self._apart: dict[tuple[str, str], bool] = {}
        self.traits = [trait for trait in cast.traits.values() if self._tells_cards_apart(trait)]
        by_trait = [
            self._features(trait.id, SPLITS[trait.type](trait, cast)) for trait in self.traits
        ]
        self.features = list(chain(*by_trait))
        self.broad = _in_turn(_even(each, _BROAD_SHARE) for each in by_trait)[:_MOST_BROAD]
        halves = _in_turn(_even(each, _HALF_SHARE) for each in by_trait)
        self.halves = (halves if len(halves) > 2 else self.broad)[:_MOST_HALVES]
        self.names = _even(self._features("name", of_names(cast)), _BROAD_SHARE)
        self.compared = [trait for trait in self.traits if trait.type != "flag"][:_MOST_COMPARED]
        self.relations = [relation for trait in self.compared for relation in relations(trait)]

    def of_type(self, type: str) -> list[Trait]:
        return [trait for trait in self.traits if trait.type == type]

    def related(self, *signs: str) -> list[Relation]:
        return [relation for relation in self.relations if relation.sign in signs]

    def kept(self) -> list[Relation]:
        """Those that keep one value the same."""
        return [relation for relation in self.related("==") if not relation.is_set]

    def are_apart(self, one: str, other: str) -> bool:
        """Whether neither of two traits follows from the other, as a colour does from a suit."""
        if (one, other) not in self._apart:
            pairs = {(card[one], card[other]) for card in self.cast.cards}
            sizes = (len(set(values)) for values in zip(*pairs, strict=True))
            self._apart[one, other] = max(sizes) < len(pairs)
        return self._apart[one, other]

    def _tells_cards_apart(self, trait: Trait) -> bool:
        # Predicates ignore accents, so they could not say which of `rose` and `rosé` is meant.
        is_clear = len(set(map(folded, trait.values))) == len(trait.values)
        return is_clear and not trait.hidden and len({c[trait.id] for c in self.cast.cards}) > 1

    def _features(self, trait: str, splits: Iterable[Split]) -> list[Feature]:
        """Of two that divide the cards alike, the first is kept."""
        found = []
        for cost, side, other_side in splits:
            try:
                test = compile_predicate(side.test.replace(CARD, "card"), self.cast)
            except PredicateError:
                continue  # A value can be too long for any predicate.
            cards = mask(place for place, has in enumerate(self.cast.values(test)) if has)
            others = self.cast.everyone ^ cards
            if cards not in self._known:
                self._known |= {cards, others}
                found.append(Feature(trait, cost, cards, others, side, other_side))
        return found


def sides(features: Iterable[Feature]) -> list[Feature]:
    return [side for feature in features for side in (feature, feature.opposite)]


def apart(
    firsts: Iterable[Feature], seconds: Sequence[Feature]
) -> Iterator[tuple[Feature, Feature]]:
    return ((one, other) for one in firsts for other in seconds if one.is_apart_from(other))


def _even(features: list[Feature], least: float) -> list[Feature]:
    """Those that divide the cards evenly enough, and not almost as an earlier one does."""
    kept: list[Feature] = []
    for it in features:
        nearest = min(((it.cards ^ other.cards).bit_count() for other in kept), default=inf)
        if (
            least <= it.share <= 1 - least
            and nearest >= _NEAR_SHARE * (it.cards | it.others).bit_count()
        ):
            kept.append(it)
    return kept


def _in_turn(lists: Iterable[Sequence[T]]) -> list[T]:
    return [item for row in zip_longest(*lists) for item in row if item is not None]
