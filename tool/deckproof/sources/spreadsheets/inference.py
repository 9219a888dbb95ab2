"""Works out each trait from its columns in all the sheets, unless the deck declares it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckproof import limits
from deckproof.engine.text import caseless, loose
from deckproof.findings import Place
from deckproof.sources.languages import main_language
from deckproof.sources.node import Node, Value
from deckproof.sources.scalars import as_integer
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import (
    flag,
    is_bracketed_list,
    items,
    loosely,
    whole_number,
)
from deckproof.wording import count, listed, quoted

_NO_VALUE = "none"


class _Cell(NamedTuple):
    table: SheetTable
    row: Row
    column: Column
    text: str

    def node(self, value: Value) -> Node:
        return self.table.node(self.row, self.column, value)


class InferredTrait:
    """One trait. Nothing about it hangs on the order of the rows."""

    def __init__(self, columns: Sequence[tuple[SheetTable, Column]]) -> None:
        self.table, self.column = columns[0]
        self.place = self.table.heading_place(self.column)
        self.declared = self.table.declared.traits.get(self.column.key) or Node(None, self.place)
        self.cells = [
            _Cell(table, row, column, table.raw(row, column))
            for table, column in columns
            for row in table.rows
        ]
        self.keys: dict[str, Node] = {}
        """The inferred declaration."""
        given = next((column.role for _, column in columns if column.role), None)
        stated = self.declared.get("type").text.lower()
        self.type = stated if stated in _READERS else given or self._likeliest_type()
        self._infer(type=self.type)
        nodes, summary = _READERS[self.type](self)
        self.values: dict[Column, list[Node]] = {column: [] for _, column in columns}
        for cell, node in zip(self.cells, nodes, strict=True):
            self.values[cell.column].append(node)
        self._infer_label()
        self._infer_translations(nodes)
        for table, column in columns:
            table.remarks.note(f"{column.name} is the trait {quoted(column.key)}: {summary}")

    @property
    def declaration(self) -> Node:
        return Node(self.keys, self.place, self.place)

    def _infer(self, **keys: Value) -> None:
        self.keys |= {key: Node(value, self.place, self.place) for key, value in keys.items()}

    def _in_yaml(self) -> list[Node]:
        """The values of those characters that are not in a sheet."""
        cards = self.table.declared.characters
        return [node for card in cards for node in card.get(self.column.key).items if node.text]

    def _likeliest_type(self) -> str:
        """What most cells are. The others are then faults, and never quietly change the type."""
        filled = [cell.text for cell in self.cells if cell.text]
        spellings = set(map(loosely, filled))
        numbers = [number for number in map(whole_number, filled) if number is not None]
        flags = [value for value in map(flag, filled) if value is not None]
        counts_up = not set(numbers) <= {0, 1} or len(self.cells) == numbers.count(1)
        is_lettered = {"x", "y"} <= spellings and "n" not in spellings
        is_listed = any(
            is_bracketed_list(text) or len(set(map(loosely, items(text)))) > 1 for text in filled
        )
        if not self.declared.get("values").value:
            if len(numbers) * 2 > len(filled) and counts_up:
                return "number"
            if (
                len(flags) * 2 > len(filled)
                and not is_lettered
                and (any(flags) or len(spellings) == 1)
            ):
                return "flag"
        has_decimal_commas = all(re.fullmatch(r"-?\d+(,\d+)?", text) for text in filled)
        return "set" if is_listed and not has_decimal_commas else "choice"

    def _flag(self) -> tuple[list[Node], str]:
        values = [flag(cell.text) for cell in self.cells]
        summary = f"a flag, true for {values.count(True)} of {len(values)}"
        return self._read(values, "yes or no"), summary + self._empty_cells("false")

    def _number(self) -> tuple[list[Node], str]:
        values = [whole_number(cell.text) for cell in self.cells]
        others = (as_integer(node.text) for node in self._in_yaml())
        numbers = [value for value in (*values, *others) if value is not None] or [0]
        self._infer(min=min(numbers), max=max(numbers))
        summary = f"a number from {min(numbers)} to {max(numbers)}"
        return self._read(values, "a whole number"), summary

    def _read(self, values: Sequence[object], wanted: str) -> list[Node]:
        nodes = []
        for cell, value in zip(self.cells, values, strict=True):
            table, row, column, text = cell
            node = cell.node(str(value).lower())
            nodes.append(node._replace(value=None, rejected=True) if value is None else node)
            if value is None and (text or column.number not in row.cells):
                problem = f"holds {quoted(text)}" if text else "is empty"
                hint = "mend it" if text else "type a number, such as 0, to keep it as numbers"
                if not (self.declared.get("type").value and table.remarks.is_live):
                    hint += (
                        f"; or give {table.option(column, 'field')} if no rule reads it, "
                        f"or {table.option(column, 'choice')}"
                    )
                table.fault(row, column, f"{problem}, but {column.name} wants {wanted}", hint)
        return nodes

    def _choice(self) -> tuple[list[Node], str]:
        texts = [" ".join(cell.text.split()) or _NO_VALUE for cell in self.cells]
        lists = self._spelt(
            [[cell.node(text)] for cell, text in zip(self.cells, texts, strict=True)]
        )
        return [node for (node,) in lists], self._summary() + self._empty_cells(quoted(_NO_VALUE))

    def _set(self) -> tuple[list[Node], str]:
        declared = {_same(node.text) for node in self.declared.get("values").items}
        lists = self._spelt(
            [
                [] if _same(text) in {"-", _NO_VALUE} - declared else list(table.items(row, column))
                for table, row, column, text in self.cells
            ]
        )
        once = (tuple({node.text: node for node in nodes}.values()) for nodes in lists)
        return [cell.node(it) for cell, it in zip(self.cells, once, strict=True)], self._summary()

    def _spelt(self, lists: list[list[Node]]) -> list[list[Node]]:
        """Each value in its declared spelling, or else in its commonest."""
        nodes = [node for nodes in lists for node in nodes] + self._in_yaml()
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        for node in nodes:
            uses[_same(node.text)][node.text] += 1
        if len(uses) > limits.TRAIT_VALUES:
            message = f"{self.column.name} passes the limit of {limits.TRAIT_VALUES:,} values"
            hint = f"leave it out with {self.table.option(self.column, 'skip')}"
            raise self.table.remarks.refusal(message, hint, self.place)
        declared = {_same(node.text): node.text for node in self.declared.get("values").items}
        is_lower = sum(node.text.islower() for node in nodes) * 2 >= len(nodes)
        spellings = {}
        for key, counts in uses.items():
            ranks = {
                t: ('"' in t, -n, t.islower() != is_lower, len(t), t) for t, n in counts.items()
            }
            spellings[key] = declared.get(key) or min(ranks, key=ranks.__getitem__)
            if others := sorted(counts.keys() - {spellings[key]}):
                read = f"read {listed(map(quoted, others))} as {quoted(spellings[key])}"
                self.table.remarks.note(f"{self.column.name}: {read}")
        first_uses: dict[str, Place] = {_same(node.text): node.place for node in reversed(nodes)}
        values = (Node(spellings[key], first_uses[key]) for key in sorted(uses, key=_value_order))
        self._infer(values=tuple(values) or (Node(_NO_VALUE, self.place),))
        if self.type == "choice":
            self._infer(ordered=False)
        return [[node.holding(spellings[_same(node.text)]) for node in it] for it in lists]

    def _summary(self) -> str:
        values = [quoted(node.text) for node in self.keys["values"].items]
        return f"a {self.type} of {count(len(values), 'value')} ({listed(values)})"

    def _empty_cells(self, meaning: str) -> str:
        return "" if all(cell.text for cell in self.cells) else f"; an empty cell is {meaning}"

    def _infer_label(self) -> None:
        first = self.column.language or self.table.language
        own = _label(self.column.title, first) or self.column.key
        labels = {first: own} | {
            language: _label(version.title, language)
            for language, version in self.table.versions(self.column).items()
            if loose(version.title) != loose(self.column.title)
        }
        plain = self.column.key.replace("_", " ")
        if len(labels) > 1:
            self._infer(label={tag: Node(text, self.place) for tag, text in labels.items()})
        elif _keeps_capitals(first) or caseless(own.replace("_", " ")) != caseless(plain):
            self._infer(label=own)

    def _infer_translations(self, nodes: list[Node]) -> None:
        """The columns in other languages give the values their labels."""
        labels: dict[str, dict[str, Node]] = defaultdict(dict)
        for cell, node in zip(self.cells, nodes, strict=True) if "values" in self.keys else ():
            for language, value, label in self._translations(cell, node):
                labels[value.text].setdefault(cell.column.language or cell.table.language, value)
                earlier = labels[value.text].setdefault(language, label)
                if loosely(earlier.text) != loosely(label.text):
                    message = (
                        f"cell {label.place.cell} gives {quoted(value.text)} as "
                        f"{quoted(label.text)}, but "
                        f"{earlier.place.seen_from(label.place)} has {quoted(earlier.text)}"
                    )
                    cell.table.remarks.fault(message, "make them alike, or empty one", label.place)
                elif label.text > earlier.text:
                    labels[value.text][language] = label
        art = {
            value: Node({"label": Node(labels[value], self.place)}, self.place)
            for value in sorted(labels, key=_value_order)
        }
        if art:
            self._infer(art=art)

    def _translations(self, cell: _Cell, node: Node) -> Iterator[tuple[str, Node, Node]]:
        table, row, column, _ = cell
        for language, version in table.versions(column).items():
            if version is column or not (text := " ".join(table.raw(row, version).split())):
                continue
            is_set = self.type == "set"
            labels = list(table.items(row, version)) if is_set else [table.node(row, version, text)]
            if len(labels) == len(node.items):
                yield from ((language, *pair) for pair in zip(node.items, labels, strict=True))
            elif node.items:
                problem = (
                    f"has {count(len(labels), 'item')}, and its original has {len(node.items)}"
                )
                table.fault(row, version, problem, "translate each item, in the same order")


_READERS: dict[str, Callable[[InferredTrait], tuple[list[Node], str]]] = {
    "choice": InferredTrait._choice,
    "number": InferredTrait._number,
    "flag": InferredTrait._flag,
    "set": InferredTrait._set,
}


def _same(text: str) -> str:
    """What the spellings of one value share. A lone quote after a word is a slip of the CSV."""
    return loosely(re.sub(r'(?<=[^\d\s"])"$', "", text) if text.count('"') == 1 else text)


def _value_order(value: str) -> tuple[object, ...]:
    """By the alphabet, with 2 before 10, and `none` last."""
    parts = re.split(r"([0-9]{1,20})", loose(value))
    return value == _NO_VALUE, [int(it) if n % 2 else it for n, it in enumerate(parts)], value


def _keeps_capitals(language: str) -> bool:
    """German and Luxembourgish spell every noun with one."""
    return main_language(language) in ("de", "gsw", "lb")


def _label(heading: str, language: str) -> str:
    """Without title case, like the labels that cards make from the other traits' names."""
    words = "".join(filter(str.isprintable, heading[:200])).split()
    if _keeps_capitals(language):
        return " ".join(words)
    return " ".join(word.lower() if word.istitle() and word[1:] else word for word in words)
