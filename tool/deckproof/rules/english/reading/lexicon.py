"""The English that is the same for every deck, from grammar/words.txt."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from deckproof.rules.english.reading.stems import stems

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
        self.colours = frozenset(lists.pop("colours"))
        self.topics = lists
        """Words that suit only a deck which has a trait or a value of some name."""

    def phrase(self, words: list[str], start: int) -> tuple[int, str]:
        """The length and the meaning of the longest phrase at a place."""
        best, word = (0, ""), words[start]
        for phrase in stems(word):
            for end in range(start + 1, len(words) + 1):
                meaning = self.meanings.get(phrase, "")
                inflects = "~verb" in meaning or "~play" in meaning or word.endswith("s")
                if meaning and end - start > best[0] and (phrase.startswith(word) or inflects):
                    best = end - start, meaning
                if phrase not in self.openings or end == len(words):
                    break
                phrase = f"{phrase} {words[end]}"
        return best


@cache
def lexicon() -> Lexicon:
    return Lexicon()
