"""The page's own style sheets and scripts, and the typeface that it shares with the cards."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from deckproof.graphics.text.font import built_in

SHARED_STYLES = ("base.css", "page.css", "cards.css", "findings.css", "charts.css")
SHARED_SCRIPTS = ("views.js", "cards.js", "grids.js")
_LETTERS = [*map(chr, range(0x20, 0x180)), *"–—‘’“”…→↔"]


def static_text(name: str) -> str:
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


@cache
def typeface_css() -> str:
    return "".join(
        f"@font-face{{font-family:Deckproof;font-weight:{weight};src:url(data:font/ttf;base64,"
        f"{b64encode(built_in(is_bold).with_letters(_LETTERS)).decode()})}}"
        for weight, is_bold in ((400, False), (700, True))
    )
