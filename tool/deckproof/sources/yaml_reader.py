"""YAML text to located nodes, built from the parser's events so that limits bite early."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml

from deckproof import limits
from deckproof.content.draft import Draft
from deckproof.findings import Finding, Place
from deckproof.sources.node import Node
from deckproof.sources.scalars import has_accent_pile
from deckproof.sources.yaml_errors import QUOTE_IT, TOO_DEEP, explain_yaml_error, unsafe_text
from deckproof.wording import quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "merge")}
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Unreadable(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


@dataclass
class Allowance:
    """How much more the deck may hold, with every alias written out."""

    values: int = limits.YAML_VALUES
    letters: int = limits.DECK_BYTES

    @property
    def is_spent(self) -> bool:
        return self.values < 0 or self.letters < 0


def parse(file: str, text: str, allowance: Allowance, draft: Draft) -> list[Node]:
    """The file's documents. Raises Unreadable where it cannot go on."""
    if fault := unsafe_text(file, text):
        raise Unreadable(fault)
    try:
        return _Builder(file, text, allowance, draft).documents()
    except yaml.YAMLError as error:
        raise Unreadable(explain_yaml_error(file, text, error)) from error


def _refuse(message: str, hint: str, place: Place) -> Unreadable:
    return Unreadable(Finding("bad-yaml", message, hint, place))


def join(
    into: dict[str, Node], key: str, node: Node, draft: Draft, whole_section: bool = False
) -> None:
    """Add a key to a mapping. A second section is kept too, so that its own faults are found."""
    earlier = into.setdefault(key, node)
    if earlier is node:
        return
    first, second = earlier.key_place or earlier.place, node.key_place or node.place
    draft.add(
        Finding(
            "duplicate",
            f"the key {quoted(key)} is already at {first.seen_from(second)}",
            "put everything under one of the two, or remove one",
            second,
        )
    )
    if not whole_section:
        earlier.rejected = True
    elif isinstance(earlier.value, list) and isinstance(node.value, list):
        earlier.value += node.value
    elif isinstance(earlier.value, dict):
        for name, value in node.fields.items():
            earlier.value.setdefault(name, value)
    elif earlier.value is None:
        earlier.value = node.value


class _Builder:
    def __init__(self, file: str, text: str, allowance: Allowance, draft: Draft) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.allowance = allowance
        self.draft = draft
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
            return self.alias(str(event.anchor), place, depth)
        self.admit(place, depth)
        if event.tag and event.tag not in _CORE_TAGS:
            raise _refuse("YAML reads a `!` at the start of a value as a tag", QUOTE_IT, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self.sequence(depth), place)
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
            raise _refuse(*TOO_DEEP, place)

    def scalar(self, event: Any, place: Place) -> Node:
        if len(event.value) > limits.TEXT_LENGTH:
            raise _refuse(
                f"this text is longer than the limit of {limits.TEXT_LENGTH:,} letters",
                "shorten it, or look for a quote that is never closed",
                place,
            )
        text = event.value
        self.spend(text, place)
        if event.style == '"' and (escaped := _CONTROL.search(text)):
            message = f"a backslash here makes the control character U+{ord(escaped[0]):04X}"
            raise _refuse(message, "use single quotes, which keep a backslash as it is", place)
        if has_accent_pile(text):
            message = f"a letter here passes the limit of {limits.ACCENTS} accents"
            raise _refuse(message, "type the text again", place)
        return Node(unicodedata.normalize("NFC", text) if text or event.style else None, place)

    def spend(self, text: str, place: Place) -> None:
        self.allowance.letters -= len(text)
        if self.allowance.letters < 0:
            most = limits.DECK_BYTES // limits.MIB
            message = f"the deck passes the limit of {most} MiB of text, counting aliases"
            raise _refuse(message, "use fewer aliases", place)

    def sequence(self, depth: int) -> list[Node]:
        items = list(self.children(yaml.SequenceEndEvent, depth))
        for item in items:
            if item.place.end_line > item.place.line and isinstance(item.value, str):
                self.report_swallowed_items(item)
        return items

    def report_swallowed_items(self, item: Node) -> None:
        """YAML joins an item that is indented too far to the text of the one above."""
        place = item.place
        if self.lines[place.line - 1][place.column - 1] in "\"'|>":
            return
        for number, line in enumerate(self.lines[place.line : place.end_line], place.line + 1):
            if line.lstrip().startswith("- "):
                message = "this item is indented too far, so YAML joins it to the one above"
                dash = Place(self.file, number, line.index("-") + 1, number, len(line) + 1)
                self.draft.add(Finding("bad-yaml", message, "line up the dashes", dash))
                return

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
                join(fields, key.text, value, self.draft, whole_section=depth == 0)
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
        if isinstance(value, str):
            self.spend(value, alias)
        elif isinstance(value, list):
            value = [self.copy(item, alias, depth + 1) for item in value]
        elif isinstance(value, dict):
            self.spend("".join(value), alias)
            value = {key: self.copy(item, alias, depth + 1) for key, item in value.items()}
        return Node(value, node.place, node.key_place, node.rejected)
