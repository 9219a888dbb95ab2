"""Reads the part of SVG that drawing programs save, and refuses what it would draw wrong."""

import re

from deckproof import limits
from deckproof.graphics.pictures.errors import PictureError, too_large
from deckproof.graphics.pictures.picture import Picture
from deckproof.graphics.pictures.svg.reader import Reader
from deckproof.graphics.pictures.svg.tree import parse

_PIXELS_A_BYTE = 20


def is_markup(data: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,1000}<", data))


def read_svg(data: bytes) -> Picture:
    if len(data) > limits.SVG_BYTES:
        raise too_large(limits.SVG_BYTES)
    tree, work = None, len(data) * _PIXELS_A_BYTE
    try:
        picture = Reader(tree := parse(data)).picture()
    except PictureError as error:
        error.work = work + (tree.work if tree else 0)
        raise
    picture.work = work + tree.work
    return picture
