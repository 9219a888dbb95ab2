"""Reads WordNet's database files."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckproof.words.spelling import headword

PEOPLE = "18"
# Animals, made things, the body, food, people and plants.
CONCRETE_TOPICS = ("05", "06", "08", "13", PEOPLE, "20")

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


class Pointer(NamedTuple):
    """`source` and `target` count a synset's words from 1; 0 stands for all of them."""

    symbol: str
    synset: str
    source: int
    target: int


class Synset(NamedTuple):
    id: str
    spellings: tuple[str, ...]
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]
    definition: str
    topic: str
    """The number of its lexicographer file, such as `PEOPLE`."""

    @property
    def part_of_speech(self) -> str:
        return self.id[0]


class Sense(NamedTuple):
    synset: Synset
    spelling: str
    rank: int
    """0 for the word's commonest sense in this part of speech."""
    uses: int
    """How often WordNet's tagged texts use it."""


@dataclass
class WordNet:
    synsets: dict[str, Synset] = field(default_factory=dict)
    senses: dict[str, list[Sense]] = field(default_factory=lambda: defaultdict(list))
    irregular: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The lemmas of each irregular form. A form that lists itself only looks inflected."""

    def common_senses(self, word: str) -> list[Sense]:
        """The senses in which the word is no name or acronym."""
        return [sense for sense in self.senses.get(word, ()) if sense.spelling.islower()]


def read_wordnet(folder: Path) -> WordNet:
    wordnet = WordNet()
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, times in map(str.split, _lines(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma, _SENSE_KEY_PARTS[kind[0]], int(number) - 1] += int(times)
    for part, name in _FILES.items():
        for line in _lines(folder / f"data.{name}"):
            synset = _synset(part, line)
            wordnet.synsets[synset.id] = synset
        for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
            word = headword(lemma)
            for rank, offset in enumerate(rest[-int(count) :]):
                synset = wordnet.synsets[part + offset]
                spelling = synset.spellings[synset.words.index(word)]
                wordnet.senses[word].append(Sense(synset, spelling, rank, uses[lemma, part, rank]))
        for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
            wordnet.irregular[headword(form)].update(map(headword, lemmas))
    return wordnet


def _lines(path: Path) -> Iterator[str]:
    """A file's lines, without the indented licence at its top."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(part: str, line: str) -> Synset:
    data, _, gloss = line.partition(" | ")
    offset, topic, _, word_count, *fields = data.split()
    words_end = 2 * int(word_count, 16)
    spellings = tuple(word.partition("(")[0].replace("_", " ") for word in fields[:words_end:2])
    pointers = []
    for start in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4):
        symbol, target, target_part, ends = fields[start : start + 4]
        target = target_part.replace("s", "a") + target
        pointers.append(Pointer(symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
    words = tuple(map(headword, spellings))
    definition = gloss.partition('"')[0]
    return Synset(part + offset, spellings, words, tuple(pointers), definition, topic)
