"""The common words of both sources, with their parts of speech and their inflections."""

import re

from compile_lexicon.kinds import FAMILIAR, UNCOMMON, UNLISTED
from compile_lexicon.scowl import Scowl
from compile_lexicon.wordnet import WordNet
from deckproof.words.affixes import INFLECTIONS, inflected_from

_SPELLINGS = {
    "our": "or", "re$": "er", "ey": "ay", "[ao]e": "e", "ph": "f", "ough": "ow", "gue$": "g",
    "y": "i", "[cz]": "s", r"(.)\1": r"\1",
}  # fmt: skip


def comes_before(base: str, word: str) -> bool:
    """Of two relatives the shorter is the base, so that no word descends from itself."""
    return (len(base), base) < (len(word), word)


def _either_spelling(word: str) -> str:
    """What a word's British and American spellings have in common."""
    for pattern, replacement in _SPELLINGS.items():
        word = re.sub(pattern, replacement, word)
    return word


class Vocabulary:
    def __init__(self, wordnet: WordNet, scowl: Scowl) -> None:
        self._levels = scowl.words
        self._irregular = wordnet.irregular
        self._with_irregular_forms = set().union(*wordnet.irregular.values())
        self.senses = {
            word: senses
            for word in wordnet.senses
            if word.isalpha() and (senses := wordnet.common_senses(word))
        }
        self.words = {word for word in scowl.words if word.isalpha()} | self.senses.keys()
        self.lemmas = {word: self._lemmas(word) | self._respellings(word) for word in self.words}

    def level(self, word: str) -> int:
        return self._levels.get(word, UNLISTED)

    def is_a(self, word: str, parts_of_speech: str) -> bool:
        senses = self.senses.get(word, ())
        return any(sense.synset.part_of_speech in parts_of_speech for sense in senses)

    def is_mainly_a_noun(self, word: str) -> bool:
        senses = self.senses.get(word)
        return senses is not None and max(senses, key=lambda s: s.uses).synset.part_of_speech == "n"

    def is_number(self, word: str) -> bool:
        senses = self.senses.get(word, ())
        return any(other.isdigit() for sense in senses for other in sense.synset.words)

    def regular_lemmas(self, word: str) -> set[str]:
        """The lemmas that a word passes on to those built on it: `rosy` has no tie to `rise`."""
        if word not in self.senses:
            return self.lemmas[word]
        return self.lemmas[word] - self._irregular.get(word, set()) | (
            self.lemmas[word] & {stem for stem, _ in inflected_from(word)}
        )

    def _respellings(self, word: str) -> set[str]:
        """`colour` counts as a form of `color`."""
        return {
            other
            for sense in self.senses.get(word, ())
            for other in self.words.intersection(sense.synset.words)
            if comes_before(other, word) and _either_spelling(other) == _either_spelling(word)
        }

    def _lemmas(self, word: str) -> set[str]:
        if word in self._irregular:
            lemmas = self._irregular[word] & self.words
            # WordNet lists `bed` as a form of itself, so that no one takes it for `be` + `ed`.
            if word in lemmas:
                return set() if word in self.senses else lemmas - {word}
            if not word.endswith("s"):
                return self._likeliest(lemmas) if word.endswith("ing") else lemmas
        else:
            lemmas = set()
        if word.endswith("men") and word not in self.senses:
            lemmas |= {word[:-3] + "man"} & self.words
        stems = [(stem, end) for stem, end in inflected_from(word) if stem in self.words]
        regular = {stem for stem, ending in stems if self._inflects(word, stem, ending)}
        if not regular and not lemmas and word not in self.senses:
            # WordNet lacks newer words, and some uses of old ones.
            regular = {
                stem
                for stem, _ in stems
                if len(stem) > 3 and self.level(stem) <= max(self.level(word), UNCOMMON)
            }
        return lemmas | self._likeliest(regular)

    def _inflects(self, word: str, stem: str, ending: str) -> bool:
        if not self.is_a(stem, INFLECTIONS[ending]) or (len(stem) < 3 and ending == "s"):
            return False
        # The past of `sing` is `sang`, so `singed` is of `singe` alone.
        if (
            word == stem + "ed"
            and stem in self._with_irregular_forms
            and self.is_a(stem + "e", "v")
        ):
            return False
        if word not in self.senses:
            return True
        if INFLECTIONS[ending] == "a":
            # Only a word with both degrees has either: there is a corner, but no cornest.
            bare = word.removesuffix(ending)
            return self.is_a(word, "ar") and {bare + "er", bare + "est"} <= self.words
        # Herring is listed on its own, and so is building; only one has an everyday stem.
        return self.level(stem) <= max(self.level(word), FAMILIAR)

    def _likeliest(self, stems: set[str]) -> set[str]:
        """`singing` is of `sing`, and hardly of `singe`."""
        best = min(map(self.level, stems), default=0)
        return {stem for stem in stems if self.level(stem) == best}
