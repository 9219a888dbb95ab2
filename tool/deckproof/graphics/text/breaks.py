"""Where a line may end (Unicode's UAX 14), and where a printed letter does (UAX 29)."""

import re
from itertools import accumulate

from unicode_segmentation_rs import graphemes, line_break_units

SPACES = " \u3000"
SOFT_HYPHEN = "\u00ad"
ICON = "\ufffc"
"""Holds an icon's place in a paragraph."""

_QUOTES = "\"'«»‹›“”‘’„‚"
# French sets its quotation marks off with spaces, and an icon belongs to the word that it touches.
_NO_BREAK = re.compile(
    rf"(?<![^ (])[«‹“] (?=\S)| (?=[»›”](?!\w))|[^\W\u2e80-\U0010ffff](?={ICON})"
    rf"|{ICON}(?=[^\W\u2e80-\U0010ffff])"
)
# The library keeps `“one” „two“` and `"one" (two)` together, as UAX 14 did before Unicode 15.1.
_BREAK = re.compile(rf"\S[{_QUOTES}] (?=[(\[„‚¿¡])| (?=\.\w)")


def break_points(paragraph: str) -> list[int]:
    """The offsets at which a new line may start, and last the paragraph's end."""
    ends = set(accumulate(map(len, line_break_units(paragraph))))
    ends.update(match.end() for match in _BREAK.finditer(paragraph))
    if not paragraph.isascii():
        ends.difference_update(match.end() for match in _NO_BREAK.finditer(paragraph))
    return sorted({*ends, len(paragraph)})


def printed_letters(text: str) -> list[str]:
    """Each with its accents. A flag or a joined emoji is one letter."""
    return graphemes(text, True)
