"""A designer's SVG, PNG or JPEG file, as a drawing."""

from deckproof.graphics.drawing import Image
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.errors import PictureError, not_a_picture
from deckproof.graphics.pictures.picture import Picture
from deckproof.graphics.pictures.raster import is_raster, raster_work, read_raster
from deckproof.graphics.pictures.svg import is_markup, read_svg

__all__ = ["Picture", "PictureError", "read_picture", "work_ahead"]


def read_picture(data: bytes) -> Picture:
    """Raises `PictureError` for a file that is out of bounds, broken or unsupported."""
    if is_raster(data):
        raster = read_raster(data)
        frame = Box(0, 0, raster.width, raster.height)
        return Picture(frame, (Image(raster, frame),))
    if is_markup(data):
        return read_svg(data)
    raise not_a_picture(data)


def work_ahead(data: bytes) -> int:
    """What reading will cost, in pixels of a PNG, as far as the file's header tells."""
    return raster_work(data) if is_raster(data) else 0
