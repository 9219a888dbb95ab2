"""Each type of trait that content may declare, and how a character's value of it is read."""

from collections.abc import Callable
from typing import NamedTuple

from deckproof import limits
from deckproof.content.model import Trait, TraitType, TraitValue
from deckproof.content.schema_errors import bad_field, wrong_type
from deckproof.engine.text import caseless
from deckproof.findings import Finding
from deckproof.sources.node import Node
from deckproof.sources.scalars import as_flag, as_integer
from deckproof.wording import did_you_mean, quoted


class BadValue(Exception):
    def __init__(self, *findings: Finding) -> None:
        self.findings = findings


def _choice(trait: Trait, node: Node) -> str:
    if not isinstance(node.value, str):
        raise BadValue(wrong_type(quoted(trait.id), "string", node))
    if (value := trait.spellings.get(caseless(node.text))) is None:
        message = f"{quoted(node.text)} is not a value of {quoted(trait.id)}"
        raise BadValue(bad_field(message, did_you_mean(node.text, trait.values), node.place))
    return value


def _number(trait: Trait, node: Node) -> int:
    value = as_integer(node.text) if isinstance(node.value, str) else None
    if value is None:
        raise BadValue(wrong_type(quoted(trait.id), "integer", node))
    low = -limits.NUMBER if trait.minimum is None else trait.minimum
    high = limits.NUMBER if trait.maximum is None else trait.maximum
    if not low <= value <= high:
        message = f"{quoted(trait.id)} runs from {low} to {high}, so it cannot be {quoted(value)}"
        raise BadValue(bad_field(message, "change it, or the trait's `min` and `max`", node.place))
    return value


def _flag(trait: Trait, node: Node) -> bool:
    value = as_flag(node.text) if isinstance(node.value, str) else None
    if value is None:
        raise BadValue(wrong_type(quoted(trait.id), "boolean", node))
    return value


def _set(trait: Trait, node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str | dict):
        raise BadValue(wrong_type(quoted(trait.id), "array", node))
    held: set[str] = set()
    faults: list[Finding] = []
    for item in node.items:
        try:
            held.add(_choice(trait, item))
        except BadValue as bad:
            faults += bad.findings
        if len(faults) > limits.CONTENT_FAULTS:
            break
    if faults:
        raise BadValue(*faults)
    return tuple(filter(held.__contains__, trait.values))


class DeclaredType(NamedTuple):
    base: TraitType
    """The type of the values that it reads, which is all that later stages know of it."""
    about: str
    """For an editor's help."""
    keys: tuple[str, ...]
    """The keys that only some types of trait take."""
    value: Callable[[Trait, Node], TraitValue]
    art_key: Callable[[Trait, Node], TraitValue]


TRAIT_TYPES = {
    "choice": DeclaredType("choice", "one of `values`", ("values",), _choice, _choice),
    "number": DeclaredType("number", "a whole number", ("min", "max"), _number, _number),
    "flag": DeclaredType("flag", "yes or no", (), _flag, _flag),
    "set": DeclaredType("set", "any of `values`, or none", ("values",), _set, _choice),
}
