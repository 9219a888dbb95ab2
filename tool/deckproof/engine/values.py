"""The values that a predicate computes with, and the operations on them. None is unknown."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from deckproof.engine.errors import DeckError

LARGEST = 2**53
MOST_ITEMS = 1_000_000


class Clusters(str):
    """A folded text in which some printed letter is not one code point."""

    letters: tuple[str, ...]


def text_of(letters: Sequence[str]) -> str:
    """A text from its JSON form: a string of one code point a letter, or a list of letters."""
    if all(len(letter) == 1 for letter in letters):
        return "".join(letters)
    text = Clusters("".join(letters))
    text.letters = tuple(letters)
    return text


def text_json(text: str) -> str | list[str]:
    return list(text.letters) if isinstance(text, Clusters) else text


def items_of(sequence: Any) -> Sequence[Any]:
    """A list's items, or a text's letters."""
    if isinstance(sequence, Clusters):
        return [text_of([letter]) for letter in sequence.letters]
    items: Sequence[Any] = sequence
    return items


def any_of(flags: Sequence[bool | None]) -> bool | None:
    return True if True in flags else None if None in flags else False


def all_of(flags: Sequence[bool | None]) -> bool | None:
    return False if False in flags else None if None in flags else True


def is_in(item: object, items: Sequence[object] | None) -> bool | None:
    if items is None or item is None:
        return False if items == () else None
    return True if item in items else None if None in items else False


def sliced(sequence: Any, start: int, stop: int, step: int) -> Any:
    if isinstance(sequence, Clusters):
        return text_of(sequence.letters[start:stop:step])
    return sequence[start:stop:step]


def _index(sequence: Any, place: int) -> Any:
    try:
        return items_of(sequence)[place]
    except IndexError:
        return None


def _bounded(function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    def compute(left: int, right: int) -> int:
        result = function(left, right)
        if not -LARGEST <= result <= LARGEST:
            raise DeckError("a rule computes a number past 2^53")
        return result

    return compute


def _flatten(lists: Sequence[Any]) -> tuple[Any, ...] | None:
    if None in lists:
        return None
    if sum(map(len, lists)) > MOST_ITEMS:
        raise DeckError(f"a rule builds a list of over {MOST_ITEMS:,} items")
    return tuple(item for items in lists for item in items)


UNARY: dict[str, Callable[[Any], Any]] = {
    "not": operator.not_,
    "neg": operator.neg,
    "abs": abs,
    "len": lambda sequence: len(items_of(sequence)),
    "all": all_of,
    "any": any_of,
    "sum": lambda items: None if None in items else sum(items),
    "min": lambda items: None if None in items else min(items, default=None),
    "max": lambda items: None if None in items else max(items, default=None),
    "last": lambda items: items[-1] if items else None,
    "flatten": _flatten,
}
"""Operations that are unknown when their argument is."""

BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "lt": operator.lt,
    "le": operator.le,
    "add": _bounded(operator.add),
    "sub": _bounded(operator.sub),
    "mul": _bounded(operator.mul),
    "div": _bounded(operator.floordiv),
    "mod": _bounded(operator.mod),
    "index": _index,
    "within": lambda part, text: part in text,
    "place": lambda item, items: items.index(item) if item in items else None,
    "same_list": lambda left, right: None if None in left + right else left == right,
    "same_set": lambda left, right: None if None in left + right else set(left) == set(right),
}
"""Operations that are unknown when either argument is."""
