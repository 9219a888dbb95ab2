"""Gives each card an id, and each column a key, of its own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from deckproof.findings import column_letter


def unique_ids(
    wanted: Sequence[str], ranks: Sequence[tuple[bool, str]], same: Callable[[str], str]
) -> list[str]:
    """Of cards that want one id, the lowest rank gets it. So the order of rows plays no part."""
    taken = set(map(same, wanted))
    uses: Counter[str] = Counter()
    ids = list(wanted)
    for index in sorted(range(len(ids)), key=ranks.__getitem__):
        key = same(wanted[index])
        uses[key] += 1
        if uses[key] > 1:
            while f"{key}-{uses[key]}" in taken:
                uses[key] += 1
            ids[index] = f"{wanted[index]}-{uses[key]}"
            taken.add(same(ids[index]))
    return ids


def key_of(heading: str, column: int, noun: str = "trait") -> str:
    """A name that a predicate or a template can spell."""
    text = unicodedata.normalize("NFKC", heading[:60]).lower()
    spelt = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in text)
    key = re.sub("_+", "_", spelt).strip("_")
    return key if key.isidentifier() else f"{noun}_{key or column_letter(column).lower()}"


def free_key(key: str, taken: set[str]) -> str:
    """The key, or else the key with a number after it, which is then taken too."""
    free, number = key, 1
    while free in taken:
        free = f"{key}_{(number := number + 1)}"
    taken.add(free)
    return free
