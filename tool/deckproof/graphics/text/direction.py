"""The order of right-to-left and mixed text, by the Unicode bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Levels(NamedTuple):
    """An odd level runs right to left."""

    base: int
    of_letters: tuple[int, ...]


def levels(paragraph: str) -> Levels:
    if not _RIGHT_TO_LEFT.search(paragraph):
        return Levels(0, (0,) * len(paragraph))
    import bidi

    # Only the debug report gives levels, one for each UTF-8 byte. The package's pure-Python
    # algorithm has them too, but pairs no brackets.
    report = bidi.get_display(paragraph, debug=True).rpartition("levels:")[2]
    of_bytes = [int(level) for level in re.findall(r"Level\(\s*(\d+)", report)]
    of_letters, offset = [], 0
    for letter in paragraph:
        of_letters.append(of_bytes[offset])
        offset += len(letter.encode())
    return Levels(bidi.get_base_level(paragraph), tuple(of_letters))


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The indexes of one line's runs, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        turns = [run_level >= level for run_level in run_levels]
        stretches = [(turn, list(group)) for turn, group in groupby(order, turns.__getitem__)]
        order = [index for turn, group in stretches for index in (group[::-1] if turn else group)]
    return order
