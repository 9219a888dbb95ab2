"""What a template can ask of a card: the names of its blanks, and their values."""

from collections.abc import Callable, Hashable, Iterator
from itertools import cycle, islice
from typing import Literal, NamedTuple
from zlib import crc32

from deckproof import limits
from deckproof.cards.canvas import Origin
from deckproof.cards.characters.appearance import Appearance, Appearances, CornerMark
from deckproof.cards.design import Design
from deckproof.cards.phrases import built_in
from deckproof.cards.rules.example_rows import Example
from deckproof.cards.rules.starters import Advice
from deckproof.content.model import Character, Deck, Entry, Rule, Trait, TraitValue, parts_of
from deckproof.graphics.drawing import Colour
from deckproof.kinds import Kind

ITEM = "item"
"""Inside a repeat, this and the names that start with `item.` are of the repeated thing."""
NOTHING = "@nothing"
"""A blank that is empty on every card."""
_RING = 12
_FEWEST_IN_A_RING = 3
_MOST_PIPS = 10


class Subject(NamedTuple):
    """One card, as its templates see it."""

    id: str
    entry: Entry | None
    place: int
    """Among the entries of its kind, from 0. Of a Clue card: its holder's, or -1 if it is wild."""
    total: int
    starters: tuple[Advice, ...] = ()
    example: Example | None = None


class Icon(NamedTuple):
    sign: CornerMark
    tint: Colour | None = None
    """Unless it takes the card's."""


class Item(NamedTuple):
    """One turn of a repeat."""

    text: str
    value: str
    label: str = ""
    icon: Icon | None = None
    trait: str = ""


class Blank(NamedTuple):
    type: Literal["text", "icon", "items", "flag"]
    value: Callable[[Subject], Hashable]
    origin: Origin = Origin("template")
    shows: str = ""
    """The trait that it gives away, or `name`."""
    as_typed: bool = False
    """Whether it comes straight from the content, and so can be part of a file's path."""
    marked: bool = False
    """Whether it may hold markup."""


def printed_title(deck: Deck) -> str:
    """A deck that gives no title prints none."""
    return deck.settings.title if "title" in deck.settings.places else ""


def typed_value(value: TraitValue) -> str:
    return ", ".join(
        str(part).lower() if isinstance(part, bool) else str(part) for part in parts_of(value)
    )


class Blanks:
    """The names that one kind of card has. Those that start with `@` are for the parts."""

    appearances: Appearances
    """Set once the pictures are open. No blank that is `as_typed` needs it."""

    def __init__(self, deck: Deck, design: Design, kind: Kind) -> None:
        self.kind, self._deck, self._design = kind, deck, design
        self.traits = {trait.id: trait for trait in deck.traits if kind is Kind.CHARACTER}
        self.fields = deck.fields if kind.main_key else ()
        self.known = dict(self._common()) | dict(self._of_kind())
        for short in ("deck.title", "card.number", "card.count"):
            self.known[short.partition(".")[2]] = self.known[short]
        for name in self.fields:
            self.known[name] = self._field(name)
        for trait in self.traits.values():
            self.known |= self._trait(trait)

    def find(self, name: str) -> Blank | None:
        area, _, key = name.partition(".")
        if area == "phrase" and key in built_in("cards"):
            text = self._design.phrases.say(key)
            return Blank("text", lambda card: text, Origin("phrase", key))
        return self.known.get(name)

    def names(self) -> list[str]:
        phrases = (f"phrase.{key}" for key in built_in("cards"))
        own = sorted((name for name in self.known if "@" not in name), key=lambda it: "." in it)
        return [*own, *phrases]

    def _common(self) -> Iterator[tuple[str, Blank]]:
        title = printed_title(self._deck) and self._deck.settings.printed("title")
        yield "deck.title", Blank("text", lambda card: title, Origin("title"), marked=True)
        yield "deck.icons", Blank("items", lambda card: self._ring())
        yield "card.number", Blank("text", lambda card: str(card.place + 1), as_typed=True)
        yield "card.count", Blank("text", lambda card: str(card.total))
        yield NOTHING, Blank("text", lambda card: "", as_typed=True)
        yield "@tint", Blank("flag", self._tint)
        if key := self.kind.main_key:
            origin = Origin("card", key)
            main = Blank("text", lambda card: _entry(card).printed(key), origin, key, True, True)
            yield key, main

    def _of_kind(self) -> Iterator[tuple[str, Blank]]:
        say = self._design.phrases.say
        if self.kind is Kind.CHARACTER:
            yield "art", Blank("text", _art, Origin("card", "art"), as_typed=True)
            yield "card.crest", Blank("icon", self._crest)
            yield "card.pips", Blank("items", self.pips)
            yield "card.traits", Blank("items", self._all_traits)
            yield "@marks", Blank("flag", lambda card: bool(self._appearance(card).marks))
            yield "@appearance", Blank("flag", self._appearance)
        elif self.kind is Kind.RULE:
            yield "level", Blank("text", lambda card: (it := _level(card)) and say(it))
            yield "level.value", Blank("text", _level, as_typed=True)
            yield "@starters", Blank("flag", lambda card: card.starters)
            yield "@example", Blank("flag", lambda card: card.example)
        elif self.kind is Kind.CLUE:
            wild = say("wild")
            number = Blank("text", lambda card: wild if card.place < 0 else str(card.place + 1))
            yield "card.number", number._replace(origin=Origin("phrase", "wild"), as_typed=True)
            yield "wild", Blank("flag", lambda card: card.place < 0)

    def _field(self, name: str) -> Blank:
        def text(card: Subject) -> str:
            return _entry(card).printed(name) if name in _entry(card).fields else ""

        return Blank("text", text, Origin("card", name), as_typed=True, marked=True)

    def _trait(self, trait: Trait) -> dict[str, Blank]:
        def held(card: Subject) -> TraitValue:
            return _character(card).traits.get(trait.id, ())

        def text(read: Callable[[TraitValue], str]) -> Blank:
            return Blank("text", lambda card: read(held(card)), Origin("trait", name), name)

        name = trait.id
        blanks = {
            name: text(lambda value: self.appearances.mark(trait, value).value),
            f"{name}.phrase": text(lambda value: self.appearances.mark(trait, value).phrase),
            f"{name}.value": text(typed_value)._replace(as_typed=True),
            f"{name}.label": text(lambda value: trait.label)._replace(shows=""),
            f"{name}@items": Blank(
                "items", lambda card: self._items(trait, held(card)), shows=name
            ),
        }
        if trait.type != "set":
            icon = Blank("icon", lambda card: self._icon(trait, held(card)), shows=name)
            blanks[f"{name}.icon"] = icon
        return blanks

    def _appearance(self, card: Subject) -> Appearance:
        return self.appearances.by_character[card.place]

    def _tint(self, card: Subject) -> tuple[Colour, int]:
        """The card's colour, and the number of the pattern that goes with it."""
        palette = self._design.palette
        if self.kind is Kind.CHARACTER:
            return self._appearance(card).tint, self._appearance(card).pattern
        if self.kind is Kind.WORD:
            # By the word and not by its place, so that a new word changes no other card.
            word: str = getattr(card.entry, "word", "")
            shade = crc32(word.encode(errors="replace")) % len(palette.words)
            return palette.words[shade], shade
        return (palette.rules if self.kind is Kind.RULE else palette.clues), 0

    def _icon(self, trait: Trait, value: TraitValue) -> Icon | None:
        held = (str(value),) if trait.type == "set" else value
        sign = next(iter(self.appearances.mark(trait, held).signs), CornerMark())
        return Icon(CornerMark(sign.icon) if sign.icon else sign) if sign != CornerMark() else None

    def _items(self, trait: Trait, held: TraitValue) -> tuple[Item, ...]:
        items = []
        for value in repeated_values(held):
            shown = held if isinstance(held, int) else value
            text = self.appearances.mark(trait, (value,) if trait.type == "set" else shown).phrase
            text = value if trait.type == "number" else text
            items.append(Item(text, value, trait.label, self._icon(trait, shown), trait.id))
        return tuple(items)

    def _all_traits(self, card: Subject) -> tuple[Item, ...]:
        items = []
        for mark in self._appearance(card).marks:
            trait, value = self.traits[mark.trait], _character(card).traits[mark.trait]
            icon = None if trait.type == "set" else self._icon(trait, value)
            items.append(Item(mark.value, typed_value(value), mark.heading, icon, mark.trait))
        return tuple(items)

    def _crest(self, card: Subject) -> Icon | None:
        crest = self._appearance(card).crest
        return Icon(CornerMark(crest)) if crest else None

    def pips(self, card: Subject) -> tuple[Item, ...]:
        """The first number that has an icon, counted out."""
        for mark in self._appearance(card).marks:
            for sign in mark.signs:
                if sign.icon and sign.number and 0 < sign.number <= _MOST_PIPS:
                    return self._items(self.traits[mark.trait], sign.number)
        return ()

    def _ring(self) -> tuple[Item, ...]:
        icons = [Icon(CornerMark(icon), tint) for icon, tint in self.appearances.icons]
        enough = icons if len(icons) >= _FEWEST_IN_A_RING else []
        return tuple(Item("", "", icon=icon) for icon in islice(cycle(enough), _RING))


def repeated_values(held: TraitValue) -> list[str]:
    """A number counts up to itself, a flag comes once or never, and a set gives what it holds."""
    if isinstance(held, bool):
        return ["true"] * held
    if isinstance(held, int):
        return [str(turn + 1) for turn in range(min(held, limits.TEMPLATE_REPEATS + 1))]
    return [str(part) for part in parts_of(held)]


def _entry(card: Subject) -> Entry:
    assert card.entry
    return card.entry


def _character(card: Subject) -> Character:
    assert isinstance(card.entry, Character)
    return card.entry


def _art(card: Subject) -> str:
    art = _character(card).art
    return art.path if art else ""


def _level(card: Subject) -> str:
    assert isinstance(card.entry, Rule)
    return card.entry.level or ""
