"""A set of characters as a bit mask: bit `i` stands for `deck.characters[i]`."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Line = tuple[int, ...]
"""Places in `deck.characters`, starter first."""

K = TypeVar("K", bound=Hashable)


def members(cards: int) -> list[int]:
    return [place for place, bit in enumerate(reversed(f"{cards:b}")) if bit == "1"]


def lowest(cards: int) -> int:
    """The first member of a set that has one."""
    return (cards & -cards).bit_length() - 1


def mask(places: Iterable[int]) -> int:
    cards = 0
    for place in places:
        cards |= 1 << place
    return cards


def grouped(keys: Iterable[K]) -> dict[K, int]:
    """The cards that share each key, given a key for each card, in order of first appearance."""
    groups: dict[K, int] = {}
    for place, key in enumerate(keys):
        groups[key] = groups.get(key, 0) | 1 << place
    return groups
