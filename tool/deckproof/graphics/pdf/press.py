"""Faces as PDF/X-1a:2003, which allows no RGB and no transparency.

Each page is one CMYK image, with the text over it.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL.Image import Image

from deckproof.graphics.cmyk import Press, peak_ink
from deckproof.graphics.drawing import BLEED, Colour, Face, Text
from deckproof.graphics.lettering import lifted
from deckproof.graphics.pdf import page_boxes
from deckproof.graphics.pdf.document import Document, deflated, name, numbers, string
from deckproof.graphics.pdf.painter import Painter
from deckproof.graphics.pixels import pixels_at, rendered
from deckproof.graphics.resolution import PRINT_DPI
from deckproof.graphics.threads import in_threads

_FINE_TYPE = 18
# The standard wants dates, and the same cards must give the same bytes.
_DATE = "(D:20000101000000Z)"


def render_for_press(
    pages: Sequence[Face], press: Press, progress: Iterable[object], *, title: str, language: str
) -> tuple[bytes, float]:
    """The file, and the most ink on any spot, in percent. `progress` has an item for each page."""
    document, peaks = Document(version=(1, 4)), [0.0]

    @cache
    def fill(colour: Colour, is_fine: bool) -> str:
        inks = press.inks(colour, is_fine)
        peaks.append(sum(inks) * 100 / 255)
        return f"{numbers(*(round(ink / 255, 4) for ink in inks))} k"

    def text_fill(text: Text) -> str:
        return fill(text.colour, text.size < _FINE_TYPE)

    def separated(image: Image) -> tuple[bytes, tuple[int, int], float]:
        inks = press.separated(image)
        return deflated(inks.tobytes()), inks.size, peak_ink(inks)

    painter = Painter(document, text_fill)
    grounds, texts = zip(*lifted(list(dict.fromkeys(pages)), BLEED), strict=True)
    images = in_threads(separated, rendered(grounds, BLEED, pixels_at(PRINT_DPI, BLEED)))
    layers, painted = zip(images, texts, strict=True), {}
    for _, face in zip(progress, pages, strict=True):
        if face not in painted:
            (data, size, peak), text = next(layers)
            peaks.append(peak)
            page = painted[face] = painter.page(Face(face.size, text.items))
            page["Resources"].setdefault("XObject", {})["Ground"] = document.add_image(
                data, size, "DeviceCMYK", Filter=name("FlateDecode")
            )
            width, height = (side + 2 * BLEED for side in face.size)
            ground = f"q {numbers(width, 0, 0, height, 0, 0)} cm /Ground Do Q\n"
            page["Contents"] = [document.add_stream(ground.encode()), page["Contents"]]
        document.add_page(**page_boxes(face.size, BLEED), **painted[face])
    painter.finish()
    intent = {
        "Type": name("OutputIntent"),
        "S": name("GTS_PDFX"),
        "OutputConditionIdentifier": "(Custom)",
        "Info": string(press.name),
        "DestOutputProfile": document.add_stream(press.profile, N=4),
    }
    info = {
        "GTS_PDFXVersion": "(PDF/X-1a:2003)",
        "Trapped": name("False"),
        "CreationDate": _DATE,
        "ModDate": _DATE,
    }
    data = document.save(title, info, Lang=string(language), OutputIntents=[intent])
    return data, max(peaks)
