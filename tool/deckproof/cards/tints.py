"""Which trait colours the character cards, and the colour of each of its values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckproof.cards.drawing import Colour
from deckproof.cards.palette import UNTINTED
from deckproof.content.model import Trait, TraitValue

_LANGUAGES = ("en", "fr", "de", "es", "it", "pt")
_NAMES = {
    "#cf2b27": "red rouge rot rojo rosso vermelho",
    "#4591f4": "blue bleu blau azul blu",
    "#ffe04d": "yellow jaune gelb amarillo giallo amarelo",
    "#78d682": "green vert grün verde",
    "#8250c4": "purple violet lila violett morado violeta viola roxo",
    "#f5923e": "orange naranja arancione laranja",
    "#f59ac0": "pink rose rosa",
    "#2fb1ba": "teal turquoise cyan türkis turquesa turchese",
    "#8c5a36": "brown marron brun braun marrón marrone marrom castanho",
    "#9d9aa6": "grey gray gris grau grigio cinza cinzento",
    "#34303f": "black noir schwarz negro nero preto",
    "#f1eee8": "white blanc weiss blanco bianco branco",
    "#d9a928": "gold or oro dorado dourado",
    "#c3c6cf": "silver argent silber plata argento prata",
}
_BY_NAME = {name: colour for colour, names in _NAMES.items() for name in names.split()}
_SPARE = tuple(_NAMES)[:10]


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
    for trait in choices:
        named = [_BY_NAME.get(value.casefold(), UNTINTED) for value in trait.values]
        if 2 * named.count(UNTINTED) <= len(named):
            return Tinting(trait, dict(zip(trait.values, named, strict=True)))
    # In a language whose colours are unknown here, its word for red could land on a blue card.
    if language.lower().split("-")[0] not in _LANGUAGES:
        return None
    for trait in (*choices, *(trait for trait in traits if trait.type != "set")):
        if len(values[trait.id]) > 1:
            spare = {value: _SPARE[i % len(_SPARE)] for i, value in enumerate(values[trait.id])}
            return Tinting(trait, spare)
    return None
