"""Faces as images. They are rendered from a PDF, so they look just as the printed cards do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pypdfium2
from PIL.Image import Image

from deckproof.graphics import pdf
from deckproof.graphics.drawing import Face
from deckproof.graphics.resolution import PRINT_DPI

_WHITE = (255, 255, 255, 255)
# Twice as fast as the usual level, for files a little larger.
_PNG_COMPRESSION = 3
_ENCODERS = 2


def rendered(
    faces: Sequence[Face], bleed: float, pixels: Callable[[Face], tuple[int, int]]
) -> Iterator[Image]:
    """Each face with `bleed` around it, filling exactly its pixels, so that no edge is white."""
    pages = (replace(face, bleed=bleed) for face in faces)
    with closing(pypdfium2.PdfDocument(pdf.render(pages, title="", language=""))) as document:
        for index, face in enumerate(faces):
            width, height = pixels(face)
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
            with closing(document[index]) as page, closing(bitmap):
                bitmap.fill_rect(_WHITE, 0, 0, width, height)
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                image = bitmap.to_pil()
            yield image


def pngs(images: Iterable[Image]) -> Iterator[bytes]:
    """Compresses each while the next is rendered, and holds only a few at once."""
    with ThreadPoolExecutor(_ENCODERS) as encoders:
        pending: deque[Future[bytes]] = deque()
        for image in images:
            pending.append(encoders.submit(_png, image))
            if len(pending) > _ENCODERS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _png(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(PRINT_DPI, PRINT_DPI), compress_level=_PNG_COMPRESSION)
    return file.getvalue()
