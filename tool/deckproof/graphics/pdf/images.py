"""Pixels as a PDF image."""

from deckproof.graphics.pdf.document import Document, Value, name
from deckproof.graphics.pictures.raster import Encoded


def embed_image(document: Document, image: Encoded, label: str) -> None:
    entries: dict[str, Value] = {
        "Type": name("XObject"),
        "Subtype": name("Image"),
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
    }
    if image.alpha:
        entries["SMask"] = document.add_stream(
            image.alpha, **entries, ColorSpace=name("DeviceGray")
        )
    if image.is_jpeg:
        entries["Filter"] = name("DCTDecode")
    document.add_stream(image.colours, label, **entries, ColorSpace=name("DeviceRGB"))
