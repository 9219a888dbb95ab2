"""A deck's fonts: the designer's own in their order, then the built-in one."""

import re
from typing import NamedTuple

from deckproof import limits
from deckproof.content.look import Asset
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.graphics.geometry import Box
from deckproof.graphics.text.fitting import Fitted, TextStyle, fit
from deckproof.graphics.text.font import Font, built_in
from deckproof.graphics.text.font_file import FontError, open_font
from deckproof.graphics.text.lines import wrap
from deckproof.graphics.text.shaping import Paragraph, Typeface, paragraphs
from deckproof.wording import quoted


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


def load_fonts(deck: Deck) -> tuple[Fonts, list[Finding]]:
    """The usable fonts, and a `bad-font` for each of the others."""
    findings: list[Finding] = []
    regulars, bolds = [], []
    for family in deck.settings.look.fonts:
        regular = _load(deck, family.regular, findings)
        bold = _load(deck, family.bold, findings) if family.bold else None
        if regular:
            regulars.append(regular)
            bolds.append(bold or regular)
    language = re.sub(r"[^A-Za-z0-9]+", "-", deck.settings.language) or "en"
    return Fonts(tuple(regulars), tuple(bolds), language, not findings), findings


def _load(deck: Deck, asset: Asset, findings: list[Finding]) -> Font | None:
    from deckproof.content.assets import AssetError, read_asset_bytes

    try:
        return open_font(read_asset_bytes(deck.folder, asset, limits.FONT_BYTES))
    except AssetError as error:
        message, hint = error.message, error.hint
    except FontError as error:
        message, hint = f"{quoted(asset.path)} {error.message}", error.hint
    findings.append(Finding("bad-font", message, hint, asset.place))
    return None
