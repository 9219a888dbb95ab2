"""PNG, JPEG and WebP files."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from deckproof import limits
from deckproof.failure import Failure, HintedError
from deckproof.graphics.drawing import Colour
from deckproof.graphics.pictures import jpeg
from deckproof.graphics.pictures.errors import PictureError
from deckproof.graphics.pictures.raster import Pixels, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURES = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP", re.DOTALL)
_JPEG_QUALITY = 92
_PNG_COMPRESSION = 3
_HELD_BYTES = 256 << 10
"""A longer file is read again when it is needed."""
_QUICK_PIXELS = 100_000
"""A smaller picture is decoded sooner than it is fetched from the cache."""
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


def is_bitmap(data: bytes) -> bool:
    return bool(_SIGNATURES.match(data))


class Bitmap:
    """Making one decodes nothing, so a deck of too many pixels can be refused in time."""

    def __init__(self, data: bytes, read_again: Callable[[], bytes] | None = None) -> None:
        from hashlib import sha256

        self._digest = sha256(data).hexdigest()
        scans = _scans(data, self._digest) if data.startswith(jpeg.START) else None
        with _opened(data) as image:
            width, height = image.size
            self._mirrored, self._turn = _UPRIGHT.get(_orientation(image, data), (False, 0))
        self._pixels = width * height
        self._stand_in = scans.without_data(data) if scans else None
        self._is_verified = False
        self.read = read_again if read_again and len(data) > _HELD_BYTES else lambda: data
        # A JPEG is decoded small, so a pixel costs a quarter as much, for every four scans.
        self.work = self._pixels * max(scans.number, 4) // 16 if scans else self._pixels
        size = (height, width) if self._turn % 180 else (width, height)
        self.raster = Raster(self._digest[:16], *size, self)

    def verify(self, size: Pixels | None = None, tint: Colour | None = None) -> int:
        if not self._is_verified:
            self._cached("sound", lambda: _decode(self._stand_in or self._data()))
            self._is_verified, self._stand_in = True, None
        return 0

    def file(self, size: Pixels, tint: Colour | None = None) -> bytes:
        return self._cached(size, partial(self._resized, size))

    def _cached(self, what: object, make: Callable[[], bytes]) -> bytes:
        from deckproof.graphics.pictures.cache import CACHE

        return make() if self._pixels < _QUICK_PIXELS else CACHE.fetch((self._digest, what), make)

    def _data(self) -> bytes:
        from hashlib import sha256

        try:
            if sha256(data := self.read()).hexdigest() == self._digest:
                return data
        except HintedError:
            pass
        raise Failure("a picture was changed while deckproof was using it", "try again")

    def _resized(self, size: Pixels) -> bytes:
        from PIL import Image, ImageOps

        from deckproof.graphics.pictures.srgb import eight_bit, in_srgb

        data, stored = self._data(), (size[1], size[0]) if self._turn % 180 else size
        with _opened(data) as image:
            image.draft(None, stored)
            image.load()
        info, is_lossy = dict(image.info), _is_lossy(image, data)
        image = eight_bit(image).resize(stored, Image.Resampling.BICUBIC, reducing_gap=3)
        image = ImageOps.mirror(image) if self._mirrored else image
        image = in_srgb(image.rotate(self._turn, expand=True) if self._turn else image, info)
        file = BytesIO()
        if is_lossy and image.mode == "RGB":
            image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        else:
            image.save(file, "PNG", compress_level=_PNG_COMPRESSION)
        return file.getvalue()


def _scans(data: bytes, digest: str) -> jpeg.Scans:
    from deckproof.graphics.pictures.cache import CACHE

    if len(data) <= _HELD_BYTES:
        return jpeg.scans(data)
    found = CACHE.fetch((digest, "scans"), lambda: b"%d %d" % jpeg.scans(data))
    return jpeg.Scans(*map(int, found.split()))


def _decode(data: bytes) -> bytes:
    with _opened(data) as image:
        image.draft(None, (1, 1))
        image.load()
    return b""


def _is_lossy(image: Image, data: bytes) -> bool:
    return b"VP8L" not in data if image.format == "WEBP" else image.format != "PNG"


def _orientation(image: Image, data: bytes) -> int:
    """Asked for its EXIF, Pillow would decode a PNG, in case that comes after the pixels."""
    from PIL import Image

    if image.format == "PNG" and "exif" not in image.info and (at := data.rfind(b"eXIf")) > 4:
        length = int.from_bytes(data[at - 4 : at])
        if data[at + 4 : at + 8] in (b"II*\0", b"MM\0*"):
            image.info["exif"] = data[at + 4 : at + 4 + length]
    orientation = Image.Image.getexif(image).get(_ORIENTATION)
    return orientation if isinstance(orientation, int) else 1


@contextmanager
def _opened(data: bytes) -> Iterator[Image]:
    """The picture, not yet decoded, if it is within the limits."""
    from PIL import Image

    too_many = PictureError(
        f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels",
        "scale it down: 1,500 pixels are enough for the long side of a card",
    )
    # Of odd metadata and of size. `catch_warnings` is not safe in threads.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        kind = "WEBP" if data.startswith(b"RIFF") else "PNG" if data[1:4] == b"PNG" else "JPEG"
        image = Image.open(BytesIO(data), formats=[kind])
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_many
        yield image
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PictureError("is damaged or cut short", "export or copy it again") from None
