"""Draws characters by name, not by place, so that a new one changes few draws and few cards."""

from bisect import bisect_left
from functools import lru_cache
from hashlib import blake2s

from deckproof.rules.cardset import members


class Lottery:
    """Each name has a fixed spot on a ring. A draw takes the first card from a given spot on."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._spots = [_spot(name) for name in names]
        self._ring = sorted(range(len(names)), key=self._spots.__getitem__)

    def draw(self, cards: int, spot: float) -> int:
        """One of a set of cards that is not empty, for a `spot` from 0 to 1."""
        size = len(self._ring)
        if cards.bit_count() ** 2 < size:
            # Few cards are quicker to list than to come upon.
            return min(members(cards), key=lambda card: (self._spots[card] - spot) % 1)
        start = bisect_left(self._ring, spot, key=self._spots.__getitem__)
        onward = (self._ring[place] for place in range(start - size, start))
        return next(card for card in onward if cards >> card & 1)


lottery_of = lru_cache(maxsize=2)(Lottery)


def _spot(name: str) -> float:
    return int.from_bytes(blake2s(name.encode(errors="replace"), digest_size=6).digest()) / 2**48
