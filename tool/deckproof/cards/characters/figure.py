"""A character as its card shows it: all that the drawing needs, and no more."""

from typing import NamedTuple

from deckproof.content.model import TraitType
from deckproof.graphics.drawing import Colour
from deckproof.graphics.pictures import Picture


class Sign(NamedTuple):
    """A corner mark: an icon, a shape or a few letters. A blank one only keeps a place."""

    icon: Picture | None = None
    shape: str | None = None
    letters: str = ""
    number: int | None = None
    tinted: bool = False


class Mark(NamedTuple):
    """One trait's value."""

    trait: str
    type: TraitType
    heading: str
    value: str
    """As it reads beside its heading: `3`, `yes`."""
    phrase: str
    """As it reads alone: `stars 3`, `glasses`."""
    signs: tuple[Sign, ...]
    held: bool
    """False for a flag that is off, or an empty set."""
    has_art: bool


class Figure(NamedTuple):
    name: str
    tint: Colour
    pattern: int
    marks: tuple[Mark, ...]
    backdrops: tuple[Picture, ...]
    layers: tuple[Picture, ...]
    own_picture: Picture | None
    crest: Picture | None
    """The icon that goes with the tint, for those who cannot tell it by eye."""
    emblem: Sign
    """Stands in for the portrait where there is no art."""

    @property
    def pictured(self) -> bool:
        return bool(self.own_picture or self.layers or self.backdrops)
