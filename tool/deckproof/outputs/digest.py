"""A short name for how a card looks, by which `build --since` knows what to reprint."""

from array import array
from collections.abc import Iterable
from hashlib import sha256
from itertools import chain

from deckproof.cards.canvas import Card
from deckproof.graphics.drawing import Drawing, Group, Image, Path, Shared, Text
from deckproof.graphics.geometry import Outline

Digests = dict[str, dict[str, str]]
"""By kind, then by id."""


def digests(cards: Iterable[Card]) -> Digests:
    describer = _Describer()
    found: Digests = {}
    for card in cards:
        sides = (face for face in (card.front, card.back) if face)
        looks = (f"{_rounded(face.size)}{describer.item(face.drawing)}" for face in sides)
        found.setdefault(card.kind, {})[card.id] = _hashed(looks)
    return found


def _hashed(parts: Iterable[str]) -> str:
    return sha256("\n".join(parts).encode(errors="surrogatepass")).hexdigest()[:16]


def _rounded(numbers: Iterable[float]) -> str:
    """To about 1/10,000 pt, since systems differ in the last bits of a sine.

    Single precision does the rounding, and the offset keeps it from growing finer near zero.
    """
    return array("f", [number + 2048.0 for number in numbers]).tobytes().hex()


class _Describer:
    """Remembers shared parts by identity, and keeps each alive so that its id stays its own."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, str]] = {}

    def item(self, item: Drawing) -> str:
        match item:
            case Path():
                paint = f"{item.fill} {item.stroke} {item.opacity} {item.even_odd}"
                return f"{self._outline(item.outline)} {paint}"
            case Text():
                place = _rounded((item.size, item.x, item.y, item.width))
                return f"{item.text!r} {item.font.key} {place} {item.colour}"
            case Group():
                items, transform, clip, opacity, even_odd = item
                frame = f"{_rounded(transform or ())} {self._outline(clip or ())} {opacity}"
                return f"({frame} {even_odd} {' '.join(map(self.item, items))})"
            case Image(raster, box):
                return f"{raster.key} {_rounded(box)}"
            case Shared():
                if id(item) not in self._known:
                    self._known[id(item)] = item, _hashed(map(self.item, item.items))
                return self._known[id(item)][1]

    def _outline(self, outline: Outline) -> str:
        if id(outline) not in self._known:
            verbs, points = zip(*outline, strict=True) if outline else ((), ())
            parts = "".join(verbs), _rounded(chain.from_iterable(points))
            self._known[id(outline)] = outline, _hashed(parts)
        return self._known[id(outline)][1]
