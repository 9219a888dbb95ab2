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
_COMMAND = re.compile(
    r"(?!(?i:on|in|at|for|with|during|under|by|before|from) )(\w+ ){1,2}(the|an?|your) .*:"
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
_RULINGS = {"ok", "banned", "N", "~must", "~only", "~can"}
"""No story may hold one of these."""
_LABELS = {"NUMBER", "CHOICE", "SET", "FLAG"}
_PARTICLES = {"up", "down", "out", "over", "one"}
_CLAUSE = {"~verb", "~you", "~its", "LOOK"}
_DEMANDS = {"~must", "~only", "~play"}


class Bare(NamedTuple):
    text: str
    traits: frozenset[str]
    """Those that the asides name. A reading that ignores one has lost a part of the rule."""
    values: frozenset[str]
    """The tests of the values that they name, which the reading must have too."""
    is_sure: bool
    """Only a reason says of itself that it is no part of the rule."""


class _Piece(NamedTuple):
    symbols: set[str]
    traits: set[str]
    values: set[str]
    is_english: bool
    is_story: bool
    """Whether it has a word that no rule uses, or tells what "the" someone does."""
    picks_cards: bool
    """Whether an unknown word stands before "card", as in "shiny cards"."""


def without_asides(sentence: str, vocabulary: Vocabulary) -> Bare | None:
    """None if the sentence has no aside."""
    text, remarks, reasons = sentence.strip(), list[_Piece](), list[_Piece]()
    while found := _OPENING.match(text):
        piece = _piece(found[1], vocabulary)
        # "On Tuesdays:" is a condition, though "Ahoy!" and "Pay the ferryman:" are none.
        is_call = found[1].endswith("!") or bool(_COMMAND.match(found[1]) and piece.is_story)
        if not (_is_remark(piece, is_call) and (is_call or piece.symbols & _CLAUSE)):
            break
        text, remarks = text[found.end() :], [*remarks, piece]
    if found := _CLOSING.search(text):
        piece = _piece(found[1], vocabulary)
        if _is_remark(piece, False) and piece.symbols & _CLAUSE:
            text, remarks = text[: found.start()], [*remarks, piece]
    for pattern in _REASONS:
        if found := pattern.search(text):
            piece = _piece(found[1], vocabulary)
            rest = text[: found.start()] + text[found.end() :]
            is_needed = "VALUE" in piece.symbols and _POINTS_BACK.search(rest)
            if piece.is_english and piece.symbols.isdisjoint(_CONDITIONS) and not is_needed:
                text, reasons = rest, [*reasons, piece]
    traits = frozenset(trait for piece in remarks + reasons for trait in piece.traits)
    values = frozenset(value for piece in remarks for value in piece.values)
    return Bare(text, traits, values, not remarks) if remarks or reasons else None


def _is_remark(piece: _Piece, is_call: bool) -> bool:
    """A call that tells a story may use words that could make a rule, as long as it makes none."""
    tokens = {symbol for symbol in piece.symbols if symbol[0] != "~"} - _LABELS
    is_idle = tokens <= _SCENERY and piece.symbols.isdisjoint(_DEMANDS)
    if is_call and piece.is_story and piece.symbols.isdisjoint(_CONDITIONS | _RULINGS):
        is_idle |= not piece.traits or tokens <= _SCENERY | {"VALUE"}
    return is_idle and piece.is_english and not piece.picks_cards


def _piece(text: str, vocabulary: Vocabulary) -> _Piece:
    words = [plain(word) for word in words_of(text)]
    symbols, traits, is_english, place = set[str](), set[str](), True, 0
    unknown, picks_cards, values = -2, False, set[str]()
    while place < len(words):
        size, meaning = lexicon().phrase(words, place)
        picks_cards |= unknown == place - 1 and words[place] in ("card", "cards", "ones")
        length, own = vocabulary.match(words, place, is_loose=not meaning)
        if length >= size and own:
            symbols |= {lexeme.symbol for lexeme in own}
            traits |= {own[0].trait}
            values |= {own[0].meaning} if own[0].symbol == "VALUE" else set()
        elif meaning and not (size == 1 and words[place] in _PARTICLES):
            symbols |= {item.split("=")[0] for item in re.split("[ |]", meaning)}
        elif words[place][0].isdigit():
            symbols.add("N")
        else:
            is_english &= any(map(look_up, stems(words[place])))
            unknown = place
        place += max(size, length, 1)
    is_story = unknown >= 0 or (words[:1] == ["the"] and "~link" in symbols)
    return _Piece(symbols, traits, values, is_english, is_story, picks_cards)
