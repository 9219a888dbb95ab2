"""Text in a box: fonts and their fallback order, shaping, wrapping and shrinking."""

from deckproof.cards.text.fitting import LEGIBLE, Fitted, TextStyle
from deckproof.cards.text.fonts import Fonts, load_fonts

__all__ = ["LEGIBLE", "Fitted", "Fonts", "TextStyle", "load_fonts"]
