"""Decides which readings of a word are true, from its meaning and from its pieces' record."""

from collections import Counter
from typing import NamedTuple

from deckproof.lexicon.affixes import PLAIN_PREFIXES, PLAIN_SUFFIXES
from deckproof.lexicon.compiler.kinds import EVERYDAY, FAMILIAR
from deckproof.lexicon.compiler.meaning import Evidence, Meanings
from deckproof.lexicon.compiler.readings import Reading, Readings, Way
from deckproof.lexicon.compiler.vocabulary import Vocabulary
from deckproof.lexicon.compiler.wordnet import WordNet

# The chance that a reading needs, going by its spelling, with each degree of evidence.
_CHANCE_NEEDED = {
    Evidence.NONE: 0.62,
    Evidence.OVERLAP: 0.25,
    Evidence.SIDE_SENSE: 0.2,
    Evidence.DEFINED: 0.1,
}
_WORTH_A_GUESS = 0.4
_CERTAIN = 1.0
_NUMBER_SUFFIXES = ("teen", "th", "eth", "ty")


class Weighed(NamedTuple):
    true: list[Reading]
    possible: list[Reading]


class Scales:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        meanings, readings = Meanings(wordnet, vocabulary), Readings(wordnet, vocabulary)
        self._evidence = {
            word: {
                reading: max(meanings.evidence(word, base) for base in reading.bases)
                for reading in readings.of(word)
            }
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
        stems = lemmas | {each.bases[0] for each in borne_out if each.way is not Way.COMPOUND}
        # `stoppage` is `stop` and an ending, so it is not `stop` and `page` too.
        borne_out = [each for each in borne_out if not _is_doubled(each, stems)]
        true = [each for each in borne_out if self._holds(word, each, evidence[each])]
        possible = [each for each in borne_out if each not in true]
        rest = [each for each in evidence if evidence[each] < Evidence.SIDE_SENSE]
        if lemmas or any(each.way is not Way.SWAP for each in true):
            # With one explanation at hand, only a plain prefix adds another: `unending`.
            rest = [
                each for each in rest if each.way is Way.PREFIX and each.affix in PLAIN_PREFIXES
            ]
        if rest:
            best = max(rest, key=lambda each: (self._chance(each), each.bases))
            # A word that WordNet lacks is, as a rule, too plainly built to need defining.
            support = evidence[best] if word in self._vocabulary.senses else Evidence.OVERLAP
            if self._holds(word, best, support):
                true.append(best)
            elif self._chance(best) >= _WORTH_A_GUESS:
                possible.append(best)
        return Weighed(true, possible)

    def _holds(self, word: str, reading: Reading, evidence: Evidence) -> bool:
        base = reading.bases[0]
        # Any verb has its doer, but few mean that by a tower, a shower or a drawer.
        if evidence is Evidence.SIDE_SENSE and len(base) <= 4 and word.endswith("er"):
            return False
        if reading.way is Way.LISTED:
            return True
        if reading.way is Way.SWAP:
            return evidence is Evidence.DEFINED
        if evidence is Evidence.DEFINED and len(base) > 4:
            return True
        return self._chance(reading) >= _CHANCE_NEEDED[evidence]

    def _chance(self, reading: Reading) -> float:
        """How likely the reading is, going by spelling alone."""
        if reading.way in (Way.SWAP, Way.LISTED):
            return 0
        if self._is_plain(reading):
            return _CERTAIN
        records = [
            (self._confirmed[piece] + 0.5) / (self._tried[piece] + 1) for piece in _pieces(reading)
        ]
        # Short words turn up inside longer ones by chance.
        letters = sum(map(len, reading.bases))
        if reading.way is Way.COMPOUND:
            return float(records[0] * records[1]) ** 0.5 * (letters - 3) / 4
        return records[0] * min(1, (letters - 1) / 6)

    def _is_plain(self, reading: Reading) -> bool:
        vocabulary, base = self._vocabulary, reading.bases[0]
        if reading.way is Way.COMPOUND:
            return all(
                len(part) > 3 and vocabulary.level(part) <= EVERYDAY for part in reading.bases
            )
        if reading.way is Way.PREFIX:
            # Neither `un` and `ion`, nor `off` and `ice`.
            stands_out = len(base) > 4 or (
                base[0] not in "aeiou" and vocabulary.level(base) <= FAMILIAR
            )
            return reading.affix in PLAIN_PREFIXES and stands_out
        if reading.affix in _NUMBER_SUFFIXES:
            return vocabulary.is_number(base)
        return vocabulary.is_a(base, PLAIN_SUFFIXES.get(reading.affix, ""))


def _is_doubled(reading: Reading, stems: set[str]) -> bool:
    first, last = reading.bases[0], reading.bases[-1]
    return reading.way is Way.COMPOUND and first in stems and first[-1] == last[0]


def _pieces(reading: Reading) -> list[str]:
    """What a reading has in common with those of other words, whose record then speaks for it."""
    if reading.way is Way.COMPOUND:
        return [f"{reading.bases[0]}+", f"+{reading.bases[1]}"]
    return [f"{reading.way.name} {reading.affix}"]
