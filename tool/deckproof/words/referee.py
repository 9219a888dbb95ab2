"""Judges a clue against the forbidden clues of To Me!"""

from collections.abc import Iterable, Iterator

from deckproof.wording import quoted
from deckproof.words import writing
from deckproof.words.kinship import Kinship, kinship
from deckproof.words.languages import English, Language, language_for
from deckproof.words.rulings import Reason, ReasonCode, Ruling, Target, WordCard
from deckproof.words.spelling import headword

# A word or a translation is sought inside a clue up to this length in words.
_LONGEST_RUN = 4


class Referee:
    def __init__(self, language: str = "en", proper_nouns: bool = False) -> None:
        """`proper_nouns` is the variant that allows them."""
        self._language = language_for(language)
        self._proper_nouns = proper_nouns

    def judge(self, clue: str, target: WordCard | None, table: Iterable[str] = ()) -> Ruling:
        """`table` holds the words that the giver can read on other holders."""
        return self.judge_all([clue], target, table)[0]

    def judge_all(
        self, clues: Iterable[str], target: WordCard | None, table: Iterable[str] = ()
    ) -> list[Ruling]:
        secret = _Card(target, self._language) if target else None
        others = [
            _Card(Target(word), self._language)
            for word in table
            if not target or headword(word) != headword(target.word)
        ]
        return [Ruling(clue, self._reasons(clue, secret, others)) for clue in clues]

    def _reasons(
        self, clue: str, secret: "_Card | None", others: list["_Card"]
    ) -> tuple[Reason, ...]:
        found = [
            *(secret.faults_as_the_secret(clue) if secret else ()),
            *(reason for other in others for reason in other.faults_as_another_holder(clue)),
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
        # A clue that is tied to a word is no longer a stranger.
        if reasons.keys() & {"same-word", "same-family", "translation", "on-table"}:
            reasons.pop("unknown-word", None)
        return tuple(reasons.values())


class _Card:
    """A word on a holder, read once for all the clues that are held against it."""

    def __init__(self, card: WordCard, language: Language) -> None:
        self._language = language
        self._name = quoted(card.word)
        self._words = language.words(card.word)[:_LONGEST_RUN]
        self._lineage = language.lineage_of_card(card)
        self._translations = {
            " ".join(_bare_words(translation)): (translation, tag)
            for tag, translations in card.translations.items()
            for translation in translations
        }

    def faults_as_the_secret(self, clue: str) -> Iterator[Reason]:
        tie, piece = self._closest(clue)
        if tie is Kinship.SAME:
            yield Reason("same-word", "forbidden", f"{quoted(piece)} is the word itself")
        elif tie >= Kinship.FAMILY:
            sentence = f"{quoted(piece)} and {self._name} are of one family"
            yield Reason("same-family", "forbidden", sentence)
        elif tie is Kinship.POSSIBLE:
            sentence = f"{quoted(piece)} and {self._name} may be of one family"
            yield Reason("maybe-family", "doubtful", sentence)
        for run in map(" ".join, _runs(_bare_words(clue)) if self._translations else ()):
            found = self._translations.get(run) or self._translations.get(run.removesuffix("s"))
            if found and run:
                translation, tag = found
                sentence = f"{quoted(translation)} is {self._name} in the language {quoted(tag)}"
                yield Reason("translation", "forbidden", sentence)

    def faults_as_another_holder(self, clue: str) -> Iterator[Reason]:
        tie, piece = self._closest(clue)
        is_one_of_its_words = not self._language.lineage(piece).forms.isdisjoint(self._words)
        if tie >= Kinship.INFLECTION or (tie is Kinship.FAMILY and is_one_of_its_words):
            yield Reason("on-table", "forbidden", f"{self._name} can be read on another holder")
        elif tie is Kinship.FAMILY:
            sentence = f"{quoted(piece)} is of one family with {self._name}, on another holder"
            yield Reason("on-table", "doubtful", sentence)

    def _closest(self, clue: str) -> tuple[Kinship, str]:
        """The closest tie that the clue or a piece of it has to this word, and that piece."""
        words = self._language.words(clue)
        ties = [(self._tie(clue), clue)]
        for run in _runs(words) if len(words) > 1 else ():
            tie = self._tie(piece := " ".join(run))
            # A little word counts only when it is the whole of this one.
            if tie is Kinship.SAME or any(map(self._language.tells, run)):
                ties.append((tie, piece))
        return max(ties, key=lambda found: (found[0], -len(found[1])))

    def _tie(self, piece: str) -> Kinship:
        language = self._language
        tie = kinship(language.lineage(piece), self._lineage)
        if tie is Kinship.NONE and len(words := language.words(piece)) == 1:
            alike = any(language.look_alike(words[0], own) for own in self._words)
            return Kinship.POSSIBLE if alike else tie
        return tie


def _runs(words: list[str]) -> Iterator[list[str]]:
    """The words, and each short run of them: `ice cream van` holds `ice cream`."""
    if len(words) > _LONGEST_RUN:
        yield words
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1):
            yield words[start:end]


def _bare_words(text: str) -> list[str]:
    return headword(text).replace("'", " ").split()
