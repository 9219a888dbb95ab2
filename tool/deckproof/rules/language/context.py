"""What every step of type-checking needs: the deck's cast, the variables, and ways to refuse."""

import ast
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import NoReturn

from deckproof import limits
from deckproof.content.model import Trait
from deckproof.rules.bounds import check_bounds, real_ranges
from deckproof.rules.cast import Cast
from deckproof.rules.expr import Expr, LostTrait, PredicateError, Type, variable
from deckproof.rules.language.parsing import PredicateText, too_deep
from deckproof.rules.ranges import Ranges
from deckproof.wording import quoted

LANGUAGE_HINT = "`deckproof explain bad-predicate` lists what a predicate may hold"


@dataclass
class Context:
    source: PredicateText
    cast: Cast
    is_lost_trait: Callable[[str], bool]
    lower_node: Callable[["Context", ast.expr], Expr]
    variables: dict[str, Expr] = field(default_factory=dict)
    numbers: "count[int]" = field(default_factory=lambda: count(1))
    depth: int = 0

    @property
    def traits(self) -> Mapping[str, Trait]:
        return self.cast.traits

    def lower(self, node: ast.expr) -> Expr:
        with self.inside(node):
            return self.sized(node, self.lower_node(self, node)).at(self.source.span(node))

    @contextmanager
    def inside(self, node: ast.expr) -> Iterator[None]:
        if self.depth >= limits.PREDICATE_DEPTH:
            raise too_deep(self.source.span(node))
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    def sized(self, node: ast.expr, expr: Expr) -> Expr:
        if expr.size > limits.PREDICATE_PARTS:
            message = f"the predicate passes the limit of {limits.PREDICATE_PARTS:,} parts"
            self.refuse(node, message, "write a simpler rule")
        return expr

    def new_variable(self, sequence: Expr) -> Expr:
        return variable(f"v{next(self.numbers)}", sequence)

    def ranges(self, *parts: Expr) -> Ranges:
        """For asking which values `parts` take on real lines. It first makes them safe to run."""
        behind = [part.args[0] for bound in self.variables.values() for part in _variables(bound)]
        for expr in (*behind, *parts):
            if not self.cast.can_run(expr):
                raise LostTrait
            check_bounds(expr, self.source.text, self.cast)
        return real_ranges(self.cast)

    def written(self, node: ast.expr) -> str:
        return self.source.written(node)

    def operand(self, node: ast.expr) -> str:
        """As written, in brackets unless no neighbour could split it."""
        is_whole = isinstance(
            node, ast.Attribute | ast.Name | ast.Constant | ast.Call | ast.Subscript
        )
        return self.written(node) if is_whole else f"({self.written(node)})"

    def shown(self, node: ast.expr) -> str:
        return quoted(self.written(node))

    def refuse(
        self, node: ast.expr, message: str, hint: str = "", rewrite: str | None = None
    ) -> NoReturn:
        raise PredicateError(message, hint, self.source.span(node), rewrite)

    def in_place_of(self, node: ast.expr, text: str) -> str:
        """A rewrite, with brackets wherever its neighbours could split it."""
        return text if node is self.source.tree else f"({text})"

    def flag(self, node: ast.expr) -> Expr:
        expr = self.lower(node)
        if expr.type.kind != "flag":
            message = f"{self.shown(node)} is {expr.type}, where true or false is needed"
            self.refuse(node, message, self._how_to_test(self.written(node), expr.type))
        return expr

    def number(self, node: ast.expr) -> Expr:
        expr = self.lower(node)
        if expr.type.kind != "number":
            self.refuse_as_number(node, expr.type)
        return expr

    def refuse_as_number(self, node: ast.expr, type: Type) -> NoReturn:
        message, written = f"{self.shown(node)} is {type}, not a number", self.written(node)
        if type.trait:
            self.require_ordered(node, type.trait)
            hint = "`order` gives a value's place among its trait's values"
            self.refuse(node, message, hint, f"order({written})")
        if type.kind == "flag":
            self.refuse(node, message, f"`int({written})` counts it as 1 or 0")
        if type.kind == "card":
            self.refuse(node, message, self.how_to_read(written))
        self.refuse(node, message, f"`len({written})` counts what it holds")

    def sequence(self, node: ast.expr) -> Expr:
        expr = self.lower(node)
        if expr.type.kind not in ("list", "set", "text"):
            message = f"{self.shown(node)} is {expr.type}, where a list or a text is needed"
            self.refuse(node, message, "use `line`, a list in `[]`, a set trait or a name")
        return expr

    def in_order(self, node: ast.expr, sequence: Expr) -> Expr:
        """For a use of the sequence in which the order of its items matters."""
        for trait in _ordering_traits(sequence):
            self.require_ordered(node, trait)
        return sequence

    def require_ordered(self, node: ast.expr, trait: Trait) -> None:
        if not trait.ordered:
            message = f"the values of `{trait.id}` have no order, and the rule depends on one"
            values = ", ".join(map(_in_yaml, trait.values))
            declared = f"{_in_yaml(trait.id)}: {{type: {trait.type}, values: [{values}]}}"
            hint = f"declare it in YAML, in the order that you mean: `traits: {{{declared}}}`"
            self.refuse(node, message, hint)

    def how_to_read(self, card: str) -> str:
        return f"name one of its traits, as in `{card}.{next(iter(self.traits), 'name')}`"

    def _how_to_test(self, written: str, type: Type) -> str:
        if type.kind == "card":
            return self.how_to_read(written)
        if type.kind == "number":
            return f"compare it with something, as in `{written} > 0`"
        if type.kind == "text":
            value = text_literal(type.trait.values[0] if type.trait else "a")
            return f"compare it with something, as in `{written} == {value}`"
        return f"use `any(…)` or `all(…)` on its items, or test `len({written}) > 0`"


def text_literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _in_yaml(text: str) -> str:
    is_plain = re.fullmatch(r"\w+( \w+)*", text) and text.lower() != "null"
    return text if is_plain else text_literal(text)


def _variables(expr: Expr) -> Iterator[Expr]:
    return (part for part in expr.walk() if part.op == "var")


def _ordering_traits(sequence: Expr) -> Iterator[Trait]:
    """The set traits whose declared order is the order of the sequence's items."""
    item, args = sequence.type.item, sequence.args
    if sequence.op in ("each", "slice"):
        yield from _ordering_traits(args[0])
    elif sequence.op == "flatten":
        members = args[0].args if args[0].op == "list" else (args[0], args[0].args[2])
        yield from (trait for member in members for trait in _ordering_traits(member))
    elif sequence.op == "if":
        yield from (trait for branch in args[1:] for trait in _ordering_traits(branch))
    elif sequence.op != "list" and sequence.type.kind == "set" and item and item.trait:
        yield item.trait
