"""Keeps fine lines as pale in an image as they are in print.

pdfium widens every stroke, and every filled rectangle, to at least a pixel. So a finer stroke is
drawn a pixel wide and fainter by as much, and a fine rectangle is given a side that is a curve.
"""

import math
from collections.abc import Iterator

from deckproof.graphics.bounds import outline_bounds
from deckproof.graphics.drawing import Drawing, Group, Path, Shared
from deckproof.graphics.geometry import Outline, subpaths

_Items = tuple[Drawing, ...]

_RECTANGLE_STEPS = range(4, 7)
# In pixels. Rounding a wider rectangle does no harm, and leaves no seam beside it.
_FINE_RECTANGLE = 4


class Hairlines:
    def __init__(self) -> None:
        # By identity, as in the painter.
        self._shared: dict[tuple[int, float], tuple[Shared, Shared]] = {}

    def mended(self, items: _Items, zoom: float) -> _Items:
        """`zoom` is the pixels to a unit of the items. With no fine line, they come back as is."""
        mended = tuple(each for item in items for each in self._item(item, zoom))
        same = len(mended) == len(items) and all(a is b for a, b in zip(mended, items, strict=True))
        return items if same else mended

    def _item(self, item: Drawing, zoom: float) -> _Items:
        if isinstance(item, Path):
            return _path(item, zoom)
        if isinstance(item, Group):
            a, b, c, d, _, _ = item.transform or (1, 0, 0, 1, 0, 0)
            items = self.mended(item.items, zoom * (math.hypot(a, b) + math.hypot(c, d)) / 2)
            return (item if items is item.items else item._replace(items=items),)
        if isinstance(item, Shared):
            key = id(item), zoom
            if key not in self._shared:
                items = self.mended(item.items, zoom)
                self._shared[key] = item, item if items is item.items else Shared(items)
            return (self._shared[key][1],)
        return (item,)


def _path(path: Path, zoom: float) -> _Items:
    if path.fill and _is_fine_rectangle(path.outline, zoom):
        start, (_, corner), *rest = path.outline
        path = path._replace(outline=(start, ("C", start[1] + 2 * corner), *rest))
    if not path.stroke or not 0 < (share := path.stroke.width * zoom) < 1:
        return (path,)
    pen = path.stroke._replace(width=1 / zoom)
    # One by one, so that lines which crowd into a pixel add up.
    parts = subpaths(path.outline)
    if not pen.dash:
        parts, pen = [step for part in parts for step in _steps(part)], pen._replace(cap="butt")
    lines = (Path(part, None, pen, path.opacity * share) for part in parts)
    return (path._replace(stroke=None), *lines) if path.fill else tuple(lines)


def _is_fine_rectangle(outline: Outline, zoom: float) -> bool:
    return (
        len(outline) in _RECTANGLE_STEPS
        and all(verb == "L" for verb, _ in outline[1:4])
        and min(outline_bounds(outline)[2:]) * zoom < _FINE_RECTANGLE
    )


def _steps(part: Outline) -> Iterator[Outline]:
    start = here = part[0][1]
    for verb, at in part[1:]:
        yield ("M", here), (verb, at) if at else ("L", start)
        here = at[-2:] or start
