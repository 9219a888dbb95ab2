"""The ways in which one trait of a card can stand to the same trait of another."""

from collections.abc import Iterator
from dataclasses import dataclass

from deckproof.content.model import Trait
from deckproof.rules.english.inflection import Noun, counted, in_quotes

RELATION_COST = 2
"""A trait and a comparison."""


@dataclass(frozen=True)
class Relation:
    trait: str
    sign: str
    template: str
    """A predicate, with `{}` for the other card."""
    title: str
    what: str
    link: str
    """With `what`: "the same colour" and "as"."""
    noun: str
    """What is compared: "colour". A set has none."""

    def test(self, other: str) -> str:
        return self.template.format(other)

    def tail(self, other: str) -> str:
        return f"with {self.what} {self.link} {other}"


def relations(trait: Trait) -> Iterator[Relation]:
    """A flag has none: its two values read better named, as features."""
    noun, heading = Noun.of_trait(trait), in_quotes(trait.label)
    ours, theirs = f"card.{trait.id}", f"{{}}.{trait.id}"

    def relation(sign: str, title: str, what: str, link: str, template: str = "") -> Relation:
        template = template or f"{ours} {sign} {theirs}"
        compared = {"choice": noun.words, "number": noun.measure}.get(trait.type, "")
        return Relation(trait.id, sign, template, f"{title} {trait.id}", what, link, compared)

    if trait.type == "choice":
        yield relation("==", "same", f"the same {noun.words}", "as")
        yield relation("!=", "different", noun.qualified("different"), "from")
    elif trait.type == "number":
        yield relation("==", "same", f"the same {noun.measure}", "as")
        yield relation("!=", "different", f"a different {noun.measure}", "from")
        if noun.is_plural:
            yield relation(">", "more", f"more {noun.words}", "than")
            yield relation("<", "fewer", f"fewer {noun.words}", "than")
            yield relation(">=", "no fewer", f"at least as many {noun.words}", "as")
            yield relation("<=", "no more", f"no more {noun.words}", "than")
        else:
            yield relation(">", "higher", noun.qualified("higher"), "than")
            yield relation("<", "lower", noun.qualified("lower"), "than")
            yield relation(">=", "no lower", f"{counted(trait.label)} no lower", "than")
            yield relation("<=", "no higher", f"{counted(trait.label)} no higher", "than")
    elif trait.type == "set":
        shared = f"any(x in {theirs} for x in {ours})"
        some, none = f"something under {heading}", f"nothing under {heading}"
        if noun.is_plural:
            some, none = f"at least one {noun.singular}", f"no {noun.words}"
        yield relation("==", "shared", f"{some} in common", "with", shared)
        yield relation("!=", "unshared", f"{none} in common", "with", f"not {shared}")
