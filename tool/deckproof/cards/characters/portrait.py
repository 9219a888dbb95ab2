"""A character's picture: its own, or its traits' layers stacked, or an emblem."""

from functools import lru_cache

from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.characters.corner_marks import placed_sign
from deckproof.cards.design import Design, cut_top, square_in
from deckproof.cards.motifs.patterns import rays
from deckproof.cards.palette import WHITE
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Drawing, Group, Path, Shared
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.pictures import Picture

_MOST_CROPPED = 1.25
"""A picture fills its window unless their proportions differ by more than this."""


def portrait(
    design: Design, appearance: Appearance, box: Box, radius: float, headroom: float = 0
) -> Group:
    """`headroom` keeps the appearance clear of whatever is drawn across the top."""
    items: list[Drawing] = []
    if appearance.own_picture:
        items += [Path(rect(box), WHITE), _own(appearance.own_picture, appearance.tint, box)]
        return Group(tuple(items), clip=rect(box, radius))
    if design.low_ink:
        items.append(Path(rect(box), WHITE))
    else:
        items.append(
            _glow(appearance.tint, box) if not appearance.backdrops else Path(rect(box), WHITE)
        )
        items += [layer.placed(box, appearance.tint, cover=True) for layer in appearance.backdrops]
    stage = cut_top(box, headroom)[1]
    items += [layer.placed(_standing(layer, stage), appearance.tint) for layer in appearance.layers]
    if not appearance.layers:
        items.append(placed_sign(design, appearance.emblem, appearance.tint, square_in(stage, 0.8)))
    return Group(tuple(items), clip=rect(box, radius))


def _own(picture: Picture, tint: Colour, box: Box) -> Group:
    ratio = (picture.box.width / picture.box.height) / (box.width / box.height)
    return picture.placed(box, tint, cover=max(ratio, 1 / ratio) <= _MOST_CROPPED)


def _standing(layer: Picture, box: Box) -> Box:
    """As large as fits, on the bottom edge, where a bust is cut off."""
    height = min(box.height, box.width * layer.box.height / layer.box.width)
    return Box(box.x, box.bottom - height, box.width, height)


@lru_cache(maxsize=256)
def _glow(tint: Colour, box: Box) -> Shared:
    return Shared((Path(rect(box), mix(tint, WHITE, 0.9)), rays(box, mix(tint, WHITE, 0.8))))
