"""Every way in which a word's spelling could be built on other words, right or wrong."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from compile_lexicon.kinds import UNCOMMON
from compile_lexicon.vocabulary import Vocabulary, comes_before
from compile_lexicon.wordnet import Sense, WordNet
from deckproof.words import affixes
from deckproof.words.spelling import shared_start

_DERIVED_FORM = "+"
# Pertains to, participle of and attribute, which also link `lunar` to `moon`.
_LOOSER_POINTERS = frozenset("\\<=")
_LONG_STEM = 4
_SUFFIXES_OF_SHORT_STEMS = ("age", "er", "or", "ress")
_SOFTENED = str.maketrans("vcz", "fss")


class Way(Enum):
    LISTED = auto()
    """WordNet links them, and they are spelt alike: `long` and `length`."""
    SUFFIX = auto()
    PREFIX = auto()
    COMPOUND = auto()
    CLIPPED = auto()
    """A word and its short form: `laboratory` and `lab`."""
    INSIDE = auto()
    """A word at one end of another, whatever the rest is: `berry` in `cranberry`."""
    SWAP = auto()
    """One stem with two endings: `sewer` and `sewage`."""
    VOWEL = auto()
    """The same consonants around another vowel: `blood` and `bleed`."""


class Reading(NamedTuple):
    way: Way
    bases: tuple[str, ...]
    affix: str = ""

    @property
    def joins_words(self) -> bool:
        """Whether the bases are parts of the word rather than its roots, as in `postman`."""
        return self.way in (Way.COMPOUND, Way.INSIDE) or self.affix in affixes.WORD_PREFIXES


class Readings:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._wordnet = wordnet
        self._vocabulary = vocabulary
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        self._by_consonants: dict[str, set[str]] = defaultdict(set)
        for word in vocabulary.senses:
            for stem in _bare_stems(word):
                self._by_stem[stem].add(word)
            if vocabulary.level(word) <= UNCOMMON and not vocabulary.lemmas[word]:
                self._by_consonants[_consonants(word)].add(word)

    def of(self, word: str) -> Iterator[Reading]:
        yield from self._built_on_whole_words(word)
        senses = self._vocabulary.senses.get(word)
        if not senses:
            return
        swaps = {
            other
            for stem in _bare_stems(word)
            for other in self._by_stem[stem]
            if self._is_base(other, word) and not word.startswith(other)
        }
        likes = self._by_consonants[_consonants(word)]
        ends = {
            end
            for cut in range(_LONG_STEM, len(word) - 1)
            for end in (word[:cut], word[-cut:])
            if self._is_base(end, word)
            and (end not in affixes.SUFFIXES or self._vocabulary.is_a(end, "n"))
        }
        for way, others in (
            (Way.LISTED, {other for sense in senses for other in self._linked(word, sense)}),
            (Way.CLIPPED, {other for sense in senses for other in self._clipped(word, sense)}),
            (Way.INSIDE, ends),
            (Way.SWAP, swaps),
            (Way.VOWEL, likes if word in likes else set()),
        ):
            for other in sorted(others):
                if other in self._vocabulary.words and comes_before(other, word):
                    yield Reading(way, (other,))

    def _built_on_whole_words(self, word: str) -> Iterator[Reading]:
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

    def _is_base(self, base: str, word: str) -> bool:
        """An everyday word is not built on an obscure one."""
        level = self._vocabulary.level
        return (
            len(base) >= affixes.SHORTEST_STEM
            and base in self._vocabulary.words
            and level(base) <= max(level(word), UNCOMMON)
        )

    def _clipped(self, word: str, sense: Sense) -> Iterator[str]:
        """A clipped word means first of all the word that it was cut from."""
        for other in filter(word.startswith, sense.synset.words):
            senses = self._vocabulary.senses.get(other)
            if len(other) > 2 and senses and senses[0].synset is sense.synset:
                yield other

    def _linked(self, word: str, sense: Sense) -> Iterator[str]:
        for pointer in sense.synset.pointers:
            if pointer.source and sense.synset.words[pointer.source - 1] != word:
                continue
            others = self._wordnet.synsets[pointer.synset].words
            for other in [others[pointer.target - 1]] if pointer.target else others:
                if _is_derivation(pointer.symbol, other, word):
                    yield other


def _is_derivation(pointer: str, base: str, word: str) -> bool:
    if pointer == _DERIVED_FORM:
        return base[0] == word[0]
    return pointer in _LOOSER_POINTERS and (
        shared_start(base, word) >= 3 or shared_start(_consonants(base), _consonants(word)) >= 2
    )


def _consonants(word: str) -> str:
    """What `thief` and `theft`, `give` and `gift`, or `sell` and `sale` have in common."""
    rest = re.sub("[aeiouy]|ght?|th$|(?<=f)t$", "", word[1:]).translate(_SOFTENED)
    return word[0] + re.sub(r"(.)\1", r"\1", rest)


def _bare_stems(word: str) -> Iterator[str]:
    for suffix in filter(word.endswith, affixes.SUFFIXES):
        stem = word.removesuffix(suffix)
        shortest = affixes.SHORTEST_STEM if suffix in _SUFFIXES_OF_SHORT_STEMS else _LONG_STEM
        if len(stem) >= shortest:
            yield stem
