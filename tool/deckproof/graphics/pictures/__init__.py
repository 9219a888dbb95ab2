"""A designer's SVG, PNG, JPEG or WebP file, as a drawing."""

from collections.abc import Callable
from functools import lru_cache

from deckproof.graphics.drawing import Image
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.bitmap import Bitmap, is_bitmap
from deckproof.graphics.pictures.errors import PictureError, not_a_picture
from deckproof.graphics.pictures.picture import Picture
from deckproof.graphics.pictures.raster import Raster
from deckproof.graphics.pictures.svg import is_markup, read_svg
from deckproof.graphics.text import Fonts

__all__ = ["Picture", "PictureError", "read_picture"]

_KEPT = 1024


def read_picture(
    data: bytes, fonts: Fonts | None = None, read_again: Callable[[], bytes] | None = None
) -> Picture:
    """The same bytes give the very same object, so a card that has not changed is reused.

    Raises `PictureError` for a file that is out of bounds, broken or unsupported. The slow part
    is left to the `verify` of each of its rasters. With `read_again`, a long file is not held.
    """
    if is_bitmap(data):
        bitmap = Bitmap(data, read_again)
        picture, first = _framed(bitmap.raster)
        # The file may have moved since it was first met.
        first.read, picture.work = bitmap.read, bitmap.work
        return picture
    if is_markup(data):
        return _drawn(data, fonts or Fonts())
    raise not_a_picture(data)


@lru_cache(maxsize=_KEPT)
def _framed(raster: Raster) -> tuple[Picture, Bitmap]:
    assert isinstance(raster.source, Bitmap)
    frame = Box(0, 0, raster.width, raster.height)
    return Picture(frame, (Image(raster, frame),), rasters=(raster,)), raster.source


_drawn = lru_cache(maxsize=_KEPT // 4)(read_svg)
