"""Reads SVG as shapes where it can and as pixels where it must, and refuses all else."""

import re

from deckproof import limits
from deckproof.graphics.pictures.errors import PictureError, too_large
from deckproof.graphics.pictures.picture import Picture
from deckproof.graphics.pictures.svg.reader import Reader
from deckproof.graphics.pictures.svg.tree import parse
from deckproof.graphics.text import Fonts

_PIXELS_A_BYTE = 20


def is_markup(data: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,1000}<", data))


def read_svg(data: bytes, fonts: Fonts) -> Picture:
    if len(data) > limits.SVG_BYTES:
        raise too_large(limits.SVG_BYTES)
    tree, work = None, len(data) * _PIXELS_A_BYTE
    try:
        picture = _picture(Reader(tree := parse(data)), fonts)
    except PictureError as error:
        error.work = work + (tree.work if tree else 0)
        raise
    picture.work = work + tree.work
    return picture


def _picture(reader: Reader, fonts: Fonts) -> Picture:
    frame, ground, items, untinted = reader.read()
    if not reader.needs_pixels:
        return Picture(frame, (*ground, *items), untinted, tuple(reader.rasters.values()))
    from deckproof.graphics.pictures.svg.fallback import as_pixels

    image = as_pixels(reader, frame, items, fonts, untinted)
    return Picture(frame, (*ground, image), untinted, (image.raster,))
