"""PNG and JPEG pictures: upright, in sRGB, and no larger than their use needs."""

from __future__ import annotations

import warnings
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from deckproof import limits
from deckproof.cards.pictures.errors import PictureError

if TYPE_CHECKING:
    from PIL.Image import Image

_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"
_JPEG_QUALITY = 92
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)


class Encoded(NamedTuple):
    width: int
    height: int
    colours: bytes
    """A JPEG file, or else three bytes a pixel."""
    is_jpeg: bool
    alpha: bytes | None


@dataclass(frozen=True)
class Raster:
    """It keeps the file and not the pixels, so that a deck of photographs fits in memory."""

    key: str
    width: int
    height: int
    data: bytes = field(compare=False, repr=False)

    def encoded(self, size: tuple[int, int]) -> Encoded:
        image = self._pixels(size)
        if self.data.startswith(_JPEG):
            return Encoded(*size, _saved(image, "JPEG"), True, None)
        alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
        return Encoded(*size, image.convert("RGB").tobytes(), False, alpha)

    def file(self, size: tuple[int, int]) -> tuple[str, bytes]:
        """A media type and a file of that type, which holds nothing but the pixels."""
        kind = "JPEG" if self.data.startswith(_JPEG) else "PNG"
        return f"image/{kind.lower()}", _saved(self._pixels(size), kind)

    def _pixels(self, size: tuple[int, int]) -> Image:
        from PIL import Image, ImageOps

        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = _open(self.data)
            image.draft(None, (max(size), max(size)))
            ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile")
        image = _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        image = _in_srgb(image, profile)
        image.info.clear()
        opaque = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255
        return image.convert("RGB") if opaque else image


def is_raster(data: bytes) -> bool:
    return data.startswith((_JPEG, _PNG))


def read_raster(data: bytes) -> Raster:
    """Decodes the whole picture, so that `check` finds whatever would stop `build`."""
    from hashlib import sha256

    from PIL import Image

    too_many = PictureError(
        f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels",
        "scale it down: 1,500 pixels are enough for the long side of a card",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _open(data)
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise too_many
            image.draft(None, (1, 1))
            image.load()
            if image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                width, height = height, width
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PictureError("is damaged or cut short", "export or copy it again") from None
    return Raster(sha256(data).hexdigest()[:16], width, height, data)


def _open(data: bytes) -> Image:
    from PIL import Image

    return Image.open(BytesIO(data), formats=["PNG", "JPEG"])


def _eight_bit(image: Image) -> Image:
    """In a mode that can be resized smoothly."""
    if image.mode.startswith("I"):
        # Converting 16-bit grey would cut every value off at 255, which is nearly black.
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
        except ImageCms.PyCMSError:
            pass  # Browsers too ignore a profile that is damaged or is for other channels.
    return image.convert(mode)


def _saved(image: Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=_JPEG_QUALITY, subsampling=0)
    return file.getvalue()
