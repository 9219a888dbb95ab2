"""Draws the icons that stand in a text with markup."""

from dataclasses import dataclass, field
from functools import lru_cache

from deckproof.cards.characters.appearance import Appearances
from deckproof.cards.characters.corner_marks import placed_sign
from deckproof.cards.design import Design
from deckproof.cards.markup import Markup
from deckproof.content.model import Deck, Trait, TraitValue
from deckproof.graphics.drawing import Drawing, Group, Path, Stroke
from deckproof.graphics.geometry import line
from deckproof.graphics.text import ICON_BOX


@dataclass(frozen=True)
class _Icons:
    look: tuple[object, ...]
    """All that decides what they look like."""
    markup: Markup = field(compare=False)


def markup_for(deck: Deck, design: Design, appearances: Appearances) -> Markup | None:
    """The same object for as long as its icons are the same, so that it can key the caches."""
    if not deck.settings.look.markup:
        return None

    def draw(trait: Trait, value: TraitValue) -> Drawing:
        sign, tint = appearances.icon(trait, value)
        if value is False and not sign.icon:
            slash = line(
                (ICON_BOX.x + 1, ICON_BOX.bottom - 1), (ICON_BOX.right - 1, ICON_BOX.y + 1)
            )
            stroke = Stroke(design.palette.refused, 2.2, cap="round")
            return Group((draw(trait, True), Path(slash, stroke=stroke)))
        return placed_sign(design, sign, tint, ICON_BOX)

    look: list[object] = [design]
    for trait in deck.traits:
        values = [*trait.values, *trait.art, *((True, False) if trait.type == "flag" else ())]
        look += [trait.id, trait.type, trait.minimum, trait.maximum, *values]
        look += [appearances.icon(trait, value) for value in values]
    return _first_alike(_Icons(tuple(look), Markup(deck, draw))).markup


@lru_cache(maxsize=8)
def _first_alike(icons: _Icons) -> _Icons:
    return icons
