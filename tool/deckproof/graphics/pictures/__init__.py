"""A designer's SVG, PNG or JPEG file, as a drawing."""

from functools import lru_cache
from pathlib import Path

from deckproof import limits
from deckproof.content.assets import AssetError, read_asset_bytes
from deckproof.content.look import Asset
from deckproof.graphics.drawing import Image
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.errors import PictureError, not_a_picture
from deckproof.graphics.pictures.picture import Picture
from deckproof.graphics.pictures.raster import is_raster, read_raster
from deckproof.graphics.pictures.svg import is_markup, read_svg
from deckproof.wording import quoted

__all__ = ["Picture", "load_picture"]


def load_picture(folder: Path, asset: Asset) -> Picture:
    """Raises `AssetError` for a file that is missing, out of bounds, broken or unsupported."""
    try:
        return _read(read_asset_bytes(folder, asset, limits.PICTURE_BYTES))
    except PictureError as error:
        where = f"line {error.line} of " if error.line else ""
        raise AssetError(f"{where}{quoted(asset.path)} {error.message}", error.hint) from None


# The preview loads the deck on every save.
@lru_cache(maxsize=256)
def _read(data: bytes) -> Picture:
    if is_raster(data):
        raster = read_raster(data)
        frame = Box(0, 0, raster.width, raster.height)
        return Picture(frame, (Image(raster, frame),))
    if is_markup(data):
        return read_svg(data)
    raise not_a_picture(data)
