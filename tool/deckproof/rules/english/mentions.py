"""The weak test, for any language: does a sentence plainly speak of other traits than its rule?"""

import re
import unicodedata

from deckproof import limits
from deckproof.content.model import Trait
from deckproof.rules.cast import Cast, exact, fields_read
from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.stems import plain, stems, words_of
from deckproof.rules.english.reading.vocabulary import Vocabulary
from deckproof.rules.judge import Judge

_SHORTEST_WORD = 3
_UNSPACED = "\u0e00"
"""From Thai on, scripts run their words together or join particles to them."""
_LONGEST_ENDING = 3


def stray_trait(sentence: str, judge: Judge, vocabulary: Vocabulary, is_english: bool) -> str:
    """A trait that the sentence names and the rule ignores, while the rule reads one unnamed."""
    cast = judge.cast
    words = [plain(word) for word in words_of(sentence[: limits.SENTENCE_LENGTH].replace('"', " "))]
    read = fields_read(judge.tree.expr) | judge.traits
    sure, likely = _named(words, vocabulary, is_english)
    if not is_english:
        # Many small words differ from a label only in an accent, as "ou" and "où" do.
        likely += sure
        sure = [traits for traits in sure if _is_spelt_out(cast.traits[traits[0]], sentence)]
    named = {trait for traits in (*sure, *likely) for trait in traits}
    if all(any(_are_tied(cast, trait, other) for other in named) for trait in read):
        return ""
    for traits in sure:
        if not any(_are_tied(cast, trait, other) for trait in traits for other in read):
            return traits[0]
    return ""


def _named(
    words: list[str], vocabulary: Vocabulary, is_english: bool
) -> tuple[list[list[str]], list[list[str]]]:
    """For each label or value in the sentence, the traits it may be of: sure ones, then likely."""
    sure, likely = list[list[str]](), list[list[str]]()
    text, known = f" {' '.join(words)} ", lexicon()
    for spelling, lexemes in vocabulary.spellings():
        traits = [lexeme.trait for lexeme in lexemes]
        if not spelling:
            continue
        is_unspaced = spelling[0] >= _UNSPACED and spelling[0].isalpha() and not spelling.isascii()
        is_telling = (
            len(spelling) >= (2 if is_unspaced else _SHORTEST_WORD) and not spelling.isdigit()
        )
        if is_english and any(
            stem in known.meanings or stem in known.nouns for stem in stems(spelling)
        ):
            # "A star" may be any card, but "3 stars" speaks of the trait.
            is_counted = bool(re.search(rf"\d {re.escape(spelling)} ", text))
            is_value = lexemes[0].symbol == "VALUE" and spelling not in known.meanings
            is_telling &= is_value or (is_counted and lexemes[0].symbol == "NUMBER")
        if (
            f" {spelling} " in text
            or f" {spelling}s " in text
            or (is_unspaced and spelling in text)
        ):
            (sure if is_telling else likely).append(traits)
        elif f" {spelling[: max(_SHORTEST_WORD, len(spelling) - _LONGEST_ENDING)]}" in text:
            likely.append(traits)
    for place in range(len(words)) if is_english else ():
        likely.append([lexeme.trait for lexeme in vocabulary.match(words, place, True)[1]])
    if is_english and any(word.startswith(("name", "letter", "spel")) for word in words):
        likely.append(["name"])
    return sure, likely


def _is_spelt_out(trait: Trait, sentence: str) -> bool:
    labels = (trait.label_of(value) or value for value in (*trait.values, *trait.art))
    text = unicodedata.normalize("NFC", sentence).casefold()
    return any(str(it).casefold() in text for it in (trait.id, trait.label, *labels))


def _are_tied(cast: Cast, one: str, other: str) -> bool:
    """Whether one trait is, or follows from, the other, as a colour follows from a suit."""
    if one == other or "name" in (one, other):
        return one == other
    if cast.stated(frozenset([one])) & cast.stated(frozenset([other])):
        return True
    pairs = {(exact(card[one]), exact(card[other])) for card in cast.cards}
    most = max(len(set(values)) for values in zip(*pairs, strict=True))
    return most == len(pairs) and 2 * most <= len(cast)
