"""The English that is the same for every deck, from grammar/words.txt."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

GRAMMAR = Path(__file__).parent.parent / "grammar"


def entries(name: str) -> Iterator[tuple[str, list[str]]]:
    """Each `key: phrase, phrase` of a file. An indented line continues the one above."""
    for line in (GRAMMAR / name).read_text("utf-8").replace("\n  ", " ").splitlines():
        if line and not line.startswith("#"):
            key, _, phrases = line.partition(": ")
            yield key, [phrase.replace("COMMA", ",") for phrase in phrases.split(", ")]


class Lexicon:
    def __init__(self) -> None:
        self.meanings = {phrase: key for key, phrases in entries("words.txt") for phrase in phrases}
        self.openings = {
            phrase[:end]
            for phrase in self.meanings
            if " " in phrase
            for end, letter in enumerate(phrase)
            if letter == " "
        }
        """What a longer phrase starts with."""
        lists = dict(entries("topics.txt"))
        self.nouns = frozenset(lists.pop("cards"))
        self.lines = frozenset(lists.pop("lines"))
        self.topics = lists
        """Words that suit only a deck which has a trait or a value of some name."""


@cache
def lexicon() -> Lexicon:
    return Lexicon()
