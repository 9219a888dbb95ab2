"""A face as a stack of layers, so that a check can see what lies under a text and over it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from deckproof.cards.canvas import Drawn, PlacedElement
from deckproof.graphics.bounds import bounds, moved, outline_bounds
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Shared, Text
from deckproof.graphics.geometry import Box, Point, Size, scale

if TYPE_CHECKING:
    from PIL.Image import Image

_Frames = tuple[Group, ...]
"""The groups around an item, outermost first, without their items."""


class Layer(NamedTuple):
    item: Drawing
    frames: _Frames
    box: Box
    """On the face. Of a text, only its ink."""
    owner: PlacedElement


def layers(drawn: Drawn) -> list[Layer]:
    """From the bottom up."""
    owners = {id(item): placed for placed in drawn.placed for item in placed.items}
    return list(_flattened(drawn.face.items, (), owners, None))


def _flattened(
    items: Sequence[Drawing],
    frames: _Frames,
    owners: Mapping[int, PlacedElement],
    outer: PlacedElement | None,
) -> Iterator[Layer]:
    for item in items:
        owner = owners.get(id(item), outer)
        if isinstance(item, Group):
            yield from _flattened(item.items, (*frames, item._replace(items=())), owners, owner)
        elif owner and not (isinstance(item, Text) and (item.hidden or not item.text.strip())):
            # A clip does not move a text to safety, so its ink is measured without one.
            box = (
                _on_face(_ink(item), frames, False)
                if isinstance(item, Text)
                else _on_face(_bounds(item), frames, True)
            )
            if box.width > 0 and box.height > 0:
                yield Layer(item, frames, box, owner)


def _bounds(item: Drawing) -> Box:
    return (
        _shared_bounds(_Picture(id(item), (), Size(0, 0), item))
        if isinstance(item, Shared)
        else bounds([item])
    )


@lru_cache(maxsize=1024)
def _shared_bounds(picture: "_Picture") -> Box:
    return bounds([picture.item])


def _on_face(box: Box, frames: _Frames, clipped: bool) -> Box:
    for frame in reversed(frames):
        box = _common(box, outline_bounds(frame.clip)) if clipped and frame.clip else box
        box = moved(box, frame.transform) if frame.transform else box
    return box


def _ink(text: Text) -> Box:
    reaches = [text.font.ink(glyph.id) for glyph in text.glyphs]
    above = max((reach.above for reach in reaches), default=0) * text.size
    below = max((reach.below for reach in reaches), default=0) * text.size
    return Box(text.x, text.y - above, text.width, above + below)


def _framed(item: Drawing, frames: _Frames) -> Drawing:
    for frame in reversed(frames):
        item = frame._replace(items=(item,))
    return item


def _common(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(
        x, y, max(min(one.right, other.right) - x, 0), max(min(one.bottom, other.bottom) - y, 0)
    )


def overlap(one: Box, other: Box) -> float:
    """The area that they share."""
    return math.prod(_common(one, other)[2:])


def is_cut_off(text: Layer) -> bool:
    """Whether a group around it clips some of it away."""
    if not any(frame.clip for frame in text.frames) or not isinstance(text.item, Text):
        return False
    left = _on_face(_ink(text.item), text.frames, True)
    return overlap(left, text.box) < 0.93 * text.box.width * text.box.height


def flat_colour(layer: Layer, area: Box) -> Colour | None:
    """The colour of a plain, upright plate that lies under all of the area."""
    item = layer.item
    if not (isinstance(item, Path) and isinstance(item.fill, str) and item.opacity == 1):
        return None
    if any(it.transform or it.opacity < 1 for it in layer.frames) or len(item.outline) > 16:
        return None
    outlines = [item.outline, *(frame.clip for frame in layer.frames if frame.clip)]
    corners = [(x, y) for x in (area.x, area.right) for y in (area.y, area.bottom)]
    polygons = ([(at[-2], at[-1]) for _, at in outline if at] for outline in outlines)
    return item.fill if all(_holds(it, corner) for it in polygons for corner in corners) else None


def _holds(polygon: list[Point], point: Point) -> bool:
    x, y = point
    edges = zip(polygon, polygon[1:] + polygon[:1], strict=True)
    crossings = (
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )
    return sum(crossings) % 2 == 1


def pixels(stack: Sequence[Layer], area: Box, size: Size, ground: Colour | None) -> "Image":
    """The layers within the area, at a pixel to the point, on a ground or on nothing."""
    from PIL import Image

    left, top = round(area.x), round(area.y)
    crop = (left, top, max(round(area.right), left + 1), max(round(area.bottom), top + 1))
    image = Image.new("RGBA", (crop[2] - left, crop[3] - top), ground or (0, 0, 0, 0))
    for layer in stack:
        identity = id(layer.item) if isinstance(layer.item, Shared) else layer.item
        image.alpha_composite(
            _rendered(_Picture(identity, layer.frames, size, layer.item)).crop(crop)
        )
    return image


@dataclass(frozen=True)
class _Picture:
    """Most layers come up on many cards. A shared drawing is slow to hash, so its id stands in."""

    identity: object
    frames: _Frames
    size: Size
    item: Drawing = field(compare=False)


@lru_cache(maxsize=256)
def _rendered(picture: _Picture) -> "Image":
    import pypdfium2

    from deckproof.graphics import pdf

    # On a page of a quarter of the size, no photograph is prepared at more than it needs.
    small = Size(picture.size.width / 4, picture.size.height / 4)
    page = Face(small, (Group((_framed(picture.item, picture.frames),), scale(0.25)),), bleed=0)
    with closing(pypdfium2.PdfDocument(pdf.render([page], title="", language=""))) as document:
        image: Image = document[0].render(scale=4, fill_color=(0, 0, 0, 0)).to_pil()
        return image.convert("RGBA")
