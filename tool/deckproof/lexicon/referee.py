"""Judges a clue against the forbidden clues of To Me!"""

from collections.abc import Iterable, Iterator

from deckproof.lexicon import writing
from deckproof.lexicon.kinship import English, Kinship, Lineage, kinship, language_for
from deckproof.lexicon.rulings import Reason, ReasonCode, Ruling, Target, WordCard
from deckproof.lexicon.spelling import headword
from deckproof.wording import quoted

__all__ = ["Referee", "Target"]

_LONGEST_RUN = 4


class Referee:
    def __init__(self, language: str = "en", proper_nouns: bool = False) -> None:
        """`proper_nouns` is the variant that allows them."""
        self._language = language_for(language)
        self._proper_nouns = proper_nouns

    def judge(self, clue: str, target: WordCard | None, table: Iterable[str] = ()) -> Ruling:
        """`table` holds the words that the giver can read on other holders."""
        found = [
            *(self._against_word(clue, target) if target else ()),
            *(reason for word in table for reason in self._against_holder(clue, word)),
            *writing.faults_in_any_language(clue),
            *(
                writing.faults_in_english(clue)
                if isinstance(self._language, English)
                else writing.faults_without_a_dictionary(clue)
            ),
        ]
        reasons: dict[ReasonCode, Reason] = {}
        for reason in sorted(found, key=lambda reason: reason.verdict != "forbidden"):
            reasons.setdefault(reason.code, reason)
        if self._proper_nouns:
            reasons.pop("proper-noun", None)
        if reasons.keys() & {"same-word", "same-family", "translation"}:
            reasons.pop("unknown-word", None)
        return Ruling(clue, tuple(reasons.values()))

    def _against_word(self, clue: str, target: WordCard) -> Iterator[Reason]:
        word = quoted(target.word)
        lineage = self._language.lineage_of_card(target)
        tie, piece = self._closest(clue, lineage)
        if tie is Kinship.SAME:
            yield Reason("same-word", "forbidden", f"{quoted(piece)} is the word itself")
        elif tie >= Kinship.FAMILY:
            yield Reason("same-family", "forbidden", f"{quoted(piece)} is of the family of {word}")
        elif tie is Kinship.POSSIBLE:
            sentence = f"{quoted(piece)} may be of the family of {word}"
            yield Reason("maybe-family", "doubtful", sentence)
        for language, translations in target.translations.items():
            for translation in translations:
                if _says(clue, translation):
                    sentence = f"{quoted(translation)} translates {word} ({language})"
                    yield Reason("translation", "forbidden", sentence)

    def _against_holder(self, clue: str, word: str) -> Iterator[Reason]:
        tie, piece = self._closest(clue, self._language.lineage(word))
        is_one_of_its_words = _says(word, piece)
        if tie >= Kinship.INFLECTION or (tie is Kinship.FAMILY and is_one_of_its_words):
            yield Reason("on-table", "forbidden", f"{quoted(word)} can be read on another holder")
        elif tie is Kinship.FAMILY:
            sentence = f"{quoted(piece)} is of the family of {quoted(word)}, on another holder"
            yield Reason("on-table", "doubtful", sentence)

    def _closest(self, clue: str, word: Lineage) -> tuple[Kinship, str]:
        """The closest tie that the clue or a piece of it has to a word, and that piece."""
        return max(
            ((self._tie(piece, word), piece) for piece in self._pieces(clue)),
            key=lambda found: (found[0], -len(found[1])),
        )

    def _tie(self, piece: str, word: Lineage) -> Kinship:
        lineage = self._language.lineage(piece)
        tie = kinship(lineage, word)
        alike = (self._language.look_alike(lineage.spelling, part) for part in word.parts)
        return Kinship.POSSIBLE if tie is Kinship.NONE and any(alike) else tie

    def _pieces(self, clue: str) -> Iterator[str]:
        """The clue, and each run of its words: `ice cream van` holds `ice cream`."""
        yield clue
        words = self._language.words(clue)
        for start, first in enumerate(words if len(words) > 1 else ()):
            if self._language.tells(first):
                for end in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1):
                    yield " ".join(words[start:end])


def _says(text: str, phrase: str) -> bool:
    """Whether a text holds a phrase word for word, or its plural in `s`."""
    said = f" {headword(text)} ".replace("'", " ")
    wanted = headword(phrase).replace("'", " ")
    return bool(wanted) and (f" {wanted} " in said or f" {wanted}s " in said)
