"""How typed text becomes the words that the referee compares."""

import unicodedata
from itertools import takewhile

from deckproof.wording import unaccented

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l"})


def words_in(text: str) -> list[str]:
    """The runs of letters and digits, in the case that they were typed in."""
    if text.isascii() and text.isalnum():
        return [text]
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    # `\w` would split an Indic word at each vowel sign.
    kept = (
        char if char == "'" or unicodedata.category(char)[0] in "LMN" else " "
        for char in text
        if unicodedata.category(char) != "Cf"
    )
    return [word for run in "".join(kept).split() if (word := run.strip("'"))]


def plain(word: str) -> str:
    """A word without letter case or accents."""
    bare = unaccented(word)
    return bare if bare.isascii() else unicodedata.normalize("NFC", bare).translate(_LIGATURES)


def shared_start(one: str, other: str) -> int:
    """How many letters two words begin with in common."""
    return sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))


def headword(text: str) -> str:
    """The spelling under which the table lists a word or a phrase."""
    return " ".join(map(plain, words_in(text)))
