"""The cards of a loaded deck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from deckproof.engine.errors import DeckError
from deckproof.engine.games import IKnowSetup, ToMeSetup
from deckproof.engine.logic import FoldedCard, Tree, acceptor

State = int | tuple[str, ...]
"""What a rule knows of a line: its table's state or, with no table, the line itself."""


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    traits: Mapping[str, str | int | bool | tuple[str, ...]]
    folded: FoldedCard
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Trait:
    id: str
    type: str
    label: str
    hidden: bool
    values: tuple[str, ...]
    minimum: int | None
    maximum: int | None
    labels: Mapping[str, str] = field(default_factory=dict)
    tints: Mapping[str, str] = field(default_factory=dict)
    """Both are keyed by a value as JSON writes it, such as `red`, `3` or `true`."""

    @cached_property
    def value_set(self) -> frozenset[str]:
        return frozenset(self.values)


@dataclass(frozen=True)
class Word:
    id: str
    word: str
    clues: tuple[str, ...]
    family: tuple[str, ...]
    translations: Mapping[str, tuple[str, ...]]
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    place_of: Mapping[str, int]
    class_of: tuple[int, ...]
    next: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    text: str
    level: str | None
    predicate: str
    logic: Tree = field(repr=False)
    table: Table | None = field(repr=False)
    characters: Mapping[str, Character] = field(repr=False)
    fields: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def starters(self) -> tuple[str, ...]:
        """Worked out, since not every deck.json lists them."""
        return tuple(self.fitting(self.start, list(self.characters)))

    @cached_property
    def _accepts(self) -> Callable[[tuple[FoldedCard, ...], FoldedCard], bool]:
        return acceptor(self.logic)

    def fits(self, line: Sequence[str], card: str) -> bool:
        """The verdict of the logic tree, which any line has, even one that breaks the rule."""
        known = self.characters
        try:
            return self._accepts(tuple([known[laid].folded for laid in line]), known[card].folded)
        except ZeroDivisionError:
            raise DeckError("the deck is damaged: a rule divides by 0") from None

    @property
    def start(self) -> State:
        return 0 if self.table else ()

    def after(self, state: State, card: str) -> State | None:
        """The state once `card` is laid, or None if it does not fit."""
        if isinstance(state, tuple):
            return (*state, card) if self.fits(state, card) else None
        table = self.table
        assert table is not None
        following = table.next[state][table.class_of[table.place_of[card]]]
        return following if following >= 0 else None

    def after_all(self, state: State, cards: Sequence[str]) -> State | None:
        for card in cards:
            following = self.after(state, card)
            if following is None:
                return None
            state = following
        return state

    def fitting(self, state: State, cards: Sequence[str]) -> list[str]:
        return [card for card in cards if self.after(state, card) is not None]


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """All that the games need of a deck. Each mapping is by id, in the deck's order."""

    characters: Mapping[str, Character]
    rules: Mapping[str, Rule]
    words: Mapping[str, Word]
    i_know: IKnowSetup
    to_me: ToMeSetup
