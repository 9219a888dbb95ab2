"""Takes the cards of a built deck back to where predicates can be compiled against them."""

from collections.abc import Iterable
from typing import cast

from deckproof.content.model import Character, Trait, TraitType
from deckproof.engine import parts
from deckproof.predicates.cast import Cast


def cast_of(traits: Iterable[parts.Trait], characters: Iterable[parts.Character]) -> Cast:
    return Cast(
        [_trait(trait) for trait in traits],
        [Character(id=card.id, name=card.name, traits=card.traits) for card in characters],
    )


def _trait(trait: parts.Trait) -> Trait:
    return Trait(
        id=trait.id,
        type=cast(TraitType, trait.type),
        label=trait.label,
        values=trait.values,
        minimum=trait.minimum,
        maximum=trait.maximum,
    )
