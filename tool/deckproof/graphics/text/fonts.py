"""Fonts to set text in: the chosen ones in their order, then the built-in one."""

from typing import NamedTuple

from deckproof.graphics.geometry import Box
from deckproof.graphics.text.fitting import Fitted, TextStyle, fit
from deckproof.graphics.text.font import Font, built_in
from deckproof.graphics.text.lines import wrap
from deckproof.graphics.text.shaping import Paragraph, Typeface, paragraphs


class Fonts(NamedTuple):
    regular: tuple[Font, ...] = ()
    bold: tuple[Font, ...] = ()
    language: str = "en"
    all_usable: bool = True

    def fit(self, text: str, box: Box, style: TextStyle) -> Fitted:
        """The text drawn in the box, as large as the style allows, and whatever went wrong."""
        fitted = fit(text, self._paragraphs(text, style.bold), box, style)
        if fitted.missing and not self.all_usable:
            # The letters may well be in the font that `bad-font` already reports.
            return fitted._replace(missing="", overflow=None)
        return fitted

    def width(self, text: str, size: float, bold: bool = False) -> float:
        """Of the longest line, if none is wrapped."""
        lines = (wrap(paragraph, float("inf"))[0] for paragraph in self._paragraphs(text, bold))
        return size * max((line.width for line in lines), default=0)

    def _paragraphs(self, text: str, bold: bool) -> list[Paragraph]:
        own = self.bold if bold else self.regular
        return paragraphs(text, Typeface((*own, built_in(bold)), self.language))
