"""A picture made of pixels, which painters ask for at the size that they need."""

from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import NamedTuple, Protocol

from deckproof.graphics.drawing import Colour
from deckproof.graphics.pictures import jpeg

Pixels = tuple[int, int]


class Source(Protocol):
    def verify(self, size: Pixels | None, tint: Colour | None) -> int:
        """Raises `PictureError` if `file` would fail. Returns what that cost, as `Picture.work`."""

    def file(self, size: Pixels, tint: Colour | None) -> bytes:
        """A JPEG or PNG of that size, upright and in sRGB, which holds nothing but the pixels."""


class Encoded(NamedTuple):
    size: Pixels
    colours: bytes
    """A JPEG file, or else three bytes a pixel."""
    is_jpeg: bool
    alpha: bytes | None


@dataclass(frozen=True)
class Raster:
    """It holds no pixels, so that a deck of photographs fits in memory."""

    key: str
    width: int
    height: int
    source: Source = field(compare=False, repr=False)
    tint: Colour | None = None
    """Of an SVG that uses `currentColor`."""
    coarseness: float = 1
    """How many of its pixels one dot of real detail spans. 0 for a drawing of shapes alone."""
    is_grey: bool = False

    def greyed(self) -> "Raster":
        return replace(self, key=f"{self.key}grey", is_grey=True)

    def tinted(self, tint: Colour) -> "Raster":
        return replace(self, key=f"{self.key}{tint.lstrip('#')}", tint=tint)

    def file(self, size: Pixels) -> tuple[str, bytes]:
        """A media type, and a file of that type."""
        data = self._data(size)
        return "image/jpeg" if data.startswith(jpeg.START) else "image/png", data

    def encoded(self, size: Pixels) -> Encoded:
        data = self._data(size)
        if data.startswith(jpeg.START):
            return Encoded(size, data, True, None)
        from PIL import Image

        image = Image.open(BytesIO(data), formats=["PNG"])
        alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
        return Encoded(size, image.convert("RGB").tobytes(), False, alpha)

    def _data(self, size: Pixels) -> bytes:
        data = self.source.file(size, self.tint)
        if not self.is_grey:
            return data
        from PIL import Image

        image, file = Image.open(BytesIO(data), formats=["PNG", "JPEG"]), BytesIO()
        grey = image.convert("LA" if image.mode == "RGBA" else "L")
        grey.convert("RGBA" if image.mode == "RGBA" else "RGB").save(file, image.format, quality=92)
        return file.getvalue()


def read_raster(data: bytes) -> Raster:
    """A PNG, JPEG or WebP file, verified."""
    from deckproof.graphics.pictures.bitmap import Bitmap

    bitmap = Bitmap(data)
    bitmap.verify()
    return bitmap.raster
