"""Traces a word's lineage: from the table in English, and from its spelling in other languages."""

from collections.abc import Iterator
from functools import lru_cache

from deckproof.engine.text import spelling, unaccented
from deckproof.words import affixes
from deckproof.words.kinship import Lineage
from deckproof.words.rulings import WordCard
from deckproof.words.spelling import shared_start, words_in
from deckproof.words.table import Entry, Kind, look_up

# These join a phrase together, and tell nothing of what it means.
_LITTLE_WORDS = affixes.spaced(
    "a an and as at by for from in into is it its of off on or out the to up with"
)
_LONGEST_WORD = 40
_SHORTEST_FOREIGN_STEM = 4


class Language:
    """What can be told without a dictionary: the same words, and stems that look alike."""

    def lineage(self, text: str) -> Lineage:
        words = self.words(text)
        if len(words) == 1:
            return self._of_word(words[0])
        joined = "".join(words) or text.strip()
        forms = {joined, *self._phrase_forms(words)}
        parts = forms.union(*(self._of_word(word).parts for word in words if self.tells(word)))
        return Lineage(joined, *map(frozenset, (forms, forms, parts, parts)))

    def lineage_of_card(self, card: WordCard) -> Lineage:
        """A word's lineage, with the family that its designer lists."""
        own = self.lineage(card.word)
        listed = frozenset().union(*(self.lineage(word).forms for word in card.family))
        return own._replace(
            roots=own.roots | listed, parts=own.parts | listed, guesses=own.guesses | listed
        )

    def words(self, text: str) -> list[str]:
        # Accents stay, since they tell `pâte` from `pâté`. An apostrophe parts `l'eau`.
        return [part for word in words_in(text) for part in spelling(word).split("'") if part]

    def tells(self, word: str) -> bool:
        """Whether a word of a phrase is worth comparing on its own."""
        return len(word) >= _SHORTEST_FOREIGN_STEM and not word.isdigit()

    def look_alike(self, one: str, other: str) -> bool:
        """Whether two spellings suggest a tie that no table can confirm."""
        shorter, longer = sorted((unaccented(one), unaccented(other)), key=len)
        stem = shared_start(shorter, longer)
        # One Chinese character says as much as a stem does.
        long_enough = len(shorter) >= _SHORTEST_FOREIGN_STEM or shorter >= "\u2e80"
        if shorter in longer and (long_enough or 1 < stem >= len(longer) - 1):
            return True
        return stem >= max(_SHORTEST_FOREIGN_STEM, len(shorter) - 2)

    def _of_word(self, word: str) -> Lineage:
        alone = frozenset([word])
        return Lineage(word, alone, alone, alone, alone)

    def _phrase_forms(self, words: list[str]) -> Iterator[str]:
        """A phrase inflects at its end, and is the same phrase when written as one word."""
        for form in self._of_word(words[-1]).forms if words else ():
            yield "".join([*words[:-1], form])


class English(Language):
    def words(self, text: str) -> list[str]:
        return [unaccented(word).removesuffix("'s") for word in words_in(text)]

    def tells(self, word: str) -> bool:
        return len(word) > 1 and word not in _LITTLE_WORDS and not word.isdigit()

    def look_alike(self, one: str, other: str) -> bool:
        return not (_is_ordinary(one) and _is_ordinary(other)) and super().look_alike(one, other)

    def _of_word(self, word: str) -> Lineage:
        return _english_lineage(word)


def language_for(tag: str) -> Language:
    """The rules for a language tag such as `en-GB` or `fr`."""
    primary = tag.strip().lower().replace("_", "-").partition("-")[0]
    return English() if primary in ("en", "eng", "english") else Language()


@lru_cache(maxsize=4096)
def _english_lineage(word: str) -> Lineage:
    entry = look_up(word)
    if entry is None or entry.kind is Kind.NAME:
        entry = _unlisted(word, is_name=entry is not None)
    forms = frozenset([word, *entry.lemmas])
    roots = forms.union(entry.roots)
    parts = roots.union(entry.parts)
    return Lineage(word, forms, roots, parts, parts.union(entry.guesses))


def _unlisted(word: str, is_name: bool) -> Entry:
    """Reads a name or a coinage, such as `dragonish`, by its spelling alone."""
    if len(word) > _LONGEST_WORD or not word.isalpha():
        return Entry()
    plural_of = tuple(stem for end in ("s", "es") for stem in affixes.stems_before(word, end))
    if is_name:
        # `Vikings` is a plural, and `Paris` is not.
        return Entry(lemmas=tuple(stem for stem in plural_of if _is_name(stem)))
    stems = [
        stem
        for suffix in (*affixes.PLAIN_SUFFIXES, *affixes.COINING_SUFFIXES)
        for stem in affixes.stems_before(word, suffix)
    ]
    stems += [word.removeprefix(each) for each in affixes.PLAIN_PREFIXES if word.startswith(each)]
    halves = [half for pair in affixes.halves(word) if all(map(_is_base, pair)) for half in pair]
    roots = [root for stem in filter(_is_base, stems) for root in _english_lineage(stem).roots]
    return Entry(lemmas=plural_of, roots=tuple(roots), parts=tuple(halves))


def _is_base(word: str) -> bool:
    return len(word) > affixes.SHORTEST_STEM and _is_ordinary(word)


def _is_ordinary(word: str) -> bool:
    """Whether the table can be trusted to know a word's family."""
    entry = look_up(word)
    return entry is not None and entry.kind not in (Kind.NAME, Kind.MOSTLY_NAME, Kind.ACRONYM)


def _is_name(word: str) -> bool:
    entry = look_up(word)
    return entry is not None and entry.kind in (Kind.NAME, Kind.MOSTLY_NAME)
