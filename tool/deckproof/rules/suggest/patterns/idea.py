"""One rule that the grammar can state, and how complex it is."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from deckproof.kinds import Level
from deckproof.rules.cast import Cast
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.describe import card_text
from deckproof.rules.suggest.kinds import Kind

_MOST_BASIC, _MOST_MEDIUM = 4, 7


class Memory(IntEnum):
    """The cost of what a player must keep in mind of the line."""

    NOTHING = 0
    PREVIOUS = 2
    ONE_PLACE = 3
    WINDOW = 4
    WHOLE_LINE = 5


class Anchor(NamedTuple):
    """A card of the line that the new one is held against."""

    kind: Kind
    memory: Memory
    code: str


PREVIOUS = Anchor("previous", Memory.PREVIOUS, "prev")
TWO_BACK = Anchor("two-back", Memory.ONE_PLACE, "line[-2]")
FIRST = Anchor("first", Memory.ONE_PLACE, "first")


@dataclass(frozen=True)
class Idea:
    kind: Kind
    cost: int
    """Its `Memory`, and one for each trait, named value, operation and connective."""
    title: str
    predicate: str
    family: str = ""
    """Ideas of one family are one pattern, filled with different traits."""
    cast: Cast = field(default=Cast((), ()), compare=False, repr=False)

    @cached_property
    def text(self) -> str:
        """The sentence for its card. It is worked out only for the ideas that are shown."""
        return card_text(compile_predicate(self.predicate, self.cast), self.cast)

    @property
    def id(self) -> str:
        return "-".join(re.findall(r"[^\W_]+", self.title.lower()))

    @property
    def level(self) -> Level:
        if self.cost <= _MOST_BASIC:
            return "basic"
        return "medium" if self.cost <= _MOST_MEDIUM else "hard"
