"""Reads a PDF as someone holding the printout would."""

from itertools import islice

import pypdfium2
from PIL import Image, ImageChops

MM = 72 / 25.4
PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}
_ANY = [0] + [255] * 255


def pictures(pdf, scale=1, most=None):
    """Without smoothing, so that every pixel is a colour that was asked for."""
    pages = islice(pypdfium2.PdfDocument(pdf), most)
    return [page.render(scale, no_smoothpath=True).to_pil().convert("RGB") for page in pages]


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def page_sizes(pdf):
    return [page.get_size() for page in pypdfium2.PdfDocument(pdf)]


def text_centres(pdf, number, text):
    """Each place where a page has the text, in points from its top left corner."""
    page = pypdfium2.PdfDocument(pdf)[number]
    letters = page.get_textpage()
    search, found = letters.search(text, match_case=True, match_whole_word=True), []
    while match := search.get_next():
        boxes = [letters.get_charbox(at, loose=True) for at in range(match[0], sum(match))]
        left, bottom, right, top = zip(*boxes, strict=True)
        x, y = (min(left) + max(right)) / 2, (min(bottom) + max(top)) / 2
        found.append((x, page.get_height() - y))
    return found


def mask(picture, colour):
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return ImageChops.invert(difference.point(_ANY * 3).convert("L").point(_ANY))


def patch(picture, colour):
    """The left, top, right and bottom of all that has this colour, or None."""
    return mask(picture, colour).getbbox()


def seen_through(back, flip):
    """The back of a two-sided sheet, as it shows through from the front."""
    long_edge_is_upright = back.height > back.width
    sideways = long_edge_is_upright == (flip == "long")
    return mirrored(back, sideways)


def mirrored(picture, sideways):
    turn = Image.Transpose.FLIP_LEFT_RIGHT if sideways else Image.Transpose.FLIP_TOP_BOTTOM
    return picture.transpose(turn)
