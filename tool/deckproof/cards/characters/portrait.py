"""A character's picture: its own, or its traits' layers stacked, or an emblem."""

from functools import lru_cache

from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.characters.corner_marks import placed_sign
from deckproof.cards.design import Design, square_in
from deckproof.cards.motifs.patterns import rays
from deckproof.cards.palette import WHITE
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Shared
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.pictures import Picture

_MOST_CROPPED = 1.25
"""A picture fills its window unless their proportions differ by more than this."""


def portrait(
    design: Design,
    appearance: Appearance,
    box: Box,
    stage: Box,
    fit: str = "",
    has_ground: bool = True,
) -> Group:
    """The figure stands on the `stage`. The ground and an own picture may spill over the box."""
    tint = appearance.tint
    items: list[Drawing] = [Path(rect(box), WHITE)] if has_ground else []
    if picture := appearance.own_picture:
        ratio = (picture.box.width / picture.box.height) / (box.width / box.height)
        cover = fit == "cover" if fit else max(ratio, 1 / ratio) <= _MOST_CROPPED
        return Group((*items, picture.placed(box, tint, cover)))
    if has_ground and not design.plain:
        backdrops = [layer.placed(box, tint, cover=True) for layer in appearance.backdrops]
        items = [*items, *backdrops] if backdrops else [_glow(tint, box)]
    items += [layer.placed(_standing(layer, stage), tint) for layer in appearance.layers]
    if not appearance.layers:
        items.append(placed_sign(design, appearance.emblem, tint, square_in(stage, 0.8)))
    return Group(tuple(items))


def _standing(layer: Picture, box: Box) -> Box:
    """As large as fits, on the bottom edge, where a bust is cut off."""
    height = min(box.height, box.width * layer.box.height / layer.box.width)
    return Box(box.x, box.bottom - height, box.width, height)


@lru_cache(maxsize=256)
def _glow(tint: Colour, box: Box) -> Shared:
    return Shared((Path(rect(box), mix(tint, WHITE, 0.9)), rays(box, mix(tint, WHITE, 0.8))))
