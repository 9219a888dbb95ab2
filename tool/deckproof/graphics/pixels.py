"""Faces as images. They are rendered from a PDF, so they look just as the printed cards do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO

from PIL.Image import Image

from deckproof.graphics import pdf
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import INCH
from deckproof.graphics.hairlines import Hairlines
from deckproof.graphics.pdfium import page_images
from deckproof.graphics.resolution import PRINT_DPI
from deckproof.graphics.threads import in_threads

# Twice as fast as the usual level, for files a little larger.
_PNG_COMPRESSION = 3


def rendered(
    faces: Sequence[Face], bleed: float, pixels: Callable[[Face], tuple[int, int]]
) -> Iterator[Image]:
    """Each face with `bleed` around it, filling exactly its pixels."""
    hairlines, sizes = Hairlines(), list(map(pixels, faces))
    pages = (
        Face(face.size, hairlines.mended(face.items, width / (face.size.width + 2 * bleed)), bleed)
        for face, (width, _) in zip(faces, sizes, strict=True)
    )
    if faces:
        yield from page_images(pdf.render(pages, title="", language=""), sizes)


def pixels_at(dpi: float, bleed: float) -> Callable[[Face], tuple[int, int]]:
    def pixels(face: Face) -> tuple[int, int]:
        width, height = (round((side + 2 * bleed) / INCH * dpi) for side in face.size)
        return width, height

    return pixels


def pngs(images: Iterable[Image]) -> Iterator[bytes]:
    """Compresses each while the next is rendered, and holds only a few at once."""
    return in_threads(_png, images)


def _png(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(PRINT_DPI, PRINT_DPI), compress_level=_PNG_COMPRESSION)
    return file.getvalue()
