"""PNG and JPEG pictures: upright, in sRGB, and no larger than their use needs."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from deckproof import limits
from deckproof.graphics.pictures.errors import PictureError

if TYPE_CHECKING:
    from PIL.Image import Image

_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_JPEG_QUALITY = 92
_SIXTEEN_BITS = range(1 << 16)
_ORIENTATION = 0x0112
# For each EXIF orientation: whether the picture is mirrored, then its turn anticlockwise.
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}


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
    mirrored: bool
    turn: int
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
            image.load()
        profile = image.info.get("icc_profile")
        stored = (size[1], size[0]) if self.turn % 180 else size
        image = _eight_bit(image).resize(stored, Image.Resampling.LANCZOS, reducing_gap=3)
        image = (ImageOps.mirror(image) if self.mirrored else image).rotate(self.turn, expand=True)
        image = _in_srgb(image, profile)
        image.info.clear()
        opaque = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255
        return image.convert("RGB") if opaque else image


def is_raster(data: bytes) -> bool:
    return data.startswith((_JPEG, _PNG))


def read_raster(data: bytes) -> Raster:
    """Decodes the whole picture, so that `check` finds whatever would stop `build`."""
    from hashlib import sha256

    with _checked(data) as image:
        width, height = image.size
        image.draft(None, (1, 1))
        image.load()
        mirrored, turn = _UPRIGHT.get(image.getexif().get(_ORIENTATION, 1), (False, 0))
    size = (height, width) if turn % 180 else (width, height)
    return Raster(sha256(data).hexdigest()[:16], *size, mirrored, turn, data)


def raster_work(data: bytes) -> int:
    """A JPEG is decoded small, so a pixel costs a quarter as much, for every four scans."""
    with _checked(data) as image:
        pixels = image.width * image.height
    return pixels * max(_scans(data), 4) // 16 if data.startswith(_JPEG) else pixels


@contextmanager
def _checked(data: bytes) -> Iterator[Image]:
    """The picture, not yet decoded, if it is within the limits."""
    from PIL import Image

    if data.startswith(_JPEG) and _scans(data) > limits.JPEG_SCANS:
        message = f"has more than the limit of {limits.JPEG_SCANS} scans"
        raise PictureError(message, "save it again from a picture editor")
    too_many = PictureError(
        f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels",
        "scale it down: 1,500 pixels are enough for the long side of a card",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _open(data)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_many
            yield image
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PictureError("is damaged or cut short", "export or copy it again") from None


def _scans(data: bytes) -> int:
    """The decoder passes over the whole picture for each scan, however few bytes it has."""
    scans = offset = 0
    for _ in range(limits.JPEG_SEGMENTS):
        marker = _MARKER.search(data, offset)
        if not marker or (scans and marker[0] == _END) or scans > limits.JPEG_SCANS:
            return scans
        scans, offset = scans + (marker[0] == _SCAN), marker.end()
        if marker[0] != _END:
            offset += int.from_bytes(data[offset : offset + 2])
    message = f"has more than the limit of {limits.JPEG_SEGMENTS:,} segments"
    raise PictureError(message, "save it again from a picture editor")


def _open(data: bytes) -> Image:
    from PIL import Image

    return Image.open(BytesIO(data), formats=["PNG", "JPEG"])


def _eight_bit(image: Image) -> Image:
    """In a mode that can be resized smoothly."""
    if image.mode.startswith("I"):
        # Converting 16-bit grey would cut every value off at 255, which is nearly all of them.
        wide, clear = image.convert("I"), image.info.get("transparency")
        image = wide.point([value >> 8 for value in _SIXTEEN_BITS], "L")
        image.info.clear()
        if clear is not None:
            image.putalpha(wide.point([255 * (value != clear) for value in _SIXTEEN_BITS], "L"))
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
