"""The order of right-to-left and mixed text, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_OVERRIDES = re.compile("[\u202d\u202e]")
_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]")


class Levels(NamedTuple):
    """An odd level runs right to left."""

    base: int
    of_letters: tuple[int, ...]


def levels(paragraph: str) -> Levels:
    if not _RIGHT_TO_LEFT.search(paragraph):
        return Levels(0, (0,) * len(paragraph))
    import bidi

    # Only the debug report gives levels, one for each UTF-8 byte. The package's pure-Python
    # algorithm has them too, but pairs no brackets. So pyproject.toml bounds the version.
    report = bidi.get_display(paragraph, debug=True).rpartition("levels:")[2]
    of_bytes = [int(level) for level in re.findall(r"Level\(\s*(\d+)", report)]
    if len(of_bytes) < len(paragraph.encode()):
        raise RuntimeError("this version of python-bidi reports its levels in another way")
    of_letters, offset = [], 0
    for letter in paragraph:
        of_letters.append(of_bytes[offset])
        offset += len(letter.encode())
    return Levels(bidi.get_base_level(paragraph), tuple(of_letters))


def reordering_marks(text: str) -> str:
    """Direction marks that force letters against their own direction, or shuffle a word's."""
    if overrides := _OVERRIDES.findall(text):
        return "".join(overrides)
    for line in text.splitlines() if _MARKS.search(text) else ():
        shown = {at: place for place, at in enumerate(visual_order(levels(line).of_letters))}
        for word in re.finditer(rf"(?:[^\W\d_]|{_MARKS.pattern})+", line):
            places = [
                shown[at]
                for at in range(*word.span())
                if line[at].isalpha() and unicodedata.bidirectional(line[at]) == "L"
            ]
            if places != sorted(places) and (marks := _MARKS.findall(word[0])):
                return "".join(marks)
    return ""


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The indexes of one line's runs, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        turns = [run_level >= level for run_level in run_levels]
        stretches = [(turn, list(group)) for turn, group in groupby(order, turns.__getitem__)]
        order = [index for turn, group in stretches for index in (group[::-1] if turn else group)]
    return order
