"""Whether two words are of one family, and which words of a list are."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple


class Kinship(IntEnum):
    NONE = 0
    POSSIBLE = 1
    FAMILY = 2
    INFLECTION = 3
    SAME = 4


class Lineage(NamedTuple):
    """A word or a phrase, and the words that it goes back to. Each set holds the one before."""

    spelling: str
    forms: frozenset[str]
    roots: frozenset[str]
    parts: frozenset[str]
    """With the words of a phrase or a compound. `snowman` and `snowball` only share a part."""
    guesses: frozenset[str]


def kinship(one: Lineage, other: Lineage) -> Kinship:
    if one.spelling == other.spelling:
        return Kinship.SAME
    if one.forms & other.forms:
        return Kinship.INFLECTION
    if one.roots & other.parts or one.parts & other.roots:
        return Kinship.FAMILY
    if one.parts & other.parts or one.guesses & other.forms or one.forms & other.guesses:
        return Kinship.POSSIBLE
    return Kinship.NONE


def relatives(lineages: Iterable[Lineage]) -> Iterator[tuple[int, int]]:
    """The place of each word that has a relative before it, and the place of the first such."""
    first_with_root: dict[str, int] = {}
    first_with_part: dict[str, int] = {}
    for place, lineage in enumerate(lineages):
        earlier = [first_with_part[root] for root in lineage.roots if root in first_with_part]
        earlier += [first_with_root[part] for part in lineage.parts if part in first_with_root]
        if earlier:
            yield place, min(earlier)
        for root in lineage.roots:
            first_with_root.setdefault(root, place)
        for part in lineage.parts:
            first_with_part.setdefault(part, place)
