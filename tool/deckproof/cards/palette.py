"""The colours of the cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckproof.content.look import Colours
from deckproof.graphics.colours import luminance, mix
from deckproof.graphics.drawing import Colour

INK = "#29233a"
GREY = "#6b6578"
WHITE = "#ffffff"
CREAM = "#fffaf0"
GOLD = "#ffcf5a"
TICK = "#16794a"
CROSS = "#c62f2f"
UNTINTED = "#cbc4d9"
"""For art whose colour is beside the point."""

_WORDS = ("#f2695c", "#f7a93b", "#3fb59b", "#4d96e0", "#a274d6", "#ef7fb0")


READABLE = 3.0
"""The least contrast between a text and what lies behind it, as WCAG has it for large type."""


class Palette(NamedTuple):
    characters: Colour = "#14666e"
    rules: Colour = "#4b3a86"
    clues: Colour = "#c8503c"
    words: tuple[Colour, ...] = _WORDS
    ink: Colour = INK
    paper: Colour = CREAM
    accent: Colour = GOLD
    muted: Colour = GREY
    fits: Colour = TICK
    refused: Colour = CROSS

    @classmethod
    def of(cls, chosen: Colours, named: Mapping[str, Any] | None = None) -> "Palette":
        """The deck's own colours win over those that a theme or a template has `named`."""
        given = {**(named or {}), **{key: it for key, it in vars(chosen).items() if it}}
        return cls(**{key: given[key] for key in cls._fields if key in given})

    def on(self, ground: Colour, wanted: Colour = WHITE) -> Colour:
        """The wanted colour if it reads on the ground, or else ink or white."""
        readable = (it for it in (wanted, self.ink, WHITE) if contrast(it, ground) >= READABLE)
        return next(readable, INK)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(ground: Colour) -> Colour:
    """White or ink, whichever stands out more."""
    return WHITE if luminance(ground) < 0.23 else INK


def deep(colour: Colour) -> Colour:
    """The colour, darkened until it reads as text on white and white text reads on it."""
    while luminance(colour) > 0.16:
        colour = mix(colour, INK, 0.15)
    return colour
