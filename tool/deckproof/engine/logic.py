"""The one definition of what a predicate's tree means. docs/deck-format.md describes the tree.

A node is `{"op": name, "args": [node, …], "value": …}`, and holds only the keys that it needs.
A card is a mapping from `name` and each trait to a value, and a line is a tuple of cards.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

from deckproof.engine.errors import DeckError
from deckproof.engine.values import BINARY, UNARY, is_in, items_of, sliced, text_of

Tree = Mapping[str, Any]
FoldedCard = Mapping[str, Any]
Scope = dict[Any, Any]
Compiled = Callable[[Scope], Any]

# A scope's other keys are the names of variables, which are texts.
_LINE, _CARD, _STEPS_LEFT = range(3)
STEPS_FOR_TEN_CARDS = 200_000


def evaluator(tree: Tree) -> Callable[..., Any]:
    """A function of `line`, `card` and any free variables, which gives the tree's value."""
    compiled = _compile(tree)

    def evaluate(line: tuple[FoldedCard, ...], card: FoldedCard | None, **variables: Any) -> Any:
        scope: Scope = {_LINE: line, _CARD: card}
        if variables:
            scope.update(variables)
        return compiled(scope)

    return evaluate


def acceptor(tree: Tree) -> Callable[[tuple[FoldedCard, ...], FoldedCard], bool]:
    """A function that says whether a card may be laid after a line. An unknown verdict accepts."""
    compiled = _compile(tree)
    return lambda line, card: compiled({_LINE: line, _CARD: card}) is not False


def _compile(tree: Tree) -> Compiled:
    op, value = tree["op"], tree.get("value")
    if op == "field" and (read := _trait_of_fixed_card(value, *tree["args"])):
        return read
    if (constant := _fixed_value(tree)) is not None:
        return lambda scope: constant
    args = [_compile(arg) for arg in tree.get("args", ())]
    if op in UNARY:
        return _unary(UNARY[op], *args)
    if op in BINARY and (right := _fixed_value(tree["args"][1])) is not None:
        return _with_constant(BINARY[op], args[0], right)
    if op in BINARY:
        return _binary(BINARY[op], *args)
    match op:
        case "line" | "card" | "var":
            key = {"line": _LINE, "card": _CARD}.get(op, value)
            return lambda scope: scope[key]
        case "field":
            return _unary(itemgetter(value), *args)
        case "list":
            return lambda scope: tuple([arg(scope) for arg in args])
        case "and" | "or":
            return _joined(op == "or", args)
        case "if":
            return _choice(*args)
        case "in":
            item, items = args
            return lambda scope: is_in(item(scope), items(scope))
        case "slice":
            return _slice(tree["value"], args)
        case "each":
            return _each(tree["value"], sum(map(_size, tree["args"][1:])), *args)
    raise DeckError(f"`{op}` is not an operation")


def _fixed_value(tree: Tree) -> Any:
    """The value of a constant, a text or a list of them. None for anything else."""
    match tree["op"]:
        case "const":
            return tree["value"]
        case "text":
            return text_of(tree["value"])
        case "list" if all(arg["op"] in ("const", "text") for arg in tree.get("args", ())):
            return tuple(map(_fixed_value, tree.get("args", ())))
    return None


def _trait_of_fixed_card(trait: Any, card: Tree) -> Compiled | None:
    """A quicker way for `card.hat`, `c.hat` and `line[-1].hat`, which are most of any rule."""
    if card["op"] in ("card", "var"):
        key = card["value"] if card["op"] == "var" else _CARD
        return lambda scope: None if (held := scope[key]) is None else held[trait]
    if card["op"] == "index" and [arg["op"] for arg in card["args"]] == ["line", "const"]:
        place = card["args"][1]["value"]
        shortest = -place if place < 0 else place + 1
        return lambda scope: line[place][trait] if len(line := scope[_LINE]) >= shortest else None
    return None


def _with_constant(function: Callable[[Any, Any], Any], left: Compiled, right: Any) -> Compiled:
    return lambda scope: None if (value := left(scope)) is None else function(value, right)


def _unary(function: Callable[[Any], Any], arg: Compiled) -> Compiled:
    return lambda scope: None if (value := arg(scope)) is None else function(value)


def _binary(function: Callable[[Any, Any], Any], left: Compiled, right: Compiled) -> Compiled:
    def compute(scope: Scope) -> Any:
        first, second = left(scope), right(scope)
        return None if first is None or second is None else function(first, second)

    return compute


def _joined(deciding: bool, args: Sequence[Compiled]) -> Compiled:
    def compute(scope: Scope) -> bool | None:
        result: bool | None = not deciding
        for arg in args:
            value: bool | None = arg(scope)
            if value is deciding:
                return deciding
            if value is None:
                result = None
        return result

    return compute


def _choice(test: Compiled, then: Compiled, otherwise: Compiled) -> Compiled:
    def compute(scope: Scope) -> Any:
        holds = test(scope)
        return None if holds is None else then(scope) if holds else otherwise(scope)

    return compute


def _slice(step: int, args: Sequence[Compiled]) -> Compiled:
    def compute(scope: Scope) -> Any:
        sequence, start, stop = [arg(scope) for arg in args]
        if sequence is None or start is None or stop is None:
            return None
        return sliced(sequence, start, stop, step)

    return compute


def _each(name: str, steps: int, sequence: Compiled, test: Compiled, item: Compiled) -> Compiled:
    def compute(scope: Scope) -> tuple[Any, ...] | None:
        if (values := sequence(scope)) is None:
            return None
        items = items_of(values)
        _spend(scope, steps * len(items))
        results = []
        for scope[name] in items:
            if (wanted := test(scope)) is None:
                return None
            if wanted:
                results.append(item(scope))
        return tuple(results)

    return compute


def _spend(scope: Scope, steps: int) -> None:
    """No checked rule runs out of steps, but a damaged deck must not hang its reader."""
    if _STEPS_LEFT not in scope:
        scope[_STEPS_LEFT] = STEPS_FOR_TEN_CARDS * max(1, len(scope[_LINE]) / 10) ** 3
    scope[_STEPS_LEFT] -= steps
    if scope[_STEPS_LEFT] < 0:
        raise DeckError("a rule takes too many steps")


def _size(tree: Tree) -> int:
    return 1 + sum(map(_size, tree.get("args", ())))
