"""Immutable data that remembers where it was written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

from deckproof.findings import Place


class Span(Protocol):
    """How a value stands in its file. Each kind of source has its own."""

    @property
    def whole(self) -> Place:
        """All that an edit of the value replaces."""

    def part(self, text: str, start: int, end: int) -> Place | None:
        """Where `text[start:end]` stands, if `text` is the value."""


class Node(NamedTuple):
    """A scalar is text until the schema makes it a number or a flag, and None if left empty."""

    value: str | int | float | bool | tuple[Node, ...] | Mapping[str, Node] | None
    place: Place
    """Where a finding about the value points."""
    key_place: Place | None = None
    rejected: bool = False
    """A finding has been made about this value, so later stages say no more of it."""
    span: Span | None = None

    @property
    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value.strip()
        return str(self.value) if isinstance(self.value, int | float) else ""

    @property
    def fields(self) -> Mapping[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> tuple[Node, ...]:
        """A list's items. Any other value stands for a list of one."""
        if isinstance(self.value, tuple):
            return self.value
        return () if self.value is None else (self,)

    def get(self, key: str) -> Node:
        """The value of a key, or an empty node in its mapping's place."""
        return self.fields.get(key) or Node(None, self.place)

    def holding(self, value: Value) -> Node:
        """Another value in the same place."""
        return Node(value, self.place, self.key_place, self.rejected, self.span)

    def with_field(self, key: str, value: Value) -> Node:
        """A copy in which a key that is there has another value."""
        if key not in self.fields:
            return self
        return self.holding({**self.fields, key: self.fields[key].holding(value)})

    def place_of(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands, or the whole value if that cannot be told."""
        return (self.span and self.span.part(self.text, start, end)) or self.place

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, tuple):
            return [node.plain() for node in self.value]
        return self.value


Value = str | int | float | bool | tuple[Node, ...] | Mapping[str, Node] | None


class Places(Mapping[str, Place]):
    """The place of a value and of all inside it, by dotted path. Few are ever looked up."""

    def __init__(self, node: Node, whole: Place | None = None) -> None:
        self._node = node
        self._whole = whole or node.place

    def node(self, path: str) -> Node:
        node = self._node
        while path and path not in (children := _children(node)):
            step, _, path = path.partition(".")
            node = children[step]
        return children[path] if path else node

    def __getitem__(self, path: str) -> Place:
        return self.node(path).place if path else self._whole

    def __iter__(self) -> Iterator[str]:
        yield ""
        for key, child in _children(self._node).items():
            yield from (f"{key}.{path}" if path else key for path in Places(child))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _children(node: Node) -> Mapping[str, Node]:
    if isinstance(node.value, tuple):
        return {str(index): item for index, item in enumerate(node.value)}
    return node.fields
