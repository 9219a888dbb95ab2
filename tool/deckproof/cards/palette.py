"""The colours of the cards."""

from typing import NamedTuple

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


class Palette(NamedTuple):
    characters: Colour
    rules: Colour
    clues: Colour
    words: tuple[Colour, ...]

    @classmethod
    def of(cls, chosen: Colours) -> "Palette":
        return cls(
            chosen.characters or "#14666e",
            chosen.rules or "#4b3a86",
            chosen.clues or "#c8503c",
            chosen.words or _WORDS,
        )


def ink_on(ground: Colour) -> Colour:
    """White or ink, whichever stands out more."""
    return WHITE if luminance(ground) < 0.23 else INK


def deep(colour: Colour) -> Colour:
    """The colour, darkened until it reads as text on white and white text reads on it."""
    while luminance(colour) > 0.16:
        colour = mix(colour, INK, 0.15)
    return colour
