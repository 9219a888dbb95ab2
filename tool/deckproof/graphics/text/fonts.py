"""Fonts to set text in: the chosen families in their order, then the built-in one."""

from functools import lru_cache, partial
from typing import NamedTuple

from deckproof.graphics.geometry import Box
from deckproof.graphics.text.family import Family
from deckproof.graphics.text.fitting import Fitted, TextStyle, fit
from deckproof.graphics.text.font import Font, built_in
from deckproof.graphics.text.lines import wrap
from deckproof.graphics.text.rich import AnyText, plain_text
from deckproof.graphics.text.shaping import Paragraph, paragraphs
from deckproof.graphics.text.typeface import Typeface


class Fonts(NamedTuple):
    families: tuple[Family, ...] = ()
    language: str = "en"
    all_usable: bool = True

    def in_order(self, bold: bool = False) -> tuple[Font, ...]:
        """The fonts that are tried for a letter, with the built-in one last."""
        return _typeface(self, bold, False, False, False).fonts

    def led_by(self, family: Family) -> "Fonts":
        return self._replace(families=(family, *self.families))

    def fit(self, text: AnyText, box: Box, style: TextStyle) -> Fitted:
        """The text drawn in the box, as large as the style allows, and whatever went wrong."""
        fitted = fit(plain_text(text), self._paragraphs(text, style.bold, style.italic), box, style)
        if fitted.missing and not self.all_usable:
            # The letters may well be in the font that `bad-font` already reports.
            return fitted._replace(missing="", overflow=None)
        return fitted

    def width(self, text: AnyText, size: float, bold: bool = False, italic: bool = False) -> float:
        """Of the longest line, if none is wrapped."""
        lines = (wrap(each, float("inf"))[0] for each in self._paragraphs(text, bold, italic))
        return size * max((line.width for line in lines), default=0)

    def _paragraphs(self, text: AnyText, bold: bool, italic: bool) -> list[Paragraph]:
        if not isinstance(text, str) and any(part.bold for part in text):
            bold = False  # Or the marked words would not stand out.
        return paragraphs(text, partial(_typeface, self, bold, italic))


@lru_cache(maxsize=256)
def _typeface(fonts: Fonts, bold: bool, italic: bool, strong: bool, stressed: bool) -> Typeface:
    """The style's own `bold` and `italic`, then markup's. Stress among italics is upright."""
    bold, italic = bold or strong, italic != stressed
    own = (family.font(bold, italic, must_differ=strong) for family in fonts.families)
    return Typeface((*own, built_in(bold, italic)), fonts.language)
