"""YAML data that remembers where it was written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from deckproof.findings import Place


@dataclass(slots=True)
class Node:
    """A scalar is text until the schema makes it a number or a flag, and None if left empty."""

    value: str | int | float | bool | list[Node] | dict[str, Node] | None
    place: Place
    key_place: Place | None = None
    rejected: bool = False
    """A finding has been made about this value, so later stages say no more of it."""

    @property
    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value.strip()
        return str(self.value) if isinstance(self.value, int | float) else ""

    @property
    def fields(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[Node]:
        """A list's items. Any other value stands for a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def get(self, key: str) -> Node:
        """The value of a key, or an empty node in its mapping's place."""
        return self.fields.get(key) or Node(None, self.place)

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


class Places(Mapping[str, Place]):
    """The place of a value and of all inside it, by dotted path. Few are ever looked up."""

    def __init__(self, node: Node, whole: Place | None = None) -> None:
        self._node = node
        self._whole = whole or node.place

    def __getitem__(self, path: str) -> Place:
        if not path:
            return self._whole
        node = self._node
        while path not in (children := _children(node)):
            step, _, path = path.partition(".")
            node = children[step]
        return children[path].place

    def __iter__(self) -> Iterator[str]:
        yield ""
        for key, child in _children(self._node).items():
            yield from (f"{key}.{path}" if path else key for path in Places(child))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _children(node: Node) -> dict[str, Node]:
    if isinstance(node.value, list):
        return {str(index): item for index, item in enumerate(node.value)}
    return node.fields
