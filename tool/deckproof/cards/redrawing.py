"""Changed copies of a drawing: in greys, or without its small type."""

from collections.abc import Callable
from functools import cache, lru_cache

from deckproof.graphics.colours import luminance
from deckproof.graphics.drawing import Colour, Drawing, Gradient, Group, Image, Path, Shared, Text

_MOST_KEPT = 4096
_LIFT = 1.6
"""Middle tones are made lighter, since a photocopier makes them darker."""
_OUTLINES = 0.03
"""Anything with less luminance is taken for an outline, and turns black."""


class _Redrawer:
    """What was shared is shared again, and is left as it is if nothing in it changes."""

    def __init__(self, change: Callable[[Path | Text | Image], Drawing]) -> None:
        self._change = change
        self._known: dict[int, tuple[Shared, Drawing]] = {}

    def __call__(self, item: Drawing) -> Drawing:
        if not isinstance(item, Group | Shared):
            return self._change(item)
        if id(item) in self._known:
            return self._known[id(item)][1]
        items = tuple(map(self, item.items))
        is_same = all(new is old for new, old in zip(items, item.items, strict=True))
        redrawn = item if is_same else item._replace(items=items)
        if isinstance(item, Shared):
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            self._known[id(item)] = item, redrawn
        return redrawn


@cache
def _grey(colour: Colour) -> Colour:
    light = luminance(colour)
    level = 0 if light < _OUTLINES else round(255 * light ** (1 / 2.2 / _LIFT))
    return "#" + bytes([level] * 3).hex()


def _in_grey(item: Path | Text | Image) -> Drawing:
    if isinstance(item, Image):
        return item._replace(raster=item.raster.greyed())
    if isinstance(item, Text):
        return item._replace(colour=_grey(item.colour))
    fill, stroke = item.fill, item.stroke
    if isinstance(fill, Gradient):
        fill = fill._replace(stops=tuple((at, _grey(colour)) for at, colour in fill.stops))
    elif fill:
        fill = _grey(fill)
    return item._replace(fill=fill, stroke=stroke and stroke._replace(colour=_grey(stroke.colour)))


greyed = _Redrawer(_in_grey)


@lru_cache(maxsize=16)
def without_type_below(size: int) -> Callable[[Drawing], Drawing]:
    return _Redrawer(
        lambda item: Group(()) if isinstance(item, Text) and item.size < size else item
    )
