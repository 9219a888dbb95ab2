"""Finds what a deck's sentences call its cards and its line: "each dragon", "the parade"."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.stems import stems
from deckproof.rules.english.reading.vocabulary import Vocabulary

BEFORE_A_CARD = {"each", "every", "previous", "next", "preceding", "your", "last", "first"}
_BEFORE_A_SYNONYM = BEFORE_A_CARD | {"other", "new", "this", "that"}
_BEFORE_LINE = {"the", "this", "our", "my", "whole", "entire"}
_AFTER_A_CARD = {"must", "needs", "has", "should"}
_BEFORE_A_VERB = (
    "~verb", "~you", "~to", "~it", "~comma", "~then", "~the ~rel", "~noun", "~self ~noun", "stop",
    "and", "or", "not", "else",
)  # fmt: skip
"""How the meanings of such words start."""
_VERBS = ("~verb ~link", "~verb ~have", "~play")
_OFTEN = 3


def card_nouns(texts: Iterable[list[str]], vocabulary: Vocabulary) -> set[str]:
    """What "each dragon must" and "the previous dragon" show that the cards are called.

    A noun that only follows "the last" or "your" has to do so often.
    """
    sure, seen = set[str](), Counter[str]()
    for words in texts:
        found = dict(_candidates(words, vocabulary))
        seen.update(found.keys())
        sure |= {noun for noun, is_sure in found.items() if is_sure and len(found) == 1}
    return sure | {noun for noun, count in seen.items() if count >= _OFTEN}


def _candidates(words: list[str], vocabulary: Vocabulary) -> Iterator[tuple[str, bool]]:
    """Each noun of one or two words, and whether its place alone shows that it means a card."""

    def is_new(place: int) -> bool:
        if place == len(words) or len(words[place]) < 3 or not words[place].isalpha():
            return False
        return not (lexicon().phrase(words, place)[1] or vocabulary.match(words, place, True)[0])

    for place in range(1, len(words)):
        if words[place - 1] in BEFORE_A_CARD and is_new(place):
            end = place + 1 + is_new(place + 1)
            is_sure = words[place - 1] in ("previous", "preceding") or bool(
                _AFTER_A_CARD.intersection(words[end : end + 1])
            )
            # Of two new words the first may as well say which cards are meant.
            yield " ".join(words[place:end]), is_sure and end == place + 1


def _is_noun(words: list[str], place: int) -> bool:
    """Of a word such as "plant" or "train", which is also a verb."""
    known = lexicon()
    if not known.meanings[words[place]].startswith(_VERBS) or not place:
        return False
    return not known.meanings.get(words[place - 1], "").startswith(_BEFORE_A_VERB)


def name_the_cards(
    written: list[str], words: list[str], vocabulary: Vocabulary, nouns: Collection[str]
) -> None:
    """Writes "card" for the noun that stands for any card, and "line" for where they stand."""
    known, chosen = lexicon(), ""
    for place in reversed(range(len(words) - 1)):
        pairs = [f"{words[place]} {stem}" for stem in stems(words[place + 1])]
        is_card = any(pair in nouns or pair in known.nouns for pair in pairs)
        if is_card and vocabulary.match(words, place, False)[0] < 2:
            words[place + 1] = "card" if pairs[0] in {*nouns, *known.nouns} else "cards"
            del words[place], written[place]
    for place, word in enumerate(words):
        is_other = word in known.meanings and word not in nouns and not _is_noun(words, place)
        if is_other or not word.isalpha():
            continue
        forms = stems(word) if not word.endswith(("ed", "ing")) else [word]
        noun = next((stem for stem in forms if stem in known.nouns or stem in nouns), "")
        is_line = word in known.lines and word not in nouns and words[place - 1] in _BEFORE_LINE
        if not noun and not is_line:
            continue
        starts = range(max(place - 2, 0), place + 1)
        if any(start + vocabulary.match(words, start, True)[0] > place for start in starts):
            continue
        if is_line and chosen != word and (not noun or chosen or words[place - 1] != "the"):
            words[place] = "line"
        elif chosen in ("", noun) or noun in nouns or words[place - 1] in _BEFORE_A_SYNONYM:
            words[place], chosen = "card" if noun == word else "cards", chosen or noun
