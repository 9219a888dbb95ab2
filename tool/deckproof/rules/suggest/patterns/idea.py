"""One rule that the grammar can state, and how complex it is."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from deckproof.kinds import Level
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
    words: str

    def told(self, text: str) -> str:
        return from_third_card(text) if self.kind == "two-back" else text


def from_third_card(text: str) -> str:
    """A rule that reads two cards back accepts any second card, so its sentence must say so."""
    return f"From the third card on, {text[0].lower()}{text[1:]}"


PREVIOUS = Anchor("previous", Memory.PREVIOUS, "prev", "the previous card")
TWO_BACK = Anchor("two-back", Memory.ONE_PLACE, "line[-2]", "the card two back")
FIRST = Anchor("first", Memory.ONE_PLACE, "first", "the first card")


@dataclass(frozen=True)
class Idea:
    kind: Kind
    cost: int
    """Its `Memory`, and one for each trait, named value, operation and connective."""
    title: str
    text: str
    predicate: str
    family: str = ""
    """Ideas of one family are one pattern, filled with different traits."""

    @property
    def id(self) -> str:
        return "-".join(re.findall(r"[^\W_]+", self.title.lower()))

    @property
    def level(self) -> Level:
        if self.cost <= _MOST_BASIC:
            return "basic"
        return "medium" if self.cost <= _MOST_MEDIUM else "hard"
