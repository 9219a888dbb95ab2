"""The frozen, typed deck that every later stage reads."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from deckproof.content.look import Asset, Look, ValueArt
from deckproof.engine.text import caseless
from deckproof.findings import Finding, Place, Witness
from deckproof.kinds import GAME_KINDS, Kind, Level
from deckproof.sources.files import Files
from deckproof.sources.node import Node, Places

TraitType = Literal["choice", "number", "flag", "set"]
TraitValue = str | int | bool | tuple[str, ...]
"""A choice is spelt as its trait declares it, and a set is in the declared order."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Something a designer wrote. Entries that differ only in their places are equal."""

    id: str
    allow: frozenset[str] = frozenset()
    fields: Mapping[str, str] = field(default_factory=dict)
    """Of a card: its text for each declared field that it has, or the field's default."""
    marked: Mapping[str, str] = field(default_factory=dict)
    """Each text or field that has markup, as typed. Everywhere else it is plain."""
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    """Where each value stands: `""` for the whole, `"text"` for a key, `"clues.0"` for an item."""

    def printed(self, key: str) -> str:
        """A name, text, word, title or field as a card is to show it."""
        return self.marked.get(key) or self.fields.get(key) or getattr(self, key)

    def place(self, key: str = "") -> Place:
        return self.places.get(key) or self.places.get("") or Place("")

    def finding(
        self,
        code: str,
        key: str,
        message: str,
        hint: str,
        witness: Witness | None = None,
        span: tuple[int, int] | None = None,
    ) -> Finding:
        """A finding about this entry, which points at the value of `key`, or at a `span` of it."""
        place = self.place(key)
        if span and isinstance(self.places, Places) and key in self.places:
            place = self.places.node(key).place_of(*span)
        return Finding(
            code,
            message,
            hint,
            place,
            subject=self.id or None,
            witness=witness,
            allowed=self.allow,
        )


@dataclass(frozen=True, kw_only=True)
class Trait(Entry):
    """`id` is the name that characters and predicates use; `label` is the one that cards print."""

    type: TraitType
    declared_type: str = ""
    """Its key in `TRAIT_TYPES`, for the loader."""
    label: str
    values: tuple[str, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    hidden: bool = False
    ordered: bool = True
    """False where the order of the values means nothing, as when a spreadsheet's rows gave it."""
    formula: str = ""
    """Of a derived trait: its `from`."""
    art: Mapping[TraitValue, ValueArt] = field(default_factory=dict)
    """Keyed by a choice's or a set's value, a number, or True and False."""

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """The declared values, by their caseless spelling."""
        return {caseless(value): value for value in self.values}

    @property
    def is_printed(self) -> bool:
        return not (self.hidden or self.formula)

    def label_of(self, value: TraitValue) -> str | None:
        """The designer's own wording for a value."""
        art = self.art.get(value)
        return art.label.text if art and art.label else None

    def tally(self, characters: Iterable["Character"]) -> Counter[TraitValue]:
        """How many of the characters have each value."""
        return Counter(part for card in characters for part in parts_of(card.traits[self.id]))


@dataclass(frozen=True, kw_only=True)
class Character(Entry):
    name: str
    traits: Mapping[str, TraitValue]
    art: Asset | None = None


@dataclass(frozen=True, kw_only=True)
class Example:
    """Character ids. Example 0's places are `"examples.0.accepts.1"` and so on, in its rule."""

    line: tuple[str, ...] = ()
    accepts: tuple[str, ...] = ()
    rejects: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rule(Entry):
    text: str
    predicate: str
    level: Level | None = None
    examples: tuple[Example, ...] = ()
    pictured: tuple[str, ...] = ()
    """The ids of the line that the author wants on the card."""


@dataclass(frozen=True, kw_only=True)
class Word(Entry):
    word: str
    clues: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    too_tight: float = 0.15
    too_loose: float = 0.85
    scarce_starter: float = 0.01
    dead_end: int = 5
    stall: float = 0.25


@dataclass(frozen=True, kw_only=True)
class Settings(Entry):
    """What stands under the `deck` key."""

    id: str = ""
    title: str = "Untitled deck"
    language: str = "en"
    thresholds: Thresholds = field(default_factory=Thresholds)
    look: Look = field(default_factory=Look)


@dataclass(frozen=True, kw_only=True)
class Deck:
    files: Files = field(compare=False)
    """Pictures and fonts are read through this."""
    settings: Settings = field(default_factory=Settings)
    traits: tuple[Trait, ...] = ()
    characters: tuple[Character, ...] = ()
    rules: tuple[Rule, ...] = ()
    words: tuple[Word, ...] = ()
    fields: tuple[str, ...] = ()
    """The names of the declared fields."""
    templates: Node = field(default=Node(None, Place("")), compare=False)
    """The `templates` section, as its schema passed it."""

    base_cards: frozenset[tuple[str, str]] = frozenset()
    """In an expansion: the kind and id of each card that the players have already."""
    base_settings: Settings | None = None
    """In an expansion: the settings that those cards were printed with."""

    def entries(self, kind: Kind) -> tuple[Entry, ...]:
        return getattr(self, kind, ())

    def printed_names(self) -> dict[tuple[str, str], str]:
        """The text that each card is known by, by its kind and id."""
        entries = ((kind, entry) for kind in Kind for entry in self.entries(kind))
        return {(kind, entry.id): getattr(entry, kind.main_key) for kind, entry in entries}

    def games(self) -> list[str]:
        """Those that the deck has cards for."""
        return [game for game, kinds in GAME_KINDS.items() if any(map(self.entries, kinds))]


def parts_of(value: TraitValue) -> tuple[TraitValue, ...]:
    """What a set holds, or else the value alone."""
    return value if isinstance(value, tuple) else (value,)
