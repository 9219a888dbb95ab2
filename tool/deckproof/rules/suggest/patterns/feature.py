"""Something that one card has or lacks, in a predicate and in words."""

import json
import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckproof.rules.english.inflection import plural_tail, with_article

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
        """For "If …": "the first card has a hat", or "the rank of the first card is 7"."""
        link, _, rest = self.side.tail.partition(" ")
        if link != "whose":
            return f"{card} has {rest}" if link == "with" else f"{card} {rest}"
        owned = re.match(r"(“.*?”|.+?) ((is|are|includes?|does|do) .*)", rest)
        if owned and not self.side.adjective:
            return f"the {owned[1]} of {card} {owned[2]}"
        return f"{card} is {self.a_card}"

    def narrowed(self, tail: str) -> str:
        """`a_card`, of which a second tail is true too."""
        if self.side.adjective:
            return f"{self.a_card} {tail}"
        return f"a card {_both(self.side.tail, tail)}"

    def test(self, card: str = "card") -> str:
        return self.side.test.replace(CARD, card)

    def is_apart_from(self, other: "Feature") -> bool:
        """Whether neither settles the other, as "hearts" settles "red"."""
        parts = (a & b for a in (self.cards, self.others) for b in (other.cards, other.others))
        return self.trait != other.trait and all(parts)


def _both(first: str, second: str) -> str:
    """Two tails as one, such that no "no" or number in the first can seem to cover the second."""
    thing = second.removeprefix("with ")
    if thing == second or not first.startswith("with "):
        ours, theirs = sorted((first, second), key=lambda tail: tail.startswith("with "))
        return f"{ours} and {re.sub('^with ', 'that has ', theirs)}"
    is_clear = re.match(r"(an?|the|no|exactly|at|\d+) ", thing) or re.fullmatch(
        r"with (an? )?\w+", first
    )
    return f"{first} and {thing if is_clear else second}"


def bracketed(test: str) -> str:
    """A test as one side of a comparison."""
    return f"({test})" if " " in test else test
