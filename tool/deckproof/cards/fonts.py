"""Opens the fonts that the content names."""

import re

from deckproof import limits
from deckproof.content.look import Asset, FontFamily
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.graphics.text import Fonts
from deckproof.graphics.text.family import Family
from deckproof.graphics.text.font_file import FontError, FontFile
from deckproof.sources.files import FileError
from deckproof.wording import quoted

_WEIGHT_SLACK = 50


def load_fonts(deck: Deck) -> tuple[Fonts, list[Finding]]:
    """The deck's usable fonts, and a `bad-font` for each of the others."""
    findings: list[Finding] = []
    families = [_family(deck, named, findings) for named in deck.settings.look.fonts]
    language = re.sub(r"[^A-Za-z0-9]+", "-", deck.settings.language) or "en"
    return Fonts(tuple(filter(None, families)), language, not findings), findings


def load_family(deck: Deck, named: FontFamily, fallback: Fonts) -> tuple[Fonts, list[Finding]]:
    """Fonts that try this family first."""
    findings: list[Finding] = []
    family = _family(deck, named, findings)
    fonts = fallback.led_by(family) if family else fallback
    return fonts._replace(all_usable=fonts.all_usable and not findings), findings


def _family(deck: Deck, named: FontFamily, findings: list[Finding]) -> Family | None:
    """A style that has no file of its own comes from another's file, if that holds it."""

    def opened(asset: Asset | None) -> Family | None:
        if not asset:
            return None
        try:
            file = deck.files.decoded(deck.files.read(asset.path, limits.FONT_BYTES), FontFile)
            return file.family(named.weight, named.face)
        except FileError as error:
            message, hint = error.message, error.hint
        except FontError as error:
            message, hint = f"{quoted(asset.path)} {error.message}", error.hint
        findings.append(Finding("bad-font", message, hint, asset.place))
        return None

    family = opened(named.regular)
    if family and named.weight and abs(family.regular.weight - named.weight) > _WEIGHT_SLACK:
        message = f"{quoted(named.regular.path)} has no weight {named.weight}"
        hint = f"its nearest is {family.regular.weight}: ask for that, or name another file"
        findings.append(Finding("bad-font", message, hint, named.regular.place))
    others = [opened(asset) for asset in (named.bold, named.italic, named.bold_italic)]
    return family and family.with_styles(*others)
