"""The glyphs of colour fonts, which no PDF font can hold, as drawings."""

from functools import lru_cache
from io import BytesIO

import uharfbuzz as hb

from deckproof.graphics.drawing import Colour, Drawing, Group, Image, Path
from deckproof.graphics.geometry import Box, scale
from deckproof.graphics.pictures import PictureError
from deckproof.graphics.pictures.raster import read_raster
from deckproof.graphics.text.font import Font

_PIXELS = 512
"""Along a shaded glyph's longer side: 300 dpi up to about 100 pt."""
_TEXT_COLOUR = 0xFFFF


def colour_glyph(font: Font, glyph: int, colour: Colour) -> tuple[Drawing, ...]:
    """In the font's own units, with y running up. Nothing, if the glyph is a plain outline."""
    face, reach = font.harfbuzz.face, font.harfbuzz.get_glyph_extents(glyph)
    box = Box(reach.x_bearing, -reach.y_bearing, reach.width, -reach.height)
    if box.width <= 0 or box.height <= 0:
        return ()
    if face.glyph_has_color_paint(glyph):
        png = _painted(font, glyph, box, colour)
    elif layers := face.get_glyph_color_layers(glyph):
        return tuple(_layer(font, layer.glyph, layer.color_index, colour) for layer in layers)
    else:
        png = font.harfbuzz.get_glyph_color_png(glyph).data
    try:
        return (Group((Image(read_raster(png), box),), scale(1, -1)),) if png else ()
    except PictureError:
        return ()


@lru_cache(maxsize=4096)
def is_drawable(font: Font, glyph: int) -> bool:
    """False for a bitmap that is damaged, which would leave a blank."""
    is_painted = font.harfbuzz.face.glyph_has_color_paint(glyph)
    return bool(is_painted or font.outline(glyph) or colour_glyph(font, glyph, "#000"))


def _layer(font: Font, glyph: int, index: int, colour: Colour) -> Path:
    palette = font.harfbuzz.face.get_color_palette(0).colors
    if index == _TEXT_COLOUR or index >= len(palette):
        return Path(font.outline(glyph), colour)
    own = palette[index]
    fill = f"#{own.red:02x}{own.green:02x}{own.blue:02x}"
    return Path(font.outline(glyph), fill, opacity=own.alpha / 255)


def _painted(font: Font, glyph: int, box: Box, colour: Colour) -> bytes:
    """A PNG of a glyph with gradients and blends."""
    from PIL import Image, ImageColor

    longer = max(box.width, box.height)
    width, height = (max(round(side / longer * _PIXELS), 1) for side in (box.width, box.height))
    across, up = width / box.width, height / box.height
    paint = hb.RasterPaint()
    paint.transform = (across, 0, 0, up, -box.x * across, box.bottom * up)
    paint.extents = hb.RasterExtents(0, 0, width, height, 0)
    paint.foreground = hb.Color(*ImageColor.getrgb(colour), 255)
    paint.paint_glyph(font.harfbuzz, glyph)
    if (pixels := paint.render()) is None:
        return b""
    layout = "BGRa", pixels.extents.stride, -1
    file = BytesIO()
    Image.frombytes("RGBA", (width, height), pixels.buffer, "raw", *layout).save(
        file, "PNG", compress_level=1
    )
    return file.getvalue()
