"""A deck's characters as predicates see them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, cast

from deckproof.content.model import Character, Trait, TraitType, TraitValue
from deckproof.engine import parts
from deckproof.engine.logic import FoldedCard, evaluator
from deckproof.engine.text import folded
from deckproof.engine.values import Clusters
from deckproof.rules.expr import CARD, Expr

Column = Sequence[Hashable]
"""Something of each character, in the deck's order."""


class Cast:
    def __init__(
        self,
        traits: Sequence[Trait],
        characters: Sequence[Character],
        formulas: Mapping[str, Expr] | None = None,
        fields: Sequence[str] = (),
    ) -> None:
        self.formulas = formulas or {}
        """The typed `from` of each derived trait. The characters hold its values already."""
        self.fields = fields
        """The deck's declared fields, which no predicate may read."""
        self.traits = {trait.id: trait for trait in traits}
        self.characters = characters
        self.cards = [folded_card(character) for character in characters]
        self._partial = [card for card in self.cards if len(card) <= len(self.traits)]
        self.ids = tuple([character.id for character in characters])
        self.everyone = (1 << len(characters)) - 1
        self._values: dict[Expr, list[Any]] = {}
        self._columns: dict[Expr, Column] = {}
        self._contents: dict[str, Hashable] = {}
        self._likes: dict[frozenset[str], list[int]] = {}

    def __len__(self) -> int:
        return len(self.cards)

    def line(self, places: Sequence[int]) -> tuple[FoldedCard, ...]:
        return tuple([self.cards[place] for place in places])

    def stated(self, traits: Iterable[str]) -> frozenset[str]:
        """The traits, with each derived one replaced by the stated ones that it comes from."""
        pending, seen = list(traits), set[str]()
        while pending:
            if (trait := pending.pop()) not in seen:
                seen.add(trait)
                pending += fields_read(self.formulas[trait]) if trait in self.formulas else ()
        return frozenset(seen - self.formulas.keys())

    def contents(self, field: str) -> Hashable:
        """A trait's value, or the name, of every character, as one key."""
        if field not in self._contents:
            self._contents[field] = field, exact(tuple([card[field] for card in self.cards]))
        return self._contents[field]

    def can_run(self, expr: Expr) -> bool:
        """A fault in the content can leave a character without a trait."""
        fields = fields_read(expr)
        return all(fields <= card.keys() for card in self._partial)

    def values(self, expr: Expr) -> list[Any]:
        """The value of an expression that one card decides, for each character as that card."""
        if (values := self._values.get(expr)) is None:
            evaluate, likes = _of_card(expr), self.likes(expr)
            found = {place: evaluate((), self.cards[place]) for place in set(likes)}
            values = self._values[expr] = [found[place] for place in likes]
        return values

    def column(self, expr: Expr) -> Column:
        """`values`, as keys that are equal only where no predicate could tell them apart."""
        if (column := self._columns.get(expr)) is None:
            values = self.values(expr)
            is_plain = expr.type.kind in ("flag", "number")
            column = self._columns[expr] = values if is_plain else list(map(exact, values))
        return column

    def likes(self, expr: Expr) -> list[int]:
        """For each character, the first that is the same in every trait that `expr` reads."""
        fields = fields_read(expr)
        if (likes := self._likes.get(fields)) is None:
            firsts: dict[Hashable, int] = {}
            likes = self._likes[fields] = [
                firsts.setdefault(tuple([exact(card[field]) for field in fields]), place)
                for place, card in enumerate(self.cards)
            ]
        return likes


def value_without_card(expr: Expr) -> Any:
    """The value of an expression that one card decides, when that card is not there."""
    return _of_card(expr)((), None)


def _of_card(expr: Expr) -> Callable[..., Any]:
    source = expr.only_card
    return evaluator(expr.rewritten(lambda part: CARD if part == source else None).logic())


def fields_read(expr: Expr) -> frozenset[str]:
    return frozenset(part.value for part in expr.walk() if part.op == "field")


def exact(value: Any) -> Hashable:
    """`ß` and `ss` are equal texts, but `len` tells them apart."""
    if isinstance(value, tuple):
        return tuple(map(exact, value))
    key: Hashable = (Clusters, value.letters) if isinstance(value, Clusters) else value
    return key


def cast_of(traits: Iterable[parts.Trait], characters: Iterable[parts.Character]) -> Cast:
    return Cast(
        [_trait(trait) for trait in traits],
        [Character(id=card.id, name=card.name, traits=card.traits) for card in characters],
    )


def _trait(trait: parts.Trait) -> Trait:
    return Trait(
        id=trait.id,
        type=cast(TraitType, trait.type),
        label=trait.label,
        values=trait.values,
        minimum=trait.minimum,
        maximum=trait.maximum,
    )


def folded_card(character: Character) -> FoldedCard:
    """A character as the logic tree reads it."""
    traits = {trait: _folded_value(value) for trait, value in character.traits.items()}
    return {"name": folded(character.name), **traits}


def _folded_value(value: TraitValue) -> TraitValue:
    if isinstance(value, tuple):
        return tuple(map(folded, value))
    return folded(value) if isinstance(value, str) else value
