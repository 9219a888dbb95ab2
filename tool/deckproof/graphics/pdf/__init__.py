"""Paints faces as the pages of a PDF, with embedded fonts and real text."""

from collections.abc import Iterable
from typing import Literal

from deckproof.graphics.drawing import Face
from deckproof.graphics.pdf.document import Document, name, numbers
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
        (width, height), bleed = face.size, face.bleed
        whole = f"[{numbers(0, 0, width + 2 * bleed, height + 2 * bleed)}]"
        trim = f"[{numbers(bleed, bleed, width + bleed, height + bleed)}]"
        boxes = {"TrimBox": trim, "BleedBox": whole} if bleed else {}
        document.add_page(MediaBox=whole, **boxes, **painter.page(face))
    painter.finish()
    preferences = {"PrintScaling": name("None"), "DisplayDocTitle": "true"}
    if duplex:
        preferences["Duplex"] = name(_DUPLEX[duplex])
    return document.save(title, language, preferences)
