"""The keys that say how cards look, read from nodes that look.schema.json has passed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deckproof.findings import Place
from deckproof.sources.node import Node


@dataclass(frozen=True)
class Written:
    """A text with its place, for a stage that may have to point at it."""

    text: str
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Asset:
    """A file's path as typed, relative to the content folder. It has not been opened yet."""

    path: str
    place: Place = field(compare=False)


@dataclass(frozen=True)
class ValueArt:
    """How one value of a trait shows."""

    layer: Asset | None = None
    icon: Asset | None = None
    tint: str | None = None
    label: Written | None = None
    order: int = 0


@dataclass(frozen=True)
class FontFamily:
    regular: Asset
    bold: Asset | None = None
    italic: Asset | None = None
    bold_italic: Asset | None = None
    weight: int | None = None
    face: str = ""
    """The name of one font in a collection."""


@dataclass(frozen=True)
class Colours:
    """The colour of each kind of card, where the deck chooses one."""

    characters: str | None = None
    rules: str | None = None
    clues: str | None = None
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Look:
    card_size: Written | None = None
    fonts: tuple[FontFamily, ...] = ()
    phrases: Mapping[str, Written] = field(default_factory=dict)
    colours: Colours = Colours()
    theme: Written | None = None
    markup: bool = False
    words_per_card: int = 1
    phrase_keys: Mapping[str, Place] = field(default_factory=dict, compare=False)


def read_asset(node: Node) -> Asset | None:
    return Asset(node.text, node.place) if node.text else None


def _written(node: Node) -> Written | None:
    return Written(node.text, node.place) if node.text else None


def read_value_art(node: Node) -> ValueArt:
    if not node.fields:
        return ValueArt(layer=read_asset(node))
    return ValueArt(
        layer=read_asset(node.get("layer")),
        icon=read_asset(node.get("icon")),
        tint=node.get("tint").text or None,
        label=_written(node.get("label")),
        order=int(node.get("order").text or 0),
    )


def read_font_family(node: Node) -> FontFamily:
    regular = node.get("regular") if node.fields else node
    return FontFamily(
        Asset(regular.text, regular.place),
        bold=read_asset(node.get("bold")),
        italic=read_asset(node.get("italic")),
        bold_italic=read_asset(node.get("bold_italic")),
        weight=int(node.get("weight").text or 0) or None,
        face=node.get("face").text,
    )


def _colours(node: Node) -> Colours:
    return Colours(
        characters=node.get("characters").text or None,
        rules=node.get("rules").text or None,
        clues=node.get("clues").text or None,
        words=tuple(item.text for item in node.get("words").items if item.text),
    )


def read_look(deck: Node) -> Look:
    phrases = deck.get("phrases").fields
    return Look(
        card_size=_written(deck.get("card_size")),
        fonts=tuple(map(read_font_family, deck.get("fonts").items)),
        phrases={key: Written(node.text, node.place) for key, node in phrases.items()},
        colours=_colours(deck.get("colours")),
        theme=_written(deck.get("theme")),
        markup=deck.get("markup").value is True,
        words_per_card=int(deck.get("words_per_card").text or 1),
        phrase_keys={key: node.key_place or node.place for key, node in phrases.items()},
    )
