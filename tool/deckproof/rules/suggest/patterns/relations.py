"""The ways in which one trait of a card can stand to the same trait of another."""

from collections.abc import Iterator
from dataclasses import dataclass

from deckproof.content.model import Trait
from deckproof.rules.english.inflection import Noun

RELATION_COST = 2
"""A trait and a comparison."""


@dataclass(frozen=True)
class Relation:
    trait: str
    sign: str
    template: str
    """A predicate, with `{}` for the other card."""
    title: str
    is_set: bool = False

    def test(self, other: str) -> str:
        return self.template.format(other)


def relations(trait: Trait) -> Iterator[Relation]:
    """A flag has none: its two values read better named, as features."""
    ours, theirs = f"card.{trait.id}", f"{{}}.{trait.id}"
    if trait.type == "set":
        shared = f"any(x in {theirs} for x in {ours})"
        yield Relation(trait.id, "==", shared, f"shared {trait.id}", is_set=True)
        yield Relation(trait.id, "!=", f"not {shared}", f"unshared {trait.id}", is_set=True)
        return
    titles = {"==": "same", "!=": "different"} if trait.type != "flag" else {}
    if trait.type == "number":
        more, less = ("more", "fewer") if Noun.of_trait(trait).is_plural else ("higher", "lower")
        titles |= {">": more, "<": less, ">=": f"no {less}", "<=": f"no {more}"}
    for sign, title in titles.items():
        yield Relation(trait.id, sign, f"{ours} {sign} {theirs}", f"{title} {trait.id}")
