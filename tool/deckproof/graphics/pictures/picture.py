"""A picture in its frame, ready to be tinted and placed."""

from functools import cached_property

from deckproof.graphics.drawing import Colour, Drawing, Gradient, Group, Image, Path, Shared
from deckproof.graphics.geometry import Box, fit_into, rect, scale
from deckproof.graphics.pictures.raster import Raster

TINT = "currentcolor"
"""Stands in a picture's items for the colour that a tint supplies."""

# Whatever its own units, a picture gets a frame in which six digits are precise enough.
_LONG_SIDE = 256


class Picture:
    def __init__(
        self,
        frame: Box,
        items: tuple[Drawing, ...],
        untinted: Colour = "#000",
        rasters: tuple[Raster, ...] = (),
    ) -> None:
        self.rasters = rasters
        factor = _LONG_SIDE / max(frame.width, frame.height)
        self.box = Box(0, 0, frame.width * factor, frame.height * factor)
        self._whole = Group(items, scale(factor), rect(frame))
        self._untinted = untinted
        self.work = 0
        """What it costs to read and decode, in pixels of a PNG."""
        self._drawings: dict[Colour, Shared] = {}

    @cached_property
    def tintable(self) -> bool:
        return _tinted(self._whole, self._untinted) != self._whole

    def drawing(self, tint: Colour | None = None) -> Shared:
        """The picture in `box`, with the tint wherever an SVG says `currentColor`."""
        colour = tint if tint and self.tintable else self._untinted
        if colour not in self._drawings:
            self._drawings[colour] = Shared((_tinted(self._whole, colour),))
        return self._drawings[colour]

    def placed(self, box: Box, tint: Colour | None = None, cover: bool = False) -> Group:
        """Centred on the box: whole inside it, or covering it and cut off at its edges."""
        fitted = Group((self.drawing(tint),), fit_into(self.box, box, cover))
        return Group((fitted,), clip=rect(box)) if cover else fitted


def _tinted(item: Drawing, tint: Colour) -> Drawing:
    if isinstance(item, Group):
        return item._replace(items=tuple(_tinted(each, tint) for each in item.items))
    if isinstance(item, Image) and item.raster.tint == TINT:
        return item._replace(raster=item.raster.tinted(tint))
    if not isinstance(item, Path):
        return item
    if item.fill == TINT:
        item = item._replace(fill=tint)
    elif isinstance(item.fill, Gradient):
        stops = tuple((at, tint if colour == TINT else colour) for at, colour in item.fill.stops)
        item = item._replace(fill=item.fill._replace(stops=stops))
    if item.stroke and item.stroke.colour == TINT:
        item = item._replace(stroke=item.stroke._replace(colour=tint))
    return item
