"""YAML text to located nodes, built from the parser's events so that limits bite early."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from deckproof import limits
from deckproof.findings import Finding, Place
from deckproof.sources.node import Node
from deckproof.sources.scalars import has_accent_pile
from deckproof.sources.yaml_errors import QUOTE_IT, TOO_DEEP, explain_yaml_error, unsafe_text
from deckproof.sources.yaml_indents import may_be_an_indent, wrong_indent
from deckproof.sources.yaml_span import YamlSpan
from deckproof.wording import quoted

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "merge")}
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


Report = Callable[[Finding], None]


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


def parse(
    file: str,
    text: str,
    allowance: Allowance,
    report: Report,
    count_faults: Callable[[Node], int] = lambda _: 0,
) -> list[Node]:
    """The file's documents. Raises Unreadable where it cannot go on.

    `count_faults` holds a document against the schemas, which helps to find a wrong indent.
    """
    if fault := unsafe_text(file, text):
        raise Unreadable(fault)

    def faults_in(other: str) -> float:
        found: list[Finding] = []
        try:
            documents = _Builder(file, other, Allowance(), found.append).documents()
        except (yaml.YAMLError, Unreadable):
            return math.inf
        return len(found) + sum(map(count_faults, documents))

    found: list[Finding] = []
    try:
        documents = _Builder(file, text, allowance, found.append).documents()
    except yaml.YAMLError as error:
        fault = explain_yaml_error(file, text, error)
        if may_be_an_indent(error):
            fault = wrong_indent(file, text, faults_in, fault.place.line) or fault
        raise Unreadable(fault) from error
    if fault := wrong_indent(file, text, faults_in):
        raise Unreadable(fault)
    for finding in found:
        report(finding)
    return documents


def _refuse(message: str, hint: str, place: Place) -> Unreadable:
    return Unreadable(Finding("bad-yaml", message, hint, place))


def join(
    into: dict[str, Node], key: str, node: Node, report: Report, whole_section: bool = False
) -> None:
    """Add a key to a mapping. A second section is kept too, so that its own faults are found."""
    if (earlier := into.setdefault(key, node)) is node:
        return
    first, second = earlier.key_place or earlier.place, node.key_place or node.place
    message = f"the key {quoted(key)} is already at {first.seen_from(second)}"
    hint = "put everything under one of the two, or remove one"
    report(Finding("duplicate", message, hint, second))
    if not whole_section:
        into[key] = earlier._replace(rejected=True)
    elif isinstance(earlier.value, tuple) and isinstance(node.value, tuple):
        into[key] = earlier.holding(earlier.value + node.value)
    elif isinstance(earlier.value, dict):
        into[key] = earlier.holding({**earlier.value, **node.fields, **earlier.value})
    elif earlier.value is None:
        into[key] = earlier.holding(node.value)


class _Builder:
    def __init__(self, file: str, text: str, allowance: Allowance, report: Report) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.allowance = allowance
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.end = (1, 1)
        """The line and column just past the last value that was read."""

    def documents(self) -> list[Node]:
        return [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = Place(self.file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
        self.end = place.end_line, place.end_column
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        self.admit(place, depth)
        if event.tag and event.tag not in _CORE_TAGS:
            raise _refuse("YAML reads a `!` at the start of a value as a tag", QUOTE_IT, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self.sequence(depth) if is_list else self.mapping(depth)
            whole = Place(self.file, place.line, place.column, *self.end)
            style = ("[" if is_list else "{") if event.flow_style else ""
            node = Node(value, place, span=YamlSpan(whole, style, self.lines))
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
        value = unicodedata.normalize("NFC", text) if text or event.style else None
        span = YamlSpan(place, event.style or "", self.lines)
        if event.style in ("|", ">"):
            place = span.part(text, 0, len(text)) or place
        return Node(value, place, span=span)

    def spend(self, text: str, place: Place) -> None:
        self.allowance.letters -= len(text)
        if self.allowance.letters < 0:
            most = limits.DECK_BYTES // limits.MIB
            message = f"the deck passes the limit of {most} MiB of text, counting aliases"
            raise _refuse(message, "use fewer aliases", place)

    def sequence(self, depth: int) -> tuple[Node, ...]:
        items = tuple(self.children(yaml.SequenceEndEvent, depth))
        for item in items:
            if item.place.end_line > item.place.line and isinstance(item.value, str):
                self.report_swallowed_items(item)
        return items

    def report_swallowed_items(self, item: Node) -> None:
        """YAML joins an item that is indented too far to the text of the one above."""
        place = item.place
        if isinstance(item.span, YamlSpan) and item.span.style:
            return
        for number, line in enumerate(self.lines[place.line : place.end_line], place.line + 1):
            if line.lstrip().startswith("- "):
                message = "this item is indented too far, so YAML joins it to the one above"
                dash = Place(self.file, number, line.index("-") + 1, number, len(line) + 1)
                self.report(Finding("bad-yaml", message, "line up the dashes", dash))
                return

    def children(self, closing: Any, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), closing):
            yield self.node(event, depth + 1)
        if (end := event.end_mark).index > event.start_mark.index:  # A closing bracket.
            self.end = end.line + 1, end.column + 1

    def mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: list[Node] = []
        children = self.children(yaml.MappingEndEvent, depth)
        for key in children:
            value = next(children)
            if not isinstance(key.value, str):
                raise _refuse("a key must be a plain name", QUOTE_IT, key.place)
            value = Node(value.value, value.place, key.place, False, value.span)
            if key.value == "<<":
                merged += value.items
            else:
                join(fields, key.text, value, self.report, whole_section=depth == 0)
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
        self.count_again(self.anchors[name], place, depth)
        return Node(self.anchors[name].value, place, span=YamlSpan(place, "*", ()))

    def count_again(self, node: Node, alias: Place, depth: int) -> None:
        """An alias shares its nodes, but later stages work on each copy."""
        self.admit(alias, depth)
        self.spend(node.value if isinstance(node.value, str) else "".join(node.fields), alias)
        for child in node.value if isinstance(node.value, tuple) else node.fields.values():
            self.count_again(child, alias, depth + 1)
