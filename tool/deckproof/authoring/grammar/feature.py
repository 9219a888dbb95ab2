"""Something that one card has or lacks, in a predicate and in words."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckproof.authoring.grammar.english import plural_tail, with_article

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
    tail: str
    """What follows "a card": it starts with "with", "that" or "whose"."""
    adjective: str = ""
    """What may stand before "card" in place of the tail."""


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

    @property
    def a_card(self) -> str:
        if self.side.adjective:
            return with_article(f"{self.side.adjective} card")
        return f"a card {self.side.tail}"

    @property
    def one(self) -> str:
        """`a_card`, for a sentence that has said "card" already."""
        return self.a_card if self.side.adjective else f"one {self.side.tail}"

    @property
    def cards_words(self) -> str:
        """`a_card` in the plural."""
        if self.side.adjective:
            return f"{self.side.adjective} cards"
        return f"cards {plural_tail(self.side.tail)}"

    def said_of(self, card: str) -> str:
        """ "the first card has a hat"."""
        if self.side.adjective:
            return f"{card} is {self.a_card}"
        link, _, rest = self.side.tail.partition(" ")
        return {"with": f"{card} has {rest}", "that": f"{card} {rest}"}.get(
            link, f"{card}'s {rest}"
        )

    def narrowed(self, tail: str) -> str:
        """`a_card`, of which a second tail is true too."""
        if self.side.adjective:
            return f"{self.a_card} {tail}"
        return f"a card {both(self.side.tail, tail)}"

    def test(self, card: str = "card") -> str:
        return self.side.test.replace(CARD, card)

    def is_apart_from(self, other: "Feature") -> bool:
        """Whether neither settles the other, as "hearts" settles "red"."""
        parts = (a & b for a in (self.cards, self.others) for b in (other.cards, other.others))
        return self.trait != other.trait and all(parts)


def both(tail: str, other: str) -> str:
    """Two tails as one. "No" comes last, so that it cannot seem to cover both."""
    first, second = sorted((tail, other), key=lambda t: (not t.startswith("with "), " no " in t))
    if first.startswith("with ") and second.startswith("with "):
        return f"{first} and {second.removeprefix('with ')}"
    if first.startswith("with "):
        return f"{second} and that has {first.removeprefix('with ')}"
    return f"{first} and {second}"
