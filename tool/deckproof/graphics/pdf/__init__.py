"""Paints faces as the pages of a PDF, with embedded fonts and real text."""

from collections.abc import Iterable
from typing import Literal

from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import Size
from deckproof.graphics.pdf.document import Document, name, numbers, string
from deckproof.graphics.pdf.painter import Painter

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def render(
    pages: Iterable[Face],
    *,
    title: str,
    language: str,
    duplex: Literal["long", "short"] | None = None,
) -> bytes:
    """One page for each face. A face's bleed lies outside the page's trim box."""
    document = Document()
    painter = Painter(document)
    for face in pages:
        document.add_page(**page_boxes(face.size, face.bleed), **painter.page(face))
    painter.finish()
    preferences = {"PrintScaling": name("None"), "DisplayDocTitle": "true"}
    if duplex:
        preferences["Duplex"] = name(_DUPLEX[duplex])
    return document.save(title, Lang=string(language), ViewerPreferences=preferences)


def page_boxes(size: Size, bleed: float) -> dict[str, str]:
    whole = f"[{numbers(0, 0, size.width + 2 * bleed, size.height + 2 * bleed)}]"
    trim = f"[{numbers(bleed, bleed, size.width + bleed, size.height + bleed)}]"
    return {"MediaBox": whole} | ({"TrimBox": trim, "BleedBox": whole} if bleed else {})
