"""How typed text becomes the words that the referee compares."""

import unicodedata
from itertools import takewhile

from deckproof.engine.text import APOSTROPHES, unaccented


def words_in(text: str) -> list[str]:
    """The runs of letters and digits, in the case that they were typed in."""
    if text.isascii() and text.isalnum():
        return [text]
    text = unicodedata.normalize("NFKC", text.translate(APOSTROPHES))
    # `\w` would split an Indic word at each vowel sign.
    kept = (
        char if char == "'" or unicodedata.category(char)[0] in "LMN" else " "
        for char in text
        if unicodedata.category(char) != "Cf"
    )
    return [word for run in "".join(kept).split() if (word := run.strip("'"))]


def shared_start(one: str, other: str) -> int:
    """How many letters two words begin with in common."""
    return sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))


def headword(text: str) -> str:
    """The spelling under which the table lists a word or a phrase."""
    return " ".join(map(unaccented, words_in(text)))
