"""Opens every font that the content names."""

import re

from deckproof import limits
from deckproof.content.look import Asset
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.graphics.text import Fonts
from deckproof.graphics.text.font import Font
from deckproof.graphics.text.font_file import FontError, open_font
from deckproof.sources.files import FileError
from deckproof.wording import quoted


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
    try:
        return deck.files.decoded(deck.files.read(asset.path, limits.FONT_BYTES), open_font)
    except FileError as error:
        message, hint = error.message, error.hint
    except FontError as error:
        message, hint = f"{quoted(asset.path)} {error.message}", error.hint
    findings.append(Finding("bad-font", message, hint, asset.place))
    return None
