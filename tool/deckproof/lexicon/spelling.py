"""How typed text becomes the words that the referee compares."""

import re
import unicodedata
from itertools import takewhile

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l"})
_ACCENTS = re.compile("[\u0300-\u036f]")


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
    if word.isascii():
        return word.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_LIGATURES)


def shared_start(one: str, other: str) -> int:
    """How many letters two words begin with in common."""
    return sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))


def headword(text: str) -> str:
    """The spelling under which the table lists a word or a phrase."""
    return " ".join(map(plain, words_in(text)))
