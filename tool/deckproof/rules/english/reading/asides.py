"""Finds the flavour round a rule: a greeting, a remark that sets the scene, or a reason."""

import re
from typing import NamedTuple

from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.stems import plain, stems, words_of
from deckproof.rules.english.reading.vocabulary import Vocabulary
from deckproof.words.table import look_up

_OPENING = re.compile(r"([^.!?:;]+[.!?:]+) +(?=\w)")
_CLOSING = re.compile(r"(?<=[.!?]) +([^.!?:;]+[!?])$")
_REASONS = (
    re.compile(r"^([^.!?:;]+), so (?!that\b|on\b|long\b|do\b|does\b|is\b|are\b)"),
    re.compile(r",? because ([^.!?:;,]+)(?=[.!;]|$)"),
)
_POINTS_BACK = re.compile(r"\b(those|these|them)\b")
_CONDITIONS = {
    *("if", "iff", "only_if", "unless", "except", "provided", "once", "until", "after", "else"),
    *("followed", "first", "NTH", "previous", "position", "ask"),
}
"""A reason that holds one of these may say when the rule applies."""
_SCENERY = {
    *("stop", "ask", "and", "not", "LOOK", "REMARK", "vague", "long", "line", "name", "named"),
    *("letter", "alphabet", "number?", "thing?", "unit?", "something?", "same?", "any?", "apart"),
    *("including", "count_up", "sum", "together", "beside", "so", "cycle", "again?"),
}
"""The symbols that a remark may hold, since none makes a rule by itself."""
_LABELS = {"NUMBER", "CHOICE", "SET", "FLAG"}
_PARTICLES = {"up", "down", "out", "over", "one"}
_CLAUSE = {"~verb", "~you", "~its", "LOOK"}
_DEMANDS = {"~must", "~only", "~play"}


class Bare(NamedTuple):
    text: str
    traits: frozenset[str]
    """Those that the asides name. A reading that ignores one has lost a part of the rule."""
    is_sure: bool
    """Only a reason says of itself that it is no part of the rule."""


class _Piece(NamedTuple):
    symbols: set[str]
    traits: set[str]
    is_english: bool
    picks_cards: bool
    """Whether an unknown word stands before "card", as in "shiny cards"."""


def without_asides(sentence: str, vocabulary: Vocabulary) -> Bare | None:
    """None if the sentence has no aside."""
    text, traits, is_sure = sentence.strip(), set[str](), True
    while found := _OPENING.match(text):
        piece = _piece(found[1], vocabulary)
        # "On Tuesdays:" is a condition, though "Ahoy!" is none.
        if not (_is_remark(piece) and (found[1].endswith("!") or piece.symbols & _CLAUSE)):
            break
        text, traits, is_sure = text[found.end() :], traits | piece.traits, False
    if found := _CLOSING.search(text):
        piece = _piece(found[1], vocabulary)
        if _is_remark(piece) and piece.symbols & _CLAUSE:
            text, traits, is_sure = text[: found.start()], traits | piece.traits, False
    for pattern in _REASONS:
        if found := pattern.search(text):
            piece = _piece(found[1], vocabulary)
            rest = text[: found.start()] + text[found.end() :]
            is_needed = "VALUE" in piece.symbols and _POINTS_BACK.search(rest)
            if piece.is_english and piece.symbols.isdisjoint(_CONDITIONS) and not is_needed:
                text, traits = rest, traits | piece.traits
    return Bare(text, frozenset(traits), is_sure) if text != sentence.strip() else None


def _is_remark(piece: _Piece) -> bool:
    tokens = {symbol for symbol in piece.symbols if symbol[0] != "~"} - _LABELS
    is_idle = tokens <= _SCENERY and piece.symbols.isdisjoint(_DEMANDS)
    return is_idle and piece.is_english and not piece.picks_cards


def _piece(text: str, vocabulary: Vocabulary) -> _Piece:
    words = [plain(word) for word in words_of(text)]
    symbols, traits, is_english, place = set[str](), set[str](), True, 0
    unknown, picks_cards = -2, False
    while place < len(words):
        size, meaning = lexicon().phrase(words, place)
        picks_cards |= unknown == place - 1 and words[place] in ("card", "cards", "ones")
        length, own = vocabulary.match(words, place, is_loose=not meaning)
        if length >= size and own:
            symbols |= {lexeme.symbol for lexeme in own}
            traits |= {own[0].trait}
        elif meaning and not (size == 1 and words[place] in _PARTICLES):
            symbols |= {item.split("=")[0] for item in re.split("[ |]", meaning)}
        elif words[place][0].isdigit():
            symbols.add("N")
        else:
            is_english &= any(map(look_up, stems(words[place])))
            unknown = place
        place += max(size, length, 1)
    return _Piece(symbols, traits, is_english, picks_cards)
