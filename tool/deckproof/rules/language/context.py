"""What every step of type-checking needs: the deck's traits, the variables, and ways to refuse."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NoReturn

from deckproof.content.model import Trait
from deckproof.rules.expr import Expr, PredicateError, Type
from deckproof.rules.language.parsing import PredicateText
from deckproof.wording import quoted


@dataclass
class Context:
    source: PredicateText
    traits: Mapping[str, Trait]
    is_lost_trait: Callable[[str], bool]
    lower_node: Callable[["Context", ast.expr], Expr]
    variables: dict[str, Expr] = field(default_factory=dict)
    numbers: "count[int]" = field(default_factory=lambda: count(1))
    depth: int = 0

    def lower(self, node: ast.expr) -> Expr:
        return self.lower_node(self, node)

    def written(self, node: ast.expr) -> str:
        return self.source.written(node)

    def shown(self, node: ast.expr) -> str:
        return quoted(self.written(node))

    def refuse(
        self, node: ast.expr, message: str, hint: str = "", rewrite: str | None = None
    ) -> NoReturn:
        raise PredicateError(message, hint, self.source.span(node), rewrite)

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
            hint = "`order` gives a value's place among its trait's values"
            self.refuse(node, message, hint, f"order({written})")
        if type.kind == "flag":
            self.refuse(node, message, f"to count it, write `(1 if {written} else 0)`")
        if type.kind == "card":
            self.refuse(node, message, self.how_to_read(written))
        self.refuse(node, message, f"to count what it holds, write `len({written})`")

    def sequence(self, node: ast.expr) -> Expr:
        expr = self.lower(node)
        if expr.type.kind not in ("list", "set", "text"):
            message = f"{self.shown(node)} is {expr.type}, where a list or a text is needed"
            self.refuse(node, message, "use `line`, a list in `[]`, a set trait or a name")
        return expr

    def how_to_read(self, card: str) -> str:
        return f"name one of its traits, as in `{card}.{next(iter(self.traits), 'name')}`"

    def _how_to_test(self, written: str, type: Type) -> str:
        if type.kind == "card":
            return self.how_to_read(written)
        if type.kind == "number":
            return f"compare it with something, as in `{written} > 0`"
        if type.kind == "text":
            value = type.trait.values[0] if type.trait else "a"
            return f'compare it with something, as in `{written} == "{value}"`'
        return f"use `any(…)` or `all(…)` on its items, or test `len({written}) > 0`"
