"""The cards of a loaded deck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from deckproof.engine.games import IKnowFigures, ToMeFigures

State = int | tuple[str, ...]
"""What a rule knows of a line: its table's state or, with no table, the line itself."""


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    traits: Mapping[str, str | int | bool | tuple[str, ...]]


@dataclass(frozen=True)
class Trait:
    id: str
    type: str
    label: str
    hidden: bool
    values: tuple[str, ...]


@dataclass(frozen=True)
class Word:
    id: str
    word: str
    clues: tuple[str, ...]
    family: tuple[str, ...]
    translations: Mapping[str, tuple[str, ...]]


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
    fits: Callable[[Sequence[str], str], bool] = field(repr=False)
    """The verdict of the logic tree."""
    table: Table | None = field(repr=False)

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
    i_know: IKnowFigures
    to_me: ToMeFigures
