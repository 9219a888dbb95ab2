"""Every way in which a word's spelling could be built on other words, right or wrong."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from os.path import commonprefix
from typing import NamedTuple

from deckproof.lexicon import affixes
from deckproof.lexicon.compiler.kinds import UNCOMMON
from deckproof.lexicon.compiler.vocabulary import Vocabulary
from deckproof.lexicon.compiler.wordnet import WordNet

# Derived form, pertains to, participle of, attribute.
_DERIVATION_POINTERS = frozenset(["+", "\\", "<", "="])
_SHORTEST_SHARED_STEM = 4


class Way(Enum):
    LISTED = auto()
    """WordNet links them, and they are spelt alike: `long` and `length`."""
    SUFFIX = auto()
    PREFIX = auto()
    COMPOUND = auto()
    SWAP = auto()
    """One stem with two endings: `sewer` and `sewage`."""


class Reading(NamedTuple):
    way: Way
    bases: tuple[str, ...]
    affix: str = ""


class Readings:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._wordnet = wordnet
        self._vocabulary = vocabulary
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        for word in vocabulary.senses:
            for stem in _bare_stems(word):
                self._by_stem[stem].add(word)

    def of(self, word: str) -> Iterator[Reading]:
        for base in self._listed(word):
            yield Reading(Way.LISTED, (base,))
        for suffix in filter(word.endswith, affixes.SUFFIXES):
            for stem in affixes.stems_before(word, suffix):
                if stem != word and self._is_base(stem, word):
                    yield Reading(Way.SUFFIX, (stem,), suffix)
        for prefix in filter(word.startswith, affixes.PREFIXES):
            if self._is_base(rest := word.removeprefix(prefix), word):
                yield Reading(Way.PREFIX, (rest,), prefix)
        for first, last in affixes.halves(word):
            is_affix = first in affixes.PREFIXES or last in affixes.SUFFIXES
            if not is_affix and self._is_base(first, word) and self._is_base(last, word):
                yield Reading(Way.COMPOUND, (first, last))
        if word in self._vocabulary.senses:
            for other in {other for stem in _bare_stems(word) for other in self._by_stem[stem]}:
                if comes_before(other, word) and not word.startswith(other):
                    yield Reading(Way.SWAP, (other,))

    def _is_base(self, base: str, word: str) -> bool:
        """An everyday word is not built on an obscure one."""
        level = self._vocabulary.level
        return (
            len(base) >= affixes.SHORTEST_STEM
            and base in self._vocabulary.words
            and level(base) <= max(level(word), UNCOMMON)
        )

    def _listed(self, word: str) -> set[str]:
        linked = set()
        for sense in self._vocabulary.senses.get(word, ()):
            for pointer in sense.synset.pointers:
                from_word = not pointer.source or sense.synset.words[pointer.source - 1] == word
                if from_word and pointer.symbol in _DERIVATION_POINTERS:
                    others = self._wordnet.synsets[pointer.synset].words
                    linked.update([others[pointer.target - 1]] if pointer.target else others)
        return {
            other
            for other in linked & self._vocabulary.words
            if comes_before(other, word) and _spelt_alike(other, word)
        }


def comes_before(base: str, word: str) -> bool:
    """Of two relatives the shorter is the base, so that no word descends from itself."""
    return (len(base), base) < (len(word), word)


def _spelt_alike(base: str, word: str) -> bool:
    """`sing` and `song` are, and `moon` and `lunar` are not."""
    skeletons = [
        "".join(letter for letter in each if letter not in "aeiouy") for each in (base, word)
    ]
    shared = len(commonprefix([base, word]))
    return shared >= min(3, len(base) - 1) or len(commonprefix(skeletons)) >= 2


def _bare_stems(word: str) -> Iterator[str]:
    for suffix in filter(word.endswith, affixes.SUFFIXES):
        stem = word.removesuffix(suffix)
        if len(stem) >= _SHORTEST_SHARED_STEM or (len(stem) == 3 and suffix in ("er", "age")):
            yield stem
