"""Judges from WordNet's definitions and links whether two words have to do with each other."""

import math
import re
from collections import Counter
from enum import IntEnum
from functools import cache

from compile_lexicon.vocabulary import Vocabulary
from compile_lexicon.wordnet import CONCRETE_TOPICS, Synset, WordNet

# Broader term, similar adjective, see also, verb group, attribute, derived form, pertains to,
# opposite, and whole of a part or a substance.
_CLOSE_POINTERS = frozenset(["@", "&", "^", "$", "=", "+", "\\", "!", "#p", "#s", "%s"])
# A word in more definitions than this tells nothing about any of them.
_COMMONPLACE = 4000
# A word in fewer than this is not in one by chance.
_TELLING = 200
_ENOUGH_OVERLAP = 7.0
_MAIN_SENSES = 3


class Evidence(IntEnum):
    NONE = 0
    OVERLAP = 1
    """Their definitions share telling words."""
    SIDE_SENSE = 2
    """One defines the other, but only in a sense that few people mean: a tower tows."""
    DEFINED = 3


class Meanings:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._wordnet = wordnet
        self._vocabulary = vocabulary
        self._defining = {id: self._words_of(synset) for id, synset in wordnet.synsets.items()}
        self._spread = Counter(word for words in self._defining.values() for word in words)
        self._near = cache(self._words_near)
        self._about = cache(self._words_about)

    def evidence(self, word: str, base: str) -> Evidence:
        """How far meaning bears out that `word` is built on `base`."""
        senses = self._vocabulary.senses.get(word, [])
        if self._spread[base] > _COMMONPLACE:
            naming = [s for s in senses if base in s.synset.words]
        else:
            naming = [s for s in senses if base in self._near(s.synset.id)]
        if naming:
            favourite = max(sense.uses for sense in senses)
            main = any(s.uses * 4 >= favourite and (s.uses or s.rank == 0) for s in naming)
            return Evidence.DEFINED if main else Evidence.SIDE_SENSE
        if self._spread[word] <= _TELLING and word in self._about(base):
            return Evidence.DEFINED
        shared = self._about(word) & self._about(base)
        overlap = sum(math.log(_COMMONPLACE / self._spread[each]) for each in sorted(shared))
        # A word with many senses shares something with every other.
        breadth = math.sqrt(len(self._about(word)) * len(self._about(base)))
        return Evidence.OVERLAP if overlap > _ENOUGH_OVERLAP + breadth / 8 else Evidence.NONE

    def define_each_other(self, one: str, other: str) -> bool:
        return one in self._mainly_near(other) and other in self._mainly_near(one)

    def are_things_of_a_kind(self, one: str, other: str) -> bool:
        """Whether both are animals, say, or both made things."""
        senses = [self._vocabulary.senses.get(word) for word in (one, other)]
        topic, other_topic = (each[0].synset.topic if each else None for each in senses)
        return topic == other_topic and topic in CONCRETE_TOPICS

    def _mainly_near(self, word: str) -> set[str]:
        senses = [sense for sense in self._vocabulary.senses[word] if sense.rank < _MAIN_SENSES]
        return {near for sense in senses for near in self._near(sense.synset.id)}

    def _words_of(self, synset: Synset) -> frozenset[str]:
        words = set(re.findall("[a-z]+", f"{' '.join(synset.words)} {synset.definition.lower()}"))
        return frozenset(words.union(*(self._vocabulary.lemmas.get(word, ()) for word in words)))

    def _words_near(self, synset_id: str) -> frozenset[str]:
        """The words that define a synset or name its neighbours."""
        synsets = self._wordnet.synsets
        neighbours = (
            word
            for pointer in synsets[synset_id].pointers
            if pointer.symbol in _CLOSE_POINTERS
            for phrase in synsets[pointer.synset].words
            for word in phrase.split()
        )
        return self._defining[synset_id].union(neighbours)

    def _words_about(self, word: str) -> frozenset[str]:
        return frozenset(
            near
            for sense in self._vocabulary.senses.get(word, ())
            for near in self._near(sense.synset.id)
            if 0 < self._spread[near] <= _COMMONPLACE
        )
