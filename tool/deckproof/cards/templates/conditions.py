"""A template's `when`: a predicate on one card, in the language of the rules."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from deckproof.cards.templates.blanks import Blanks, Subject
from deckproof.content.model import Character, Trait, TraitValue
from deckproof.engine.logic import acceptor
from deckproof.kinds import LEVELS, Kind
from deckproof.rules.bounds import check_bounds
from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.compiling import typed_tree
from deckproof.rules.expr import PredicateError


class When(NamedTuple):
    holds: Callable[[Subject], bool]
    reads: frozenset[str]


class Conditions:
    """Fields are texts here, though no rule may read them."""

    def __init__(self, blanks: Blanks, cards: Sequence[Subject], has_losses: bool) -> None:
        self._blanks, self._cards, self._has_losses = blanks, cards, has_losses
        self.known: dict[str, When] = {}

    def add(self, text: str) -> When:
        """Raises `PredicateError`, or `LostTrait` for a name that another fault may explain."""
        if text not in self.known:
            cast = self._cast
            expr = typed_tree(text, cast, lambda name: self._has_losses)
            if any(part.op == "line" for part in expr.walk()):
                hint = "a card is printed before it lies in any line, so ask only about `card`"
                raise PredicateError("`when` cannot read the line", hint, None)
            if self._cards:
                check_bounds(expr, text, cast)
            accepts = acceptor(expr.logic())
            rows = {card.place: row for card, row in zip(self._cards, cast.cards, strict=True)}
            self.known[text] = When(lambda card: accepts((), rows[card.place]), fields_read(expr))
        return self.known[text]

    @cached_property
    def _cast(self) -> Cast:
        blanks = self._blanks
        texts = [*blanks.fields, *{blanks.kind.main_key} - {"name", ""}]
        traits = [*blanks.traits.values(), *(Trait(id=it, type="choice", label=it) for it in texts)]
        if blanks.kind is Kind.RULE:
            traits.append(Trait(id="level", type="choice", label="level", values=(*LEVELS, "")))
        if blanks.kind is Kind.CLUE:
            traits.append(Trait(id="number", type="number", label="number"))
            traits.append(Trait(id="wild", type="flag", label="wild"))
        return Cast(traits, [self._as_character(card) for card in self._cards])

    def _as_character(self, card: Subject) -> Character:
        kind, entry = self._blanks.kind, card.entry
        if not entry:
            values: dict[str, TraitValue] = {"number": card.place + 1, "wild": card.place < 0}
            return Character(id="", name="", traits=values)
        values = {name: entry.fields.get(name, "") for name in self._blanks.fields}
        if isinstance(entry, Character):
            return Character(id=entry.id, name=entry.name, traits={**entry.traits, **values})
        main = values[kind.main_key] = getattr(entry, kind.main_key)
        if kind is Kind.RULE:
            values["level"] = getattr(entry, "level", None) or ""
        return Character(id=entry.id, name=main, traits=values)
