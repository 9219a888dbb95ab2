"""YAML data that remembers where it was written."""

from __future__ import annotations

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
        return "" if self.value is None else str(self.value).strip()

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

    def places(self, path: str = "") -> dict[str, Place]:
        """The place of this value and of all inside it, by dotted path."""
        found = {path: self.place}
        if isinstance(self.value, list | dict):
            children = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
            for key, child in children:
                found |= child.places(f"{path}.{key}" if path else str(key))
        return found

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value
