"""Reads single faces back from a real PDF, as pixels and as text."""

from functools import cache

import pypdfium2
from PIL import Image, ImageChops, ImageStat

import paper
from deckproof.cards.sizes import parse_size
from deckproof.cards.style import Style
from deckproof.graphics.drawing import BLEED
from deckproof.pipeline import review
from rendering import pdf_of
from support import ROOT


def style(size=None, low_ink=False):
    return Style(parse_size(size) if size else None, low_ink)


def starter(size=None, low_ink=False):
    return _starter(style(size, low_ink))


@cache
def _starter(chosen):
    earlier = None if chosen == Style() else _starter(Style())
    return review(ROOT / "content", chosen, earlier)


def cards_of(reviewed, kind):
    return [card for card in reviewed.cards if card.kind == kind]


def fronts(reviewed, kind):
    return [card.front for card in cards_of(reviewed, kind)]


def pages(faces):
    return pypdfium2.PdfDocument(pdf_of(*faces))


def pictures(faces, dpi=72, bleed=False):
    crop = (0 if bleed else BLEED,) * 4
    rendered = (page.render(scale=dpi / 72, crop=crop) for page in pages(faces))
    return [bitmap.to_pil().convert("RGB") for bitmap in rendered]


def texts(faces):
    return paper.texts(pdf_of(*faces))


def letter_boxes(page):
    """Each letter with its left, top, right and bottom, from the trim's top left corner."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = text.get_charbox(index)
            edges = left, height - top, right, height - bottom
            yield letter, *(edge - BLEED for edge in edges)


def lightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


def differing(one: Image.Image, other: Image.Image, by=40):
    """The share of pixels whose greys differ plainly."""
    counts = ImageChops.difference(one.convert("L"), other.convert("L")).histogram()
    return sum(counts[by:]) / sum(counts)
