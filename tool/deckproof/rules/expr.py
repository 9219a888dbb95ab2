"""A predicate as a typed tree that remembers where each part was written, or else its refusal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from deckproof import limits
from deckproof.content.model import Trait
from deckproof.engine.logic import Tree
from deckproof.engine.values import text_json
from deckproof.failure import HintedError

Span = tuple[int, int]
"""Offsets into the predicate's text."""
OPEN_END = limits.NUMBER
"""A slice's missing end stands as a place past any sequence."""


@dataclass(frozen=True)
class Type:
    kind: Literal["flag", "number", "text", "card", "list", "set"]
    item: Type | None = None
    """None for an empty list, which suits any type."""
    trait: Trait | None = field(default=None, compare=False)
    """For a text that is one of a trait's values."""

    @property
    def holds_cards(self) -> bool:
        return self.kind == "card" or bool(self.item and self.item.holds_cards)

    def __str__(self) -> str:
        if self.item:
            return f"a {self.kind} of {self.item.kind}s"
        if self.trait:
            return f"a value of `{self.trait.id}`"
        return {"flag": "true or false", "card": "a whole card"}.get(self.kind, f"a {self.kind}")


FLAG, NUMBER, TEXT, A_CARD = Type("flag"), Type("number"), Type("text"), Type("card")


class Form(NamedTuple):
    """A shorthand as it was written, for those who put the longer tree into words."""

    name: Literal["gcd", "index", "range", "set"]
    parts: tuple[Expr, ...]


class Expr:
    """A node of the logic tree. Nodes that differ only in where they were written are equal.

    A variable's one argument is the sequence that it runs over, which the logic tree leaves out.
    """

    __slots__ = ("_hash", "_key", "args", "form", "op", "size", "sources", "span", "type", "value")

    def __init__(
        self,
        op: str,
        type: Type,
        *args: Expr,
        value: Any = None,
        span: Span | None = None,
        form: Form | None = None,
    ) -> None:
        self.form = form
        self.op, self.type, self.args, self.value, self.span = op, type, args, value, span
        self._key = (op, repr(text_json(value) if op == "text" else value), args)
        self._hash = hash(self._key)
        self.size: int = 1 + sum(part.size for part in self.parts)
        self.sources: frozenset[Expr] = self._sources()
        """What the value depends on: `card`, a fixed place of the line, `line`, or a variable."""

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expr) and self._hash == other._hash and self._key == other._key

    @property
    def parts(self) -> tuple[Expr, ...]:
        return () if self.op == "var" else self.args

    @property
    def line_place(self) -> int | None:
        """`n`, if this is `line[n]` for a constant `n`."""
        if self.op == "index" and self.args[0].op == "line" and self.args[1].op == "const":
            return int(self.args[1].value)
        return None

    @property
    def only_card(self) -> Expr | None:
        """The one card that decides this value, if one does."""
        if len(self.sources) != 1 or self.type.holds_cards:
            return None
        (source,) = self.sources
        return source if source.type.kind == "card" else None

    def _sources(self) -> frozenset[Expr]:
        if self.op in ("card", "line", "var") or self.line_place is not None:
            return frozenset([self])
        sources = frozenset[Expr]().union(*(arg.sources for arg in self.args))
        if self.op == "each":
            return frozenset(s for s in sources if s.op != "var" or s.value != self.value)
        return sources

    def at(self, span: Span | None) -> Expr:
        """A copy, written elsewhere. Nothing else changes, so nothing is worked out again."""
        copy = object.__new__(Expr)
        copy.op, copy.type, copy.args, copy.value = self.op, self.type, self.args, self.value
        copy._key, copy._hash, copy.size = self._key, self._hash, self.size
        copy.sources, copy.form, copy.span = self.sources, self.form, span
        return copy

    def having(self, *args: Expr) -> Expr:
        form = self.form if args == self.args else None
        return Expr(self.op, self.type, *args, value=self.value, span=self.span, form=form)

    def walk(self) -> Iterator[Expr]:
        """Every node, each after its parts."""
        for part in self.parts:
            yield from part.walk()
        yield self

    def rewritten(self, change: Callable[[Expr], Expr | None]) -> Expr:
        """A copy with the outermost nodes for which `change` gives another replaced by it."""
        if (changed := change(self)) is not None:
            return changed
        parts = [part.rewritten(change) for part in self.parts]
        if self.op == "each" and parts[0] != self.args[0]:
            rebound = {variable(self.value, self.args[0]): variable(self.value, parts[0])}
            parts[1:] = [body.rewritten(rebound.get) for body in parts[1:]]
        return self.having(*parts) if parts else self

    def logic(self) -> Tree:
        tree: dict[str, Any] = {"op": self.op}
        if self.value is not None:
            tree["value"] = text_json(self.value) if self.op == "text" else self.value
        if self.parts:
            tree["args"] = [part.logic() for part in self.parts]
        return tree


def constant(value: int) -> Expr:
    return Expr("const", FLAG if isinstance(value, bool) else NUMBER, value=value)


def variable(name: str, sequence: Expr) -> Expr:
    """A text's items are texts."""
    return Expr("var", sequence.type.item or TEXT, sequence, value=name)


def joined_parts(sequence: Expr) -> tuple[Expr, ...]:
    """The lists that `+` has joined, or else the sequence alone."""
    is_joined = sequence.op == "flatten" and sequence.args[0].op == "list"
    return sequence.args[0].args if is_joined else (sequence,)


CARD = Expr("card", A_CARD)
LINE = Expr("line", Type("list", A_CARD))
LATER_PLACES = Form("range", (constant(1), Expr("len", NUMBER, LINE), constant(1)))
"""What a generator over the line's neighbours runs over: the place of each later card."""


class PredicateError(HintedError):
    """`rewrite` is text to put in place of `span`, where the author can have meant nothing else."""

    def __init__(
        self, message: str, hint: str = "", span: Span | None = None, rewrite: str | None = None
    ) -> None:
        super().__init__(message, hint)
        self.span = span
        self.rewrite = rewrite
        self.whole_rewrite: str | None = None
        """Text to put in place of the whole predicate, where many parts must change at once."""
        self.corrected: str | None = None
        """The whole predicate after every rewrite."""


class LostTrait(Exception):
    """The predicate reads a trait whose own fault is reported, so there is no more to say."""
