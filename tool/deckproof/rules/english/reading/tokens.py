"""A sentence as the tokens that phrases are made of, and the small words between them.

A small word, such as "the", "must" or "card", is no token. It leaves marks on the gap before the
next token, which a phrase may ask for. So "its gotta be red" and "The card is red" parse alike.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.nouns import card_nouns, name_the_cards
from deckproof.rules.english.reading.one import counts, meaning_of_one
from deckproof.rules.english.reading.stems import plain, stems, words_of
from deckproof.rules.english.reading.token_lists import Token, rearrange
from deckproof.rules.english.reading.vocabulary import Lexeme, Vocabulary

_BREAKS = {"verb", "comma", "then", "self", "play", "it"}
_LABELS = {"NUMBER", "CHOICE", "SET"}
_OF_LETTERS = ("alphabet", "name", "letter", "initial", "vowel", "spel")
_AFTER_LETTER = {",", ".", "!", ")", "/", "–", "or", "and", "to", "through", "in", "'"}
_PAST = {"was", "were", "had", "did"}
_PLAYED = {"played", "laid", "placed", "appears", "comes", "arrives", "served"}
_PARTICIPLES = {"shown", "written", "seen", "held", "worn", "drawn", "taken", "known", "grown"}
_CODE = (
    (re.compile(r"\bline\[-(\d)\]"), r"card \1 back"),
    (re.compile(r"\bcard\.(?=[^\W\d])"), "your card "),
    (re.compile(r"(?<=\w\w\w)\.(?=[a-z])"), " "),
)
"""Sentences that are half predicate: "card.stars is more than prev.stars"."""
_ALSO_LABELS = {"length", "name", "letter"}
_CARDS = {"card", "cards", "to", "of"}
_OPEN_ENDS = {"not", "no", "in", "out", "through"}
_LEAD_INS = {"a", "an", "the", "have", "from", "in", "on", "of", "odd", "even"}
_LINKS = {"~verb ~have", "~verb ~link"}
_SPARE = {"so", "again", "line", "cycle", "order", "REMARK", "long", "exists", "contain", "common"}
_COMPARATIVES = {
    "high": "higher", "low": "lower", "big": "bigger", "small": "smaller", "large": "larger",
    "long": "longer", "short": "shorter", "tall": "taller", "heavy": "heavier", "light": "lighter",
    "old": "older", "young": "younger", "fast": "faster", "slow": "slower", "cheap": "cheaper",
    "strong": "stronger", "weak": "weaker", "late": "later", "early": "earlier", "few": "fewer",
}  # fmt: skip
_MOST_UNDONE = 5
_BEFORE_LETTERS = re.compile(r"(start|begin|end)\w* (with|in)")
_COMPARED = re.compile(r"\b(same|different|(keep|change|match|switch|share|copy)\w* (the|its))$")
"""After these, a label such as "stone" is the trait, and no word for a card."""
_ORDINAL = re.compile(r"(\d{1,4})(?:st|nd|rd|th)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class UnknownWord(Exception):
    """Its one argument is the word."""


@dataclass
class _Sentence:
    vocabulary: Vocabulary
    written: list[str]
    words: list[str]
    undone: int
    """The place of a phrase to take word by word, or -1."""
    tokens: list[Token] = field(default_factory=list)
    gap: set[str] = field(default_factory=set)
    phrases: list[int] = field(default_factory=list)
    """Where each phrase of several words starts."""

    def take(self, place: int) -> int:
        """Reads the phrase at a place, and gives its length."""
        word = self.words[place]
        if word[0] in '“"' and len(word) > 1:
            self.add(self._quotation(self.written[place][1:-1]))
            return 1
        size, meaning = lexicon().phrase(self.words, place)
        if size > 1 and (place == self.undone or self._runs_on(place + size, meaning)):
            size, meaning = lexicon().phrase(self.words[: place + size - 1], place)
        if size > 1 and (not meaning.startswith("~") or self.words[place + size - 1] not in _CARDS):
            self.phrases.append(place)
        is_exact = size > 1 or word in lexicon().meanings
        length, own = self.vocabulary.match(self.words, place, is_loose=not meaning)
        is_own = _is_small(meaning) and "count" not in meaning and self.vocabulary.quoted(word)
        if size > length > 0 and is_own:
            # With a value `star`, "a star in the corner" does not hold the verb "star in".
            size, meaning = 1, lexicon().meanings.get(word, "")
        if (
            size > 1
            and self.words[place + size - 1] == "one"
            and counts(self.words, place + size, self.vocabulary)
        ):
            size, meaning = 1, lexicon().meanings.get(word, "")
        is_both = meaning in _ALSO_LABELS or word.startswith("position")
        if own and length == size and own[0].symbol in _LABELS and not is_both:
            meaning = meaning if _is_small(meaning) or meaning == "thing?" else ""
        if size > length and meaning:
            own = []
        elif length > size or (own and not is_exact and meaning.startswith("~")):
            meaning = meaning if length == size else ""
        own = own + self._literal(place) if max(size, length) <= 1 else own
        if (
            own
            and own[0].symbol == "CHOICE"
            and not meaning
            and not _COMPARED.search(" ".join(self.words[max(place - 2, 0) : place]))
            and any(stem in lexicon().nouns for stem in stems(word))
        ):
            meaning = "~noun ~plural" if word.endswith("s") else "~noun"
        if any(it.symbol == "LETTER" for it in own):
            meaning = ""
        if word == "one" and size == 1:
            last = self.tokens[-1].lexemes if self.tokens and not self.gap else []
            meaning = meaning_of_one(self.words, place, last, self.vocabulary)
        if not own and not meaning:
            own = (
                self._negative(place)
                or self._ending(place)
                or self.vocabulary.named(self.written[place])
            )
            if not own:
                raise UnknownWord(self.written[place])
        has_ending = word.endswith(("ing", "ed")) or word in _PARTICIPLES
        is_participle = has_ending and (size < 2 or meaning in _LINKS)
        self._emit(meaning.split(), own, is_participle, word)
        return max(size, length, 1)

    def add(self, lexemes: list[Lexeme], marks: list[str] | None = None) -> None:
        if self.gap & _BREAKS:
            self.gap.add("break")
        self.tokens.append(Token(lexemes, self.gap, marks))
        self.gap = {"rel"} if marks is not None and "rel" in self.gap else set()

    def _emit(self, items: list[str], own: list[Lexeme], is_participle: bool, word: str) -> None:
        marks = [item[1:] for item in items if item[0] == "~"]
        if word in _PAST:
            marks = [*marks, "past"]
            items = [*items, "~past"]
        if word in _PLAYED:
            self.gap.add("played")
        if is_participle and word != "need":
            marks = ["with" if mark in ("verb", "play") else mark for mark in marks]
        symbols = [item for item in items if item[0] != "~"]
        if own and not symbols:
            # A label alone asks for nothing, so "a sky animal" may drop it. A value may not.
            is_spare = all(it.symbol in _LABELS for it in own)
            if "verb" in marks and any(it.symbol != "VALUE" for it in own) and "s" in word[-1:]:
                self._mark(["verb"] if own[0].symbol in ("SET", "FLAG") else [])
            self.add(own, marks if items and is_spare else None)
            return
        if len(symbols) == 1 and symbols[0].endswith("?"):
            is_spare = all(it.symbol in _LABELS for it in own)
            self._mark([mark for mark in marks if mark == "verb"])
            self.add([Lexeme(*symbols[0][:-1].split("=")), *own], marks if is_spare else None)
            return
        if own and len(symbols) > 1:
            self.add(own)
            return
        for item in items:
            if item[0] == "~":
                self._mark(["with" if item[1:] not in marks else item[1:]])
            else:
                self.add([*(Lexeme(*one.split("=", 1)) for one in item.split("|")), *own])

    def _mark(self, marks: list[str]) -> None:
        for mark in marks:
            if mark == "comma":
                self.gap.discard("rel")
            if mark not in ("verb", "play", "self", "it") or "rel" not in self.gap:
                self.gap.add(mark)

    def _literal(self, place: int) -> list[Lexeme]:
        word = self.words[place]
        if _NUMBER.fullmatch(word):
            return [Lexeme("N", str(int(word)))]
        if ordinal := _ORDINAL.fullmatch(word):
            return (
                [Lexeme("first"), Lexeme("NTH", "1")]
                if word == "1st"
                else [Lexeme("NTH", ordinal[1])]
            )
        if len(word) == 1 and word.isalpha() and self._is_letter(place):
            return [Lexeme("LETTER", self.vocabulary.text(word))]
        return []

    def _is_letter(self, place: int) -> bool:
        if not any(word.startswith(_OF_LETTERS) for word in self.words):
            return False
        before, after = ["", *self.words][place], [*self.words, "."][place + 1]
        if self.words[place] not in lexicon().meanings or after in _AFTER_LETTER:
            return True
        if before in ("an", "letter"):
            return True
        return self.written[place].isupper() and before not in ("", ".", "!", ":", ";")

    def _quotation(self, text: str) -> list[Lexeme]:
        found = [*self.vocabulary.quoted(text), Lexeme("TEXT", self.vocabulary.text(text))]
        return [*found, Lexeme("LETTER", found[-1].meaning)] if len(text) == 1 else found

    def _negative(self, place: int) -> list[Lexeme]:
        """ "Wingless" and "unfriendly"."""
        word = self.words[place]
        if not (bare := re.fullmatch(r"(?:un|non|in|im)(.{3,})|(.{3,})less", word)):
            return []
        _, found = self.vocabulary.match([bare[1] or bare[2]], 0, is_loose=True)
        tests = {
            "FLAG": "(not {})",
            "VALUE": "(not {})",
            "NUMBER": "({} == 0)",
            "SET": "(len({}) == 0)",
        }
        return [
            Lexeme("FLAG", tests[it.symbol].format(it.meaning), it.trait)
            for it in found
            if it.symbol in tests
        ]

    def _ending(self, place: int) -> list[Lexeme]:
        """The letters in "the name ends with er"."""
        word, before = self.words[place], " ".join(self.words[max(place - 2, 0) : place])
        is_spelt = "name" in self.words and _BEFORE_LETTERS.fullmatch(before) and len(word) <= 3
        return [Lexeme("TEXT", self.vocabulary.text(word))] if is_spelt else []

    def _runs_on(self, end: int, meaning: str) -> bool:
        """ "If it is not" means "otherwise", but not in "if it is not red"."""
        if meaning not in ("else", "ok", "banned") or self.words[end - 1] not in _OPEN_ENDS:
            return False
        after = self.words[end : end + 1]
        return bool(after) and (
            after[0] in _LEAD_INS or self.vocabulary.match(self.words, end, True)[0] > 0
        )


def tokens_of(
    sentence: str, vocabulary: Vocabulary, nouns: Collection[str] = ()
) -> Iterator[list[Token]]:
    """First with each phrase as long as can be, then loosened, and then with one phrase undone.

    The last token is an empty one, which holds the last gap. Raises `UnknownWord`.
    """
    for code, english in _CODE:
        sentence = code.sub(english, sentence)
    written = words_of(sentence)
    words = [plain(word) for word in written]
    _join_pairs(written, words)
    name_the_cards(written, words, vocabulary, {*nouns, *card_nouns([words], vocabulary)})
    first = _Sentence(vocabulary, written, words, -1)
    yield (tokens := _finished(first))
    if (loose := _loosened(tokens)) != tokens:
        yield loose
    for undone in first.phrases[:_MOST_UNDONE]:
        with suppress(UnknownWord):
            yield _finished(_Sentence(vocabulary, written, words, undone))


def _join_pairs(written: list[str], words: list[str]) -> None:
    """Writes "faster" for "more fast", and "25" for "twenty-five"."""
    for place in reversed(range(len(words) - 1)):
        one, other = words[place : place + 2]
        tens, units = (lexicon().meanings.get(word, "") for word in (one, other))
        if one == "more" and other in _COMPARATIVES:
            words[place + 1] = _COMPARATIVES[other]
        elif re.fullmatch("N=[2-9]0", tens) and re.fullmatch("N=[1-9]", units):
            words[place + 1] = tens[2] + units[2]
        else:
            continue
        del words[place], written[place]


def _loosened(tokens: list[Token]) -> list[Token]:
    """With leave to pass over what says nothing new, as "tall" in "three storeys tall"."""
    found, named = list[Token](), set[str]()
    for token in tokens:
        is_spare = bool(token.lexemes) and any(
            it.symbol in _SPARE or (it.symbol in _LABELS and it.trait in named)
            for it in token.lexemes
        )
        found.append(replace(token, marks=[]) if is_spare and token.marks is None else token)
        named |= {it.trait for it in token.lexemes}
    return found


def _finished(state: _Sentence) -> list[Token]:
    place = 0
    while place < len(state.words):
        place += state.take(place)
    tokens = state.tokens
    state.add([])
    rearrange(tokens)
    return tokens


def _is_small(meaning: str) -> bool:
    return meaning.startswith("~") and meaning.count(" ~") == meaning.count(" ")
