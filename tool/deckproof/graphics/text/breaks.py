"""Where a line may end (Unicode's UAX 14), and where a printed letter does (UAX 29)."""

import re
from itertools import accumulate

from unicode_segmentation_rs import graphemes, line_break_units

SPACES = " \u3000"
SOFT_HYPHEN = "\u00ad"
ICON = "\ufffc"
"""Holds an icon's place in a paragraph."""

# The library keeps `"one" (two)` together, as UAX 14 did before Unicode 15.1.
_BREAK = re.compile(r"""\S["'«»‹›“”‘’] (?=[(\[„‚¿¡])| (?=\.\w)""")
# French sets its quotation marks and `%` off with spaces, and a range such as `3–4` is one word.
_NO_BREAK = re.compile(r"(?<![^ (])[«‹“] | (?=[»›”](?!\w)|[%…](?!\w))|\d[‐–](?=\d)")
_IN_A_KOREAN_WORD = "[\uac00-\ud7a3](?=[\uac00-\ud7a3])"
_WORD_AND_ICON = rf"[^\W\u2e80-\uffff](?={ICON})|{ICON}(?=[^\W\u2e80-\uffff])"


def break_points(paragraph: str) -> list[int]:
    """The offsets at which a new line may start, and last the paragraph's end."""
    if paragraph.isascii() and paragraph.isalnum():
        return [len(paragraph)]
    ends = set(accumulate(map(len, line_break_units(paragraph))))
    ends |= _ends(_BREAK, paragraph)
    ends -= _ends(_NO_BREAK, paragraph)
    if ICON in paragraph:
        ends -= _ends(_WORD_AND_ICON, paragraph)
    if " " in paragraph and max(paragraph) >= "\uac00":
        ends -= _ends(_IN_A_KOREAN_WORD, paragraph)
    return sorted({*ends, len(paragraph)})


def _ends(pattern: str | re.Pattern[str], text: str) -> set[int]:
    return {match.end() for match in re.finditer(pattern, text)}


def printed_letters(text: str) -> list[str]:
    """Each with its accents. A flag or a joined emoji is one letter."""
    return graphemes(text, True)
