"""Lifts the text off a face, so that the rest can be flattened while the text stays text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageChops

from deckproof.graphics.bounds import moved
from deckproof.graphics.drawing import Drawing, Face, Group, Shared, Text
from deckproof.graphics.geometry import INCH, Box, Matrix, translate
from deckproof.graphics.pixels import pixels_at, rendered

_Items = tuple[Drawing, ...]
_IsCovered = Callable[[Box], bool]

_TRIAL_DPI = 100
_UNSEEN = 2
"""A difference in a channel that may come of rounding."""


def lifted(faces: Sequence[Face], bleed: float) -> Iterator[tuple[Face, Face]]:
    """For each face, its ground and the text that goes over it.

    Text that is faded, or that something covers, stays in the ground and has an unseen copy above.
    A trial with all of it on top shows which that is.
    """
    splitter = _Splitter(bleed)
    trials = [
        trial
        for face in faces
        for ground, text in [splitter.split(face, lambda _: False)]
        for trial in (face, replace(face, items=ground.items + text.items))
    ]
    images = rendered(trials, bleed, pixels_at(_TRIAL_DPI, bleed))
    for face in faces:
        yield splitter.split(face, _differences(next(images), next(images)))


def _differences(one: Image.Image, other: Image.Image) -> _IsCovered:
    changed = ImageChops.difference(one, other).point(lambda level: 255 * (level > _UNSEEN))
    if not changed.getbbox():
        return lambda _: False

    def is_covered(box: Box) -> bool:
        edges = (at * _TRIAL_DPI / INCH for at in (box.x, box.y, box.right, box.bottom))
        left, top, right, bottom = map(round, edges)
        across, down = changed.size
        left, right = (min(max(at, 0), across) for at in (left, right))
        top, bottom = (min(max(at, 0), down) for at in (top, bottom))
        return bool(changed.crop((left, top, right, bottom)).getbbox())

    return is_covered


class _Splitter:
    def __init__(self, bleed: float) -> None:
        self._corner = translate(bleed, bleed)
        self._wordless: dict[int, Shared] = {}

    def split(self, face: Face, is_covered: _IsCovered) -> tuple[Face, Face]:
        ground, text = self._split(face.items, self._corner, is_covered)
        return replace(face, items=ground), replace(face, items=text)

    def _split(
        self, items: _Items, matrix: Matrix, is_covered: _IsCovered
    ) -> tuple[_Items, _Items]:
        ground: list[Drawing] = []
        text: list[Drawing] = []
        for item in items:
            if isinstance(item, Text):
                box = Box(item.x, item.y - item.size, item.width, item.size).inset(-item.size / 3)
                stays = is_covered(moved(box, matrix))
                ground += [item] * stays
                text.append(item._replace(hidden=True) if stays else item)
            elif isinstance(item, Group):
                inner = matrix @ item.transform if item.transform else matrix
                test = is_covered if item.opacity == 1 else lambda _: True
                below, above = self._split(item.items, inner, test)
                ground.append(item._replace(items=below) if above else item)
                text += [item._replace(items=above, opacity=1)] * bool(above)
            elif isinstance(item, Shared) and id(item) not in self._wordless:
                below, above = self._split(item.items, matrix, is_covered)
                ground += below if above else [self._wordless.setdefault(id(item), item)]
                text += above
            else:
                ground.append(item)
        return tuple(ground), tuple(text)
