"""Text in a box: fonts and their fallback order, shaping, wrapping and shrinking."""

from deckproof.graphics.text.breaks import printed_letters
from deckproof.graphics.text.fitting import LEGIBLE, Fitted, TextStyle
from deckproof.graphics.text.fonts import Fonts
from deckproof.graphics.text.rich import ICON_BOX, AnyText, RichText, plain_text

__all__ = [
    "ICON_BOX",
    "LEGIBLE",
    "AnyText",
    "Fitted",
    "Fonts",
    "RichText",
    "TextStyle",
    "plain_text",
    "printed_letters",
]
