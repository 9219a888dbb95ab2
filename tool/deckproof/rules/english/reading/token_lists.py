"""A token, and the changes to a list of them that spare the grammar many rules."""

from dataclasses import dataclass

from deckproof.rules.english.reading.vocabulary import Lexeme

_IDLE = {"break", "comma", "filler", "colon", "be", "verb", "it", "you"}
_EARLIER = {"previous", "first", "last", "before", "earlier", "penultimate", "after", "neighbour"}


@dataclass
class Token:
    lexemes: list[Lexeme]
    gap: set[str]
    """The marks of the small words before it."""
    marks: list[str] | None = None
    """Its own marks, if it may be taken for a small word."""


def rearrange(tokens: list[Token]) -> None:
    _that_card_itself(tokens)
    _bounds_first(tokens)
    _join_lists(tokens, "N", "Ns", 5)
    _join_lists(tokens, "LETTER", "Letters", 3)
    # A full stop with nothing on one side of it says nothing.
    for place in reversed(range(len(tokens) - 1)):
        stop, after = tokens[place : place + 2]
        if not _is_stop(stop):
            continue
        if (_is_stop(after) or not after.lexemes) and after.gap <= _IDLE:
            after.gap = tokens.pop(place).gap
        elif not place and stop.gap <= _IDLE:
            del tokens[0]


def _that_card_itself(tokens: list[Token]) -> None:
    """Where no earlier card is spoken of, "that card" is the new one."""
    symbols = [{it.symbol for it in token.lexemes} for token in tokens]
    if not any(_EARLIER & each for each in symbols):
        for place in reversed([n for n, each in enumerate(symbols) if "that_one" in each]):
            tokens[place + 1].gap |= tokens[place].gap | {"it", "break"}
            del tokens[place]


def _bounds_first(tokens: list[Token]) -> None:
    """Writes "5 or more stars" for "5 stars or more", and "at most 5 stars" for "5 stars max"."""

    def holds(place: int, *symbols: str) -> bool:
        return place < len(tokens) and any(it.symbol in symbols for it in tokens[place].lexemes)

    def ends(place: int) -> bool:
        return not tokens[place].lexemes or holds(place, "stop", "close", "sum", "but")

    for at in range(len(tokens) - 3):
        if not (holds(at, "N") and holds(at + 1, "NUMBER", "SET") and not tokens[at + 1].gap):
            continue
        number, unit, after = tokens[at : at + 3]
        if holds(at + 2, "or") and holds(at + 3, "more", "less") and ends(at + 4):
            tokens[at + 1 : at + 4] = after, tokens[at + 3], unit
        elif holds(at + 2, "at_most", "at_least") and ends(at + 3):
            after.gap, number.gap = number.gap, set()
            tokens[at : at + 3] = after, number, unit


def _join_lists(tokens: list[Token], symbol: str, whole: str, shortest: int) -> None:
    """A long list of numbers or letters becomes one token: there are many ways to cut it up."""

    def is_item(token: Token) -> bool:
        return bool(token.lexemes) and token.lexemes[0].symbol == symbol

    for start in range(len(tokens)):
        end = start
        while (
            end < len(tokens) and is_item(tokens[end]) and (end == start or _is_listed(tokens[end]))
        ):
            end += 1
        items = tokens[start:end]
        is_open = len(items) > 1 and tokens[end].lexemes in ([Lexeme("or")], [Lexeme("and")])
        if is_open and is_item(tokens[end + 1]):
            items, end = [*items, tokens[end + 1]], end + 2
        if len(items) >= shortest:
            meaning = ", ".join(token.lexemes[0].meaning for token in items)
            tokens[start:end] = [Token([Lexeme(whole, meaning)], items[0].gap)]


def _is_listed(token: Token) -> bool:
    return "comma" in token.gap and token.gap <= {"comma", "break", "a"}


def _is_stop(token: Token) -> bool:
    return token.lexemes[:1] == [Lexeme("stop")]
