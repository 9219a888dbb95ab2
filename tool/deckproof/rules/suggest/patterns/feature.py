"""Something that one card has or lacks."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

CARD = "\0"
"""No value can be mistaken for it, since `literal` escapes control characters."""


def literal(value: str) -> str:
    """A text as a predicate spells it."""
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Side:
    test: str
    """A predicate, with `CARD` for the card."""
    title: str


class Split(NamedTuple):
    """A feature and its opposite, before it is known which cards have them."""

    cost: int
    side: Side
    other_side: Side


@dataclass(frozen=True)
class Feature:
    trait: str
    cost: int
    cards: int
    others: int
    side: Side
    other_side: Side

    @property
    def opposite(self) -> "Feature":
        sides = self.other_side, self.side
        return replace(
            self, cards=self.others, others=self.cards, side=sides[0], other_side=sides[1]
        )

    @property
    def share(self) -> float:
        return self.cards.bit_count() / (self.cards | self.others).bit_count()

    @property
    def title(self) -> str:
        return self.side.title

    def test(self, card: str = "card") -> str:
        return self.side.test.replace(CARD, card)

    def is_apart_from(self, other: "Feature") -> bool:
        """Whether neither settles the other, as "hearts" settles "red"."""
        parts = (a & b for a in (self.cards, self.others) for b in (other.cards, other.others))
        return self.trait != other.trait and all(parts)


def bracketed(test: str) -> str:
    """A test as one side of a comparison."""
    return f"({test})" if " " in test else test
