"""YAML text to located nodes, built from the parser's events so that limits bite early."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml

from deckproof import limits
from deckproof.content.node import Node
from deckproof.content.yaml_errors import QUOTE_IT, explain_yaml_error
from deckproof.findings import Finding, Place
from deckproof.wording import quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "merge")}


class Unreadable(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


@dataclass
class Allowance:
    """How many more values the deck may hold, with every alias written out."""

    values: int = limits.YAML_VALUES


def parse(file: str, text: str, allowance: Allowance, findings: list[Finding]) -> list[Node]:
    """The file's documents. Raises Unreadable where it cannot go on."""
    builder = _Builder(file, yaml.parse(text, Loader=_LOADER), allowance, findings)
    try:
        return builder.documents()
    except yaml.YAMLError as error:
        raise Unreadable(explain_yaml_error(file, text, error)) from error


def _refuse(message: str, hint: str, place: Place) -> Unreadable:
    return Unreadable(Finding("bad-yaml", message, hint, place))


def join(into: dict[str, Node], key: str, node: Node, findings: list[Finding]) -> None:
    """Add a key to a mapping. A second list is kept too, so that its own faults are found."""
    earlier = into.setdefault(key, node)
    if earlier is node:
        return
    first, second = earlier.key_place or earlier.place, node.key_place or node.place
    findings.append(
        Finding(
            "duplicate",
            f"the key {quoted(key)} is already at {first.seen_from(second)}",
            "put everything under one of the two, or remove one",
            second,
        )
    )
    if isinstance(earlier.value, list) and isinstance(node.value, list):
        earlier.value += node.value
    elif isinstance(earlier.value, dict):
        earlier.value = node.fields | earlier.value


class _Builder:
    def __init__(
        self, file: str, events: Iterator[Any], allowance: Allowance, findings: list[Finding]
    ) -> None:
        self.file = file
        self.events = events
        self.allowance = allowance
        self.findings = findings
        self.anchors: dict[str, Node] = {}

    def documents(self) -> list[Node]:
        return [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = Place(self.file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor, place, depth)
        self.admit(place, depth)
        if event.tag and event.tag not in _CORE_TAGS:
            raise _refuse("YAML reads a `!` at the start of a value as a tag", QUOTE_IT, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self.children(yaml.SequenceEndEvent, depth)), place)
        else:
            node = Node(self.mapping(depth), place)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def admit(self, place: Place, depth: int) -> None:
        self.allowance.values -= 1
        if self.allowance.values < 0:
            raise _refuse(
                f"the deck passes the limit of {limits.YAML_VALUES:,} values, counting aliases",
                "split it into several decks, or use fewer aliases",
                place,
            )
        if depth > limits.YAML_DEPTH:
            raise _refuse(
                f"values are nested deeper than the limit of {limits.YAML_DEPTH}",
                "look for brackets that are never closed",
                place,
            )

    def scalar(self, event: Any, place: Place) -> Node:
        if len(event.value) > limits.TEXT_LENGTH:
            raise _refuse(
                f"this text is longer than the limit of {limits.TEXT_LENGTH:,} letters",
                "shorten it, or look for a quote that is never closed",
                place,
            )
        written = event.value or event.style
        return Node(unicodedata.normalize("NFC", event.value) if written else None, place)

    def children(self, closing: type, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), closing):
            yield self.node(event, depth + 1)

    def mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: list[Node] = []
        children = self.children(yaml.MappingEndEvent, depth)
        for key in children:
            value = next(children)
            if not isinstance(key.value, str):
                raise _refuse("a key must be a plain name", QUOTE_IT, key.place)
            value.key_place = key.place
            if key.value == "<<":
                merged += value.items
            else:
                join(fields, key.text, value, self.findings)
        for source in merged:
            if not isinstance(source.value, dict):
                raise _refuse("`<<` can only copy a mapping", "write `<<: *name`", source.place)
            for name, value in source.value.items():
                fields.setdefault(name, value)
        return fields

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise _refuse(
                f"{quoted('*' + name)} refers to no finished {quoted('&' + name)} above it",
                f"mark the value to copy with {quoted('&' + name)}; if this is text, {QUOTE_IT}",
                place,
            )
        return replace(self.copy(self.anchors[name], place, depth), place=place)

    def copy(self, node: Node, alias: Place, depth: int) -> Node:
        self.admit(alias, depth)
        value = node.value
        if isinstance(value, list):
            value = [self.copy(item, alias, depth + 1) for item in value]
        elif isinstance(value, dict):
            value = {key: self.copy(item, alias, depth + 1) for key, item in value.items()}
        return Node(value, node.place, node.key_place)
