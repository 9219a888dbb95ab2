"""Text in a box: fonts and their fallback order, shaping, wrapping and shrinking."""

from deckproof.graphics.text.fitting import LEGIBLE, Fitted, TextStyle
from deckproof.graphics.text.fonts import Fonts

__all__ = ["LEGIBLE", "Fitted", "Fonts", "TextStyle"]
