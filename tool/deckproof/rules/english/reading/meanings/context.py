"""What a phrase's meaning is made with.

A meaning is predicate text with blanks. `@` is the card spoken of, `&` the card it is compared
with, `#` the number that a range tests, and `«…»` a trait that waits for its comparison.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from deckproof.content.model import Trait
from deckproof.rules.english.reading.vocabulary import Vocabulary

FUNCTIONS: dict[str, Callable[..., Any]] = {}
F = TypeVar("F", bound=Callable[..., Any])

TRAIT = re.compile(r"@\.(?:t\d+|name)")
BLANK = re.compile(r"\?[na]\d+\((.)\)")
LONGEST_RUN = 8


class Mention(NamedTuple):
    """A token that speaks of a trait."""

    place: int
    term: str
    is_number: bool
    is_label: bool


@dataclass
class Context:
    vocabulary: Vocabulary
    mentions: list[Mention]
    place: int = 0
    """The token that the phrase in hand starts at."""

    def trait(self, term: str) -> Trait | None:
        return self.vocabulary.traits.get(term)


class Statement(NamedTuple):
    kind: str
    condition: str = ""
    body: str = ""


Statements = tuple[Statement, ...]


def function(call: F) -> F:
    FUNCTIONS[call.__name__.rstrip("_")] = call
    return call


def split(test: str, joint: str) -> list[str]:
    """The parts of `(a or b)`."""
    parts, depth, start = [], 0, 1
    for found in re.finditer(rf"[()]|{joint}", test):
        if found[0] != joint:
            depth += 1 if found[0] == "(" else -1
        elif depth == 1:
            parts.append(test[start : found.start()])
            start = found.end()
    return [*parts, test[start:-1]] if parts and test[0] == "(" else [test]


@function
def own(context: Context, test: str) -> str | None:
    """A test of one card alone."""
    return None if re.search(r"&|prev|first|line|position|SAME", test) else test


@function
def blank(context: Context, kind: str) -> str:
    """A trait that goes unsaid: `n` for a number, `a` for any. `discourse` fills it."""
    return f"?{kind}{context.place}(@)"


@function
def or_blank(context: Context, term: str) -> str:
    return term or blank(context, "n")


@function
def if_one(context: Context, number: str, meaning: str) -> str | None:
    return meaning if number == "1" else None


@function
def less_one(context: Context, number: str) -> str:
    return str(int(number) - 1)
