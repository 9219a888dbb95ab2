"""Finds what a deck's sentences call its cards and its line: "each dragon", "the parade"."""

from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.stems import stems
from deckproof.rules.english.reading.vocabulary import Vocabulary

BEFORE_A_CARD = {"each", "every", "previous", "next", "preceding", "your", "last", "first"}
_BEFORE_A_SYNONYM = BEFORE_A_CARD | {"other", "new", "this", "that"}
_BEFORE_LINE = {"the", "this", "our", "my", "whole", "entire"}
_BEFORE_A_VERB = (
    "~verb",
    "~you",
    "~to",
    "~it",
    "~comma",
    "~then",
    "~the ~rel",
    "~noun",
    "~self ~noun",
    "stop",
    "and",
    "or",
    "not",
    "else",
)
"""How the meanings of such words start."""


def card_nouns(words: list[str], vocabulary: Vocabulary) -> set[str]:
    """What "each dragon must" and "the previous dragon" show that the cards are called."""
    found = set()
    for place in range(1, len(words)):
        word, after = words[place], words[place + 1 : place + 2]
        if words[place - 1] not in BEFORE_A_CARD or len(word) < 3 or not word.isalpha():
            continue
        is_sure = words[place - 1] in ("previous", "preceding") or after in (
            ["must"],
            ["needs"],
            ["has"],
        )
        if (
            is_sure
            and not lexicon().phrase(words, place)[1]
            and not vocabulary.match(words, place, True)[0]
        ):
            found.add(word)
    return found if len(found) == 1 else set()


def _is_noun(words: list[str], place: int) -> bool:
    """Of a word such as "plant" or "train", which is also a verb."""
    known = lexicon()
    if not known.meanings[words[place]].startswith(("~verb ~link", "~play")) or not place:
        return False
    before = known.meanings.get(words[place - 1], "")
    return not before.startswith(_BEFORE_A_VERB)


def name_the_cards(words: list[str], vocabulary: Vocabulary, nouns: set[str]) -> None:
    """Writes "card" for the noun that stands for any card, and "line" for where they stand."""
    known, chosen = lexicon(), ""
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
