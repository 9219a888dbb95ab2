"""The pages of a PDF as images."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2
from PIL.Image import Image

_WHITE = (255, 255, 255, 255)
_ONE_AT_A_TIME = threading.RLock()
"""pdfium is not safe in threads, even on different documents."""


def page_images(data: bytes, sizes: Iterable[tuple[int, int]]) -> Iterator[Image]:
    """Each page fills exactly its pixels, so that no edge is white."""
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(data)
    try:
        for index, (width, height) in enumerate(sizes):
            with _ONE_AT_A_TIME:
                bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
                with closing(document[index]) as page, closing(bitmap):
                    bitmap.fill_rect(_WHITE, 0, 0, width, height)
                    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                    image = bitmap.to_pil()
            yield image
    finally:
        with _ONE_AT_A_TIME:
            document.close()
