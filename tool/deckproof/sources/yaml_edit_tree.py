"""YAML as it was typed, for editing: the offset of every value, with its anchors and aliases."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from deckproof.sources.yaml_reader import LOADER

Data = Any
"""Text, None, or a list or dictionary of data. New data may hold flags and numbers too."""

_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*+(?:\s|#.*)*+)*+")


@dataclass(eq=False, slots=True)
class Typed:
    """One value. `start` is before its anchor or tag, and `body` after them."""

    kind: Literal["scalar", "list", "mapping", "alias"]
    start: int
    body: int
    end: int
    style: str = ""
    """The quote, bracket, `|` or `>` that opens it."""
    data: Data = None
    """With aliases and merges written out. It is shared, so nothing may change it."""
    children: list[Typed] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""
    target: Typed | None = None
    """What an alias copies."""

    @property
    def pairs(self) -> list[tuple[Typed, Typed]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def walk(self) -> Iterator[Typed]:
        yield self
        for child in self.children:
            yield from child.walk()

    def path_at(self, offset: int) -> list[str | int] | None:
        """The keys and indexes that lead to the innermost value at an offset."""
        if not self.start <= offset <= self.end:
            return None
        if self.kind == "mapping":
            for key, value in self.pairs:
                if key.start <= offset <= value.end:
                    return [key.data, *(value.path_at(offset) or ())]
        elif self.kind == "list":
            for index, item in enumerate(self.children):
                if (inner := item.path_at(offset)) is not None:
                    return [index, *inner]
        return []


def typed_documents(text: str) -> list[Typed]:
    """Of a text that `yaml_reader.parse` accepts, and so is within the limits."""
    reader = _Reader(text)
    return [
        reader.value(next(reader.events))
        for event in reader.events
        if isinstance(event, yaml.DocumentStartEvent)
    ]


def line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.starts = text, line_starts(text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, Typed] = {}

    def offset(self, mark: Any) -> int:
        return min(self.starts[mark.line] + int(mark.column), len(self.text))

    def value(self, event: Any) -> Typed:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            target = self.anchors[str(event.anchor)]
            return Typed("alias", start, start, end, data=target.data, target=target)
        body = start
        if event.anchor or event.tag:
            match = _PROPERTIES.match(self.text, start)
            body = min(match.end(), end) if match else start
        if isinstance(event, yaml.ScalarEvent):
            style = event.style or ""
            if style in ("|", ">"):
                end = body + len(self.text[body:end].rstrip())
            data = unicodedata.normalize("NFC", event.value) if event.value or style else None
            typed = Typed("scalar", start, body, end, style, data)
        else:
            typed = self.collection(event, start, body)
        if event.anchor:
            self.anchors[event.anchor] = typed
        return typed

    def collection(self, opening: Any, start: int, body: int) -> Typed:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.value(event))
        end = self.offset(event.end_mark) if opening.flow_style else children[-1].end
        if isinstance(opening, yaml.SequenceStartEvent):
            items = [child.data for child in children]
            return Typed("list", start, body, end, "[" * bool(opening.flow_style), items, children)
        typed = Typed("mapping", start, body, end, "{" * bool(opening.flow_style), {}, children)
        merged: list[Data] = []
        for key, value in typed.pairs:
            key.data = str(key.data).strip()
            if key.data == "<<":
                merged += value.data if isinstance(value.data, list) else [value.data or {}]
            else:
                typed.data.setdefault(key.data, value.data)
        for source in (source for source in merged if isinstance(source, dict)):
            typed.data |= {key: value for key, value in source.items() if key not in typed.data}
        return typed
