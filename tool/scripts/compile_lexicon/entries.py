"""Follows each word down to its roots, and makes the table's entries."""

from functools import cache

from compile_lexicon.kinds import kinds_of
from compile_lexicon.scowl import Scowl
from compile_lexicon.vocabulary import Vocabulary, comes_before
from compile_lexicon.weighing import Scales
from compile_lexicon.wordnet import WordNet
from deckproof.words.table import Entry


def compile_entries(wordnet: WordNet, scowl: Scowl) -> dict[str, Entry]:
    vocabulary = Vocabulary(wordnet, scowl)
    scales = Scales(wordnet, vocabulary)

    def inherited(word: str, base: str) -> Entry:
        return descent(base) if comes_before(base, word) else Entry()

    @cache
    def descent(word: str) -> Entry:
        lemmas = vocabulary.lemmas[word]
        true, possible = scales.weigh(word)
        guesses = {base for reading in possible for base in reading.bases}
        roots: set[str] = set()
        parts: set[str] = set()
        for older in (inherited(word, lemma) for lemma in lemmas):
            roots.update(older.roots)
            parts.update(older.parts)
            guesses.update(older.guesses)
        for reading in true:
            for base in reading.bases:
                older = inherited(word, base)
                built_on = {base, *older.roots, *vocabulary.regular_lemmas(base)}
                (parts if reading.joins_words else roots).update(built_on)
                parts.update(older.parts)
        roots -= {word, *lemmas}
        parts -= roots | lemmas
        guesses -= roots | parts | lemmas
        return Entry(
            lemmas=tuple(sorted(lemmas)),
            roots=tuple(sorted(roots)),
            parts=tuple(sorted(parts)),
            guesses=tuple(sorted(guesses)),
        )

    return {
        word: descent(word)._replace(kind=kind) if word in vocabulary.words else Entry(kind)
        for word, kind in kinds_of(wordnet, scowl).items()
    }
