"""Which trait colours the character cards, and the colour of each of its values."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from deckproof.cards.characters.colour_names import COMMON, colour_named
from deckproof.cards.palette import UNTINTED
from deckproof.content.model import Trait, TraitValue
from deckproof.graphics.drawing import Colour
from deckproof.sources.languages import main_language

_LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl", "pl", "ru", "el")
_END_OF_CYRILLIC = "\u052f"


class Tinting(NamedTuple):
    trait: Trait
    colours: Mapping[TraitValue, Colour]


def choose_tinting(
    traits: Sequence[Trait], values: Mapping[str, Sequence[TraitValue]], language: str
) -> Tinting | None:
    """The designer's tints, or else values that name colours, or else spare colours."""
    for trait in traits:
        if tints := {value: art.tint for value, art in trait.art.items() if art.tint}:
            return Tinting(trait, tints)
    choices = [trait for trait in traits if trait.type == "choice"]
    most_named = max(choices, key=_named_share, default=None)
    if most_named and _named_share(most_named) >= 0.5:
        return Tinting(most_named, _colours(most_named.values))
    # In a language whose colours are unknown here, its word for red could land on a blue card.
    if main_language(language) not in _LANGUAGES:
        return None
    for trait in (*choices, *(trait for trait in traits if trait.type != "set")):
        if len(values[trait.id]) > 1 and not any(map(_is_other_script, trait.values)):
            return Tinting(trait, _colours(values[trait.id]))
    return None


def _named_share(trait: Trait) -> float:
    return sum(bool(colour_named(value)) for value in trait.values) / max(len(trait.values), 1)


def _colours(values: Sequence[TraitValue]) -> dict[TraitValue, Colour]:
    """The colour that each value names, or else one that no value names."""
    named = {value: colour_named(str(value)) for value in values}
    spare = cycle([colour for colour in COMMON if colour not in named.values()] or [UNTINTED])
    return {value: colour or next(spare) for value, colour in named.items()}


def _is_other_script(value: str) -> bool:
    """Tells of a language that the deck does not declare. Colours are known up to Cyrillic."""
    return any(letter.isalpha() and letter > _END_OF_CYRILLIC for letter in value)
