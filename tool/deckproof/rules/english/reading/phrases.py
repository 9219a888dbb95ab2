"""Loads the grammar's phrase rules. ../grammar/README.md gives their notation."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from deckproof.rules.english.reading.lexicon import GRAMMAR
from deckproof.rules.english.reading.meanings import FUNCTIONS, Context

FILES = ("numbers.txt", "cards.txt", "qualities.txt", "statements.txt")
COST = 64
"""One unit of a rule's cost. What is left over counts the doubtful rules that a phrase used."""
Builder = Callable[[Sequence[Any], Context], Any]
_PIECE = re.compile(r"(\$\d|\{\w+ ?|; |\})")


class Rule:
    def __init__(self, category: str, line: str) -> None:
        pattern, _, self.template = line.partition(" => ")
        self.category, self.elements, self.cost = category, pattern.split(), 0
        if self.elements[0][0].isdigit():
            cost = self.elements.pop(0)
            self.cost = int(cost.rstrip("?")) * COST + cost.endswith("?")

    @cached_property
    def build(self) -> Builder:
        """From the meanings of the parts, that of the whole, or None if they do not go together."""
        return _builder(iter(_PIECE.split(self.template)))[0]


class Item(NamedTuple):
    """A rule that is partly matched."""

    rule: Rule
    dot: int
    taken: int
    """How many symbols it has matched."""
    captures: tuple[int, ...]
    """For each `$`, which of those it is, or -1 for one left out."""


class State:
    """All the rules that start alike. What may come next is worked out when first needed."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items

    @cached_property
    def ways(
        self,
    ) -> tuple[list[Item], list[tuple[frozenset[str], bool, "State"]], dict[str, "State"]]:
        """The rules that end here, the tests of the gap, and the symbols that may follow."""
        done, pending = list[Item](), list(self._items)
        tests: dict[str, list[Item]] = {}
        symbols: dict[str, list[Item]] = {}
        for item in pending:
            rule, dot, taken, captures = item
            if dot == len(rule.elements):
                done.append(item)
                continue
            element = rule.elements[dot]
            if element[0] in "+-":
                tests.setdefault(element, []).append(Item(rule, dot + 1, taken, captures))
                continue
            is_captured = element[0].isupper()
            if element[-1] == "?":
                pending.append(Item(rule, dot + 1, taken, captures + (-1,) * is_captured))
            after = Item(rule, dot + 1, taken + 1, captures + (taken,) * is_captured)
            for symbol in element.rstrip("?").split("|"):
                symbols.setdefault(symbol, []).append(after)
        return (
            done,
            [
                (frozenset(key[1:].split("|")), key[0] == "+", State(it))
                for key, it in tests.items()
            ],
            {symbol: State(items) for symbol, items in symbols.items()},
        )


def rules() -> Iterator[Rule]:
    for name in FILES:
        category = ""
        for line in (GRAMMAR / name).read_text("utf-8").splitlines():
            if line.startswith("  "):
                yield Rule(category, line)
            elif line and not line.startswith("#"):
                category = line.rstrip(":")


@cache
def _start() -> State:
    return State([Item(rule, 0, 0, ()) for rule in rules()])


@lru_cache(512)
def first_symbols(gap: frozenset[str]) -> list[dict[str, State]]:
    """What the rules may start with after a gap that has these marks."""
    states = [_start()]
    for state in states:
        states += [it for marks, wanted, it in state.ways[1] if marks.isdisjoint(gap) != wanted]
    return [state.ways[2] for state in states]


def _builder(pieces: Iterator[str]) -> tuple[Builder, str]:
    """One argument of a template, and the mark that ends it."""
    parts: list[Builder] = []
    for piece in pieces:
        if piece in ("; ", "}"):
            break
        if piece.startswith("{"):
            parts.append(_call(piece[1:].strip(), pieces))
        elif piece.startswith("$"):
            parts.append(_capture(int(piece[1]) - 1))
        elif piece:
            parts.append(_text(piece))
    if len(parts) == 1:
        return parts[0], piece

    def joined(values: Sequence[Any], context: Context) -> str | None:
        texts = [part(values, context) for part in parts]
        return None if None in texts else "".join(texts)

    return joined, piece


def _text(text: str) -> Builder:
    return lambda values, context: text


def _capture(place: int) -> Builder:
    return lambda values, context: values[place]


def _call(name: str, pieces: Iterator[str]) -> Builder:
    function, arguments, end = FUNCTIONS[name], [], "; "
    while end == "; ":
        argument, end = _builder(pieces)
        arguments.append(argument)

    def call(values: Sequence[Any], context: Context) -> Any:
        given = [argument(values, context) for argument in arguments]
        return None if None in given else function(context, *given)

    return call
