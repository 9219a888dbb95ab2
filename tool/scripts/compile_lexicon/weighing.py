"""Decides which readings of a word are true, from its meaning and from its pieces' record."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from compile_lexicon.kinds import EVERYDAY, FAMILIAR
from compile_lexicon.meaning import Evidence, Meanings
from compile_lexicon.readings import Reading, Readings, Way
from compile_lexicon.vocabulary import Vocabulary
from compile_lexicon.wordnet import WordNet
from deckproof.words.affixes import PLAIN_PREFIXES, PLAIN_SUFFIXES, SUFFIXES

# The chance that a reading needs, going by its spelling, with each degree of evidence.
_CHANCE_NEEDED = {
    Evidence.NONE: 0.66,
    Evidence.OVERLAP: 0.25,
    Evidence.SIDE_SENSE: 0.2,
    Evidence.DEFINED: 0.15,
}
# These ways fit too many words by chance, so each needs this much evidence whatever its spelling.
_BY_MEANING_ALONE = {
    Way.LISTED: Evidence.SIDE_SENSE,
    Way.CLIPPED: Evidence.SIDE_SENSE,
    Way.VOWEL: Evidence.SIDE_SENSE,
    Way.INSIDE: Evidence.DEFINED,
    Way.SWAP: Evidence.DEFINED,
}
# These account for the whole of a word.
_EXPLAINING = (Way.LISTED, Way.SUFFIX, Way.PREFIX, Way.COMPOUND)
_WORTH_A_GUESS = 0.44
_CERTAIN = 1.0
# WordNet defines a doer by the deed, so without that a `corner` is not even a guess at `corn`.
_DOER_SUFFIXES = ("er", "r")
_NUMBER_SUFFIXES = ("teen", "th", "eth", "ty")


class Weighed(NamedTuple):
    true: list[Reading]
    possible: list[Reading]


class Scales:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        meanings, readings = Meanings(wordnet, vocabulary), Readings(wordnet, vocabulary)
        self._evidence = {
            word: dict(_with_evidence(word, readings, meanings))
            for word in vocabulary.words
            if word in vocabulary.senses or not vocabulary.lemmas[word]
        }
        self._tried: Counter[str] = Counter()
        self._confirmed: Counter[str] = Counter()
        for word in vocabulary.senses:
            for reading, evidence in self._evidence[word].items():
                self._tried.update(_pieces(reading))
                if evidence >= Evidence.SIDE_SENSE:
                    self._confirmed.update(_pieces(reading))

    def weigh(self, word: str) -> Weighed:
        evidence = self._evidence.get(word, {})
        lemmas = self._vocabulary.lemmas[word]
        borne_out = [each for each in evidence if evidence[each] >= Evidence.SIDE_SENSE]
        borne_out = [each for each in borne_out if not _is_echo(each, borne_out, lemmas)]
        true = [each for each in borne_out if self._holds(word, each, evidence[each])]
        possible = [each for each in borne_out if each not in true]
        rest = [each for each in evidence if evidence[each] < Evidence.SIDE_SENSE]
        if lemmas or any(each.way in _EXPLAINING for each in true):
            # With one explanation at hand, only `un` adds another: `unending`, but not `missing`.
            rest = [each for each in rest if each.affix == "un"]
        if rest:
            best = max(rest, key=lambda each: (self._chance(word, each), each.bases))
            # A word that WordNet lacks is, as a rule, too plainly built to need defining.
            support = evidence[best] if word in self._vocabulary.senses else Evidence.OVERLAP
            if self._holds(word, best, support):
                true.append(best)
            elif self._chance(word, best) >= _WORTH_A_GUESS and best.affix not in _DOER_SUFFIXES:
                possible.append(best)
        return Weighed(true, possible)

    def _holds(self, word: str, reading: Reading, evidence: Evidence) -> bool:
        base = reading.bases[0]
        # Any verb has its doer, but few mean that by a tower, a shower or a drawer.
        if evidence is Evidence.SIDE_SENSE and len(base) <= 4 and word.endswith("er"):
            return False
        if reading.way is Way.VOWEL:
            return evidence is Evidence.DEFINED
        if reading.way in _BY_MEANING_ALONE:
            return True
        if evidence is Evidence.DEFINED and len(base) > 4:
            return True
        return self._chance(word, reading) >= _CHANCE_NEEDED[evidence]

    def _chance(self, word: str, reading: Reading) -> float:
        """How likely the reading is, going by spelling alone."""
        if self._is_plain(word, reading):
            return _CERTAIN
        records = [
            (self._confirmed[piece] + 0.5) / (self._tried[piece] + 1) for piece in _pieces(reading)
        ]
        # Short words turn up inside longer ones by chance.
        letters = sum(map(len, reading.bases))
        if reading.way is Way.COMPOUND:
            return math.sqrt(records[0] * records[1]) * (letters - 3) / 4
        return records[0] * min(1, (letters - 1) / 6)

    def _is_plain(self, word: str, reading: Reading) -> bool:
        vocabulary, base = self._vocabulary, reading.bases[0]
        if reading.way is Way.COMPOUND:
            # A `moderate` is no kind of `rate`.
            return reading.bases[1][1:] not in SUFFIXES and all(
                len(part) > 3 and vocabulary.level(part) <= EVERYDAY for part in reading.bases
            )
        if reading.way is Way.PREFIX:
            # Neither `un` and `ion`, nor `off` and `ice`.
            stands_out = len(base) > 4 or (
                base[0] not in "aeiou" and vocabulary.level(base) <= FAMILIAR
            )
            return reading.affix in PLAIN_PREFIXES and stands_out
        if reading.affix == "y" and word.startswith(base) and vocabulary.is_a(word, "a"):
            return vocabulary.is_mainly_a_noun(base) and vocabulary.level(base) <= EVERYDAY
        if reading.affix in _NUMBER_SUFFIXES:
            return vocabulary.is_number(base)
        return vocabulary.is_a(base, PLAIN_SUFFIXES.get(reading.affix, ""))


def _with_evidence(
    word: str, readings: Readings, meanings: Meanings
) -> Iterator[tuple[Reading, Evidence]]:
    """A word's readings, less those that only meaning could speak for, where it does not."""
    for reading in readings.of(word):
        if reading.way is Way.VOWEL and not meanings.define_each_other(word, reading.bases[0]):
            continue
        evidence = max(meanings.evidence(word, base) for base in reading.bases)
        # What ends `friendship` is a suffix, and what ends `spaceship` is a word.
        may_be_a_suffix = reading.way is Way.INSIDE and reading.bases[0] in SUFFIXES
        if may_be_a_suffix and meanings.are_things_of_a_kind(word, reading.bases[0]):
            evidence = Evidence.DEFINED
        if evidence >= _BY_MEANING_ALONE.get(reading.way, Evidence.NONE):
            yield reading, evidence


def _is_echo(reading: Reading, readings: list[Reading], lemmas: set[str]) -> bool:
    """Whether a better reading accounts for the same letters."""
    first, last = reading.bases[0], reading.bases[-1]

    def bases_of(*ways: Way) -> set[str]:
        return {base for other in readings if other.way in ways for base in other.bases}

    if reading.way is Way.COMPOUND:
        # `stoppage` is `stop` with an ending, and has no `page`.
        return first[-1] == last[0] and first in lemmas | bases_of(Way.SUFFIX, Way.LISTED)
    if reading.way is Way.INSIDE:
        # `recover` has `cover`, and so no `over`.
        whole = bases_of(Way.SUFFIX, Way.PREFIX, Way.COMPOUND)
        return bool(lemmas) or any(first in base for base in whole)
    return first in bases_of(Way.COMPOUND) and reading.way not in (Way.SUFFIX, Way.PREFIX)


def _pieces(reading: Reading) -> list[str]:
    """What a reading has in common with those of other words, whose record then speaks for it."""
    if reading.way is Way.COMPOUND:
        return [f"{reading.bases[0].removesuffix('s')}+", f"+{reading.bases[1]}"]
    return [f"{reading.way.name} {reading.affix}"]
