"""Picks cards by chance, in a way that a new character seldom disturbs."""

from bisect import bisect_left
from hashlib import blake2s
from struct import unpack

from deckproof.rules.cardset import members

_RINGS = 8
"""On one ring, a name that follows a wide gap would be picked far more often than its share."""
_SPOTS = 2**32


class StablePicker:
    """Each name has a fixed spot on each ring. A pick is the first card from a given spot on."""

    def __init__(self, names: tuple[str, ...]) -> None:
        digests = (blake2s(name.encode(errors="replace")).digest() for name in names)
        self._spots = list(zip(*(unpack(f">{_RINGS}I", one) for one in digests), strict=True))
        self._rings = [sorted(range(len(names)), key=spots.__getitem__) for spots in self._spots]
        self._ring_spots = list(map(sorted, self._spots))

    def pick(self, cards: int, chance: float) -> int:
        """One of a set of cards that is not empty, for a `chance` from 0 to 1."""
        number, spot = divmod(int(chance * _RINGS * _SPOTS), _SPOTS)
        ring = self._rings[number]
        if cards.bit_count() ** 2 < len(ring) // 4:
            # Few cards are quicker to list than to come upon.
            return min(members(cards), key=lambda card: (self._spots[number][card] - spot) % _SPOTS)
        place = bisect_left(self._ring_spots[number], spot) - len(ring)
        while not cards >> ring[place] & 1:
            place += 1
        return ring[place]
