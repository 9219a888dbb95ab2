"""The picture of an SVG that uses filters, masks, patterns, markers or live text."""

from deckproof.graphics.drawing import Colour, Drawing, Image
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.errors import PictureError, unsupported
from deckproof.graphics.pictures.picture import TINT
from deckproof.graphics.pictures.raster import Raster
from deckproof.graphics.pictures.svg.reader import Reader
from deckproof.graphics.pictures.svg.rendering import Rendering
from deckproof.graphics.pictures.svg.rewriting import Rewriter
from deckproof.graphics.resolution import Resolutions
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font import built_in, symbols
from deckproof.wording import listed, quoted

_ENDLESS = Box(0, 0, 1e9, 1e9)


def as_pixels(
    reader: Reader, frame: Box, items: tuple[Drawing, ...], fonts: Fonts, untinted: Colour
) -> Image:
    """`items` are what the reader could draw of it."""
    rewritten = Rewriter(reader, frame)
    if rewritten.text.strip() and reader.styles.has_font_face:
        raise unsupported("live text in a font of its own", "convert the text to outlines")
    rendering = Rendering(rewritten.markup, frame, _font_files(rewritten.text, fonts), untinted)
    width, height = rendering.largest
    embedded = Resolutions()
    embedded.note(items)
    coarseness = max(embedded.dots.values(), default=0) * width / frame.width
    tint = TINT if rewritten.is_tintable else None
    return Image(Raster(rendering.key[:16], width, height, rendering, tint, coarseness), frame)


def _font_files(text: str, fonts: Fonts) -> list[bytes]:
    """resvg would leave out, in silence, a letter that none of them has."""
    if not (words := " ".join(dict.fromkeys(text.split()))):
        return []
    fitted = fonts.fit(words, _ENDLESS, TextStyle(10))
    if fitted.missing:
        raise PictureError(
            f"has live text with {listed(map(quoted, fitted.missing), most=5)}, which no font has",
            "convert the text to outlines, or add a font that has it under `deck.fonts`",
        )
    italics = built_in(False, italic=True), built_in(True, italic=True)
    every = (*fonts.in_order(), *fonts.in_order(bold=True), *italics, symbols())
    return list(dict.fromkeys(font.data for font in every))
