"""How many pixels each picture needs, for the largest place where it is shown."""

import math
from collections.abc import Iterable

from deckproof.graphics.drawing import Drawing, Group, Image, Shared
from deckproof.graphics.geometry import INCH
from deckproof.graphics.pictures.raster import Raster

PRINT_DPI = 300

_Sizes = dict[Raster, float]
"""The points that one of each picture's own pixels covers."""


class Resolutions:
    def __init__(self) -> None:
        self.dots: _Sizes = {}
        self._shared: dict[int, tuple[Shared, _Sizes]] = {}

    def note(self, items: Iterable[Drawing]) -> _Sizes:
        """Returns what these items alone show."""
        sizes = self._measure(items, 1, {})
        for raster, size in sizes.items():
            self.dots[raster] = max(self.dots.get(raster, 0), size)
        return sizes

    def pixels(self) -> dict[Raster, tuple[int, int]]:
        """A width and height for each picture, and never more than it has."""
        shares = {raster: min(size * PRINT_DPI / INCH, 1) for raster, size in self.dots.items()}
        return {
            raster: (math.ceil(raster.width * share) or 1, math.ceil(raster.height * share) or 1)
            for raster, share in shares.items()
        }

    def _measure(self, items: Iterable[Drawing], zoom: float, sizes: _Sizes) -> _Sizes:
        for item in items:
            if isinstance(item, Group):
                inner = item.transform.magnification if item.transform else 1
                self._measure(item.items, zoom * inner, sizes)
            elif isinstance(item, Shared):
                if id(item) not in self._shared:
                    self._shared[id(item)] = item, self._measure(item.items, 1, {})
                for raster, size in self._shared[id(item)][1].items():
                    sizes[raster] = max(sizes.get(raster, 0), size * zoom)
            elif isinstance(item, Image):
                raster, box = item.raster, item.box
                size = max(box.width / raster.width, box.height / raster.height)
                sizes[raster] = max(sizes.get(raster, 0), size * zoom)
        return sizes
