"""Holds a logic tree from deck.json to its shape and types, so that evaluating it is safe."""

from collections.abc import Mapping
from dataclasses import dataclass

from deckproof.engine.field import Field
from deckproof.engine.values import BINARY, LARGEST, UNARY

MOST_NODES = 5_000
MOST_DEPTH = 150


@dataclass(frozen=True)
class ListOf:
    item: "Kind"


Kind = str | ListOf
FLAG, NUMBER, TEXT, CARD = "flag", "number", "text", "card"
NOTHING = "nothing"
"""What an empty list holds, which suits any kind."""

FIELD_KINDS: dict[str, Kind] = {"choice": TEXT, "number": NUMBER, "flag": FLAG, "set": ListOf(TEXT)}
"""By the type of a trait."""

ARGUMENTS: dict[str, int | None] = {
    **dict.fromkeys(("const", "text", "line", "card", "var"), 0),
    **dict.fromkeys((*UNARY, "field"), 1),
    **dict.fromkeys((*BINARY, "in"), 2),
    **dict.fromkeys(("if", "slice", "each"), 3),
    **dict.fromkeys(("list", "and", "or"), None),
}
"""How many arguments each operation takes; None is any number."""


class _Mismatch(Exception):
    pass


def check_tree(tree: Field, fields: Mapping[str, Kind]) -> None:
    """`fields` holds the kind of each thing that a card has."""
    if _Walk(fields).kind(tree, {}, 0) not in (FLAG, NOTHING):
        tree.refuse("does not give true or false")


class _Walk:
    def __init__(self, fields: Mapping[str, Kind]) -> None:
        self._fields = fields
        self._nodes = 0

    def kind(self, node: Field, variables: Mapping[str, Kind], depth: int) -> Kind:
        self._nodes += 1
        if self._nodes > MOST_NODES or depth > MOST_DEPTH:
            node.refuse(f"is past {MOST_NODES:,} nodes or {MOST_DEPTH} levels")
        op, value = node.get("op").text(), node.get("value")
        args = node.get("args", []).items(MOST_NODES)
        if op not in ARGUMENTS:
            node.get("op").expected("an operation")
        if ARGUMENTS[op] not in (None, len(args)):
            node.get("args").refuse(f"should be a list of {ARGUMENTS[op]} for `{op}`")
        kinds: list[Kind] = []
        try:
            for arg in args:
                if op == "each" and len(kinds) == 1:
                    if value.text() in variables:
                        value.refuse("names a variable that is in use")
                    variables = {**variables, value.text(): _item(kinds[0])}
                kinds.append(self.kind(arg, variables, depth + 1))
            return self._named(op, value, kinds, variables) or _result(op, kinds)
        except _Mismatch:
            node.refuse(f"gives `{op}` the wrong kind of value")

    def _named(
        self, op: str, value: Field, args: list[Kind], variables: Mapping[str, Kind]
    ) -> Kind | None:
        """The kind of a node whose `value` matters."""
        match op:
            case "const":
                if isinstance(value.value, bool):
                    return FLAG
                value.whole(-LARGEST, LARGEST)
                return NUMBER
            case "text":
                value.letters()
                return TEXT
            case "var" | "field":
                known = variables if op == "var" else self._fields
                if value.text() not in known:
                    value.expected("a variable in reach" if op == "var" else "`name` or a trait")
                _all_are(CARD, *args)
                return known[value.text()]
            case "slice":
                if not value.whole(-LARGEST, LARGEST):
                    value.refuse("is a step of 0")
                _item(args[0])
                _all_are(NUMBER, *args[1:])
                return args[0]
        return None


def _result(op: str, args: list[Kind]) -> Kind:
    match op:
        case "line":
            return ListOf(CARD)
        case "card":
            return CARD
        case "list":
            return ListOf(_common(*args))
        case "and" | "or" | "not":
            return _all_are(FLAG, *args)
        case "if":
            _all_are(FLAG, args[0])
            return _common(*args[1:])
        case "each":
            _all_are(FLAG, args[1])
            return ListOf(args[2])
        case "all" | "any":
            return _all_are(FLAG, _element(args[0]))
        case "sum":
            return _all_are(NUMBER, _element(args[0]))
        case "min" | "max":
            return _comparable(_element(args[0]))
        case "last":
            return _element(args[0])
        case "flatten":
            return ListOf(_element(_element(args[0])))
        case "len":
            _item(args[0])
            return NUMBER
        case "index":
            _all_are(NUMBER, args[1])
            return _item(args[0])
        case "within":
            _all_are(TEXT, *args)
            return FLAG
        case "eq" | "lt" | "le":
            _comparable(*args)
            return FLAG
        case "in" | "place":
            if _element(args[1]) != NOTHING:
                _comparable(args[0], _element(args[1]))
            return FLAG if op == "in" else NUMBER
        case "same_list" | "same_set":
            _comparable(*map(_element, args))
            return FLAG
    return _all_are(NUMBER, *args)


def _common(*kinds: Kind) -> Kind:
    """The one kind that suits them all. A flag counts as a number."""
    known = set(kinds) - {NOTHING}
    if len(known) < 2:
        return known.pop() if known else NOTHING
    if known == {FLAG, NUMBER}:
        return NUMBER
    return ListOf(_common(*map(_element, known)))


def _all_are(wanted: Kind, *kinds: Kind) -> Kind:
    if _common(wanted, *kinds) != wanted:
        raise _Mismatch
    return wanted


def _comparable(*kinds: Kind) -> Kind:
    if (kind := _common(*kinds)) == CARD or isinstance(kind, ListOf):
        raise _Mismatch
    return kind


def _element(kind: Kind) -> Kind:
    if isinstance(kind, ListOf):
        return kind.item
    return _all_are(NOTHING, kind)


def _item(kind: Kind) -> Kind:
    return TEXT if kind == TEXT else _element(kind)
