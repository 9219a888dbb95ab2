"""The faults that a clue has whatever its word: symbols, acronyms, names and unknown words."""

import re
import unicodedata
from collections.abc import Iterator

from deckproof.engine.text import unaccented
from deckproof.wording import quoted
from deckproof.words.affixes import inflected_from
from deckproof.words.rulings import Reason, ReasonCode, Verdict
from deckproof.words.spelling import words_in
from deckproof.words.table import Kind, look_up

# Unicode files these under punctuation, but each stands for a word.
_SIGNS = frozenset("#%&*@§¶†‡‰")
_APOSTROPHES = frozenset("`´")
_EMOTICON = re.compile(r"[:;]-?[()DP](?!\w)|-+>|<-+")
_DOTTED_LETTERS = re.compile(r"(?<!\w)[^\W\d_](?:\.[^\W\d_](?!\w))+\.?")
_ABOUT_THE_CARD = re.compile(
    r"\b(rhym(es?|ing) with|sounds like|(starts|begins|ends) with|anagram of"
    r"|\w+ (letters|syllables)$|holder (number )?(\d|one|two|three|four|five|six))\b"
)
_LONGEST_SET_PHRASE = 5
_LONGEST_ACRONYM = 4

_SENTENCES: dict[tuple[ReasonCode, Verdict], str] = {
    ("symbol", "forbidden"): "is a symbol, not a word",
    ("number", "doubtful"): "is written in figures, which may count as a symbol",
    ("acronym", "forbidden"): "is an acronym or an abbreviation",
    ("acronym", "doubtful"): "may be an acronym or an abbreviation",
    ("proper-noun", "forbidden"): "is a proper noun",
    ("proper-noun", "doubtful"): "may be meant as a proper noun",
    ("unknown-word", "doubtful"): "is not everyday English, so it may be a translation or a name",
    ("not-meaning", "doubtful"): "seems to point at sound, spelling or a holder, not at meaning",
}


def faults_in_any_language(clue: str) -> Iterator[Reason]:
    words = words_in(clue)
    if not clue.strip():
        yield Reason("blank", "forbidden", "the clue is blank")
    elif symbol := _symbol_in(clue) or ("" if words else clue):
        yield _reason("symbol", "forbidden", symbol)
    if dotted := _DOTTED_LETTERS.search(clue):
        yield _reason("acronym", "forbidden", dotted[0])
    for word in words:
        if re.fullmatch(r"\d+(st|nd|rd|th|'?s)?", word):
            yield _reason("number", "doubtful", word)
        elif word.isascii() and any(map(str.isdigit, word)):
            yield _reason("symbol", "forbidden", word)


def faults_without_a_dictionary(clue: str) -> Iterator[Reason]:
    for word in words_in(clue):
        # A clue all in capitals is no sign of an acronym, unless it cannot be said.
        stands_out = not clue.isupper() or not re.search("[AEIOUY]", word)
        in_capitals = word.isascii() and word.isalpha() and word.isupper()
        if in_capitals and stands_out and 1 < len(word) <= _LONGEST_ACRONYM:
            yield _reason("acronym", "doubtful", word)


def faults_in_english(clue: str) -> Iterator[Reason]:
    words = words_in(clue)
    if about := _ABOUT_THE_CARD.search(" ".join(words).lower()):
        yield _reason("not-meaning", "doubtful", about[0])
    if len(words) == 1 and len(words[0]) == 1 and words[0].isascii() and words[0].isalpha():
        yield _reason("symbol", "forbidden", words[0])
        return
    terms = list(_terms(words_in(_DOTTED_LETTERS.sub(" ", clue))))
    for (term, kind), (following, _) in zip(terms, [*terms[1:], ("", None)], strict=False):
        if kind is Kind.FIRST_NAME and term.istitle() and following.istitle():
            yield _reason("proper-noun", "doubtful", f"{term} {following}")
        elif not any(map(str.isdigit, term)) and (fault := _fault_of(term, kind)):
            yield _reason(*fault, term)


def _symbol_in(clue: str) -> str:
    for char in clue:
        if char in _SIGNS or (unicodedata.category(char)[0] == "S" and char not in _APOSTROPHES):
            return char
    emoticon = _EMOTICON.search(clue)
    return emoticon[0] if emoticon else ""


def _terms(words: list[str]) -> Iterator[tuple[str, Kind | None]]:
    """The words, but with each listed phrase, such as `Big Ben` or `T-shirt`, kept whole."""
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + _LONGEST_SET_PHRASE), start, -1):
            term = " ".join(words[start:end])
            if (kind := _kind_of(unaccented(term))) is not None:
                break
        yield term, kind
        start = end


def _kind_of(headword: str) -> Kind | None:
    """The table lists no possessives, and the plurals of single words only."""
    plural_of = [stem for stem, end in inflected_from(headword) if end in ("s", "es")]
    if entry := look_up(headword) or look_up(headword.removesuffix("'s")):
        return entry.kind
    for entry in map(look_up, plural_of if " " in headword else ()):
        if entry:
            return entry.kind
    return None


def _fault_of(term: str, kind: Kind | None) -> tuple[ReasonCode, Verdict] | None:
    capitalised = not term.islower()
    if len(term) == 1 and term.isascii():
        return None if term in "aAI" else ("symbol", "forbidden")
    match kind:
        case Kind.ACRONYM:
            return "acronym", "forbidden"
        case Kind.ABBREVIATION:
            return "acronym", "doubtful"
        case Kind.ALSO_ACRONYM if term.isupper():
            return "acronym", "doubtful"
        case Kind.NAME:
            return "proper-noun", "forbidden"
        case Kind.MOSTLY_NAME:
            return "proper-noun", "forbidden" if capitalised else "doubtful"
        case Kind.ALSO_NAME if capitalised:
            return "proper-noun", "doubtful"
        case None if re.fullmatch("[B-DF-HJ-NP-TV-XZ]{2,6}s?", term):
            return "acronym", "forbidden"
        case None | Kind.RARE_WORD:
            return "unknown-word", "doubtful"
    return None


def _reason(code: ReasonCode, verdict: Verdict, text: str) -> Reason:
    return Reason(code, verdict, f"{quoted(text)} {_SENTENCES[code, verdict]}")
