"""Reads a PDF as someone holding the printout would, and makes plain cards to find there."""

from itertools import islice

import pypdfium2
import pytest
from PIL import Image, ImageChops

from deckproof.cards.canvas import Card
from deckproof.cards.sizes import POKER
from deckproof.graphics.drawing import BLEED, Face, Path
from deckproof.graphics.geometry import Box, rect
from deckproof.outputs.printing.imposition import impose
from deckproof.outputs.printing.options import Printing
from rendering import pdf_of

CORNER = "#00ff00"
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
    long_edge_is_upright = back.height >= back.width
    sideways = long_edge_is_upright == (flip == "long")
    return mirrored(back, sideways)


def mirrored(picture, sideways):
    turn = Image.Transpose.FLIP_LEFT_RIGHT if sideways else Image.Transpose.FLIP_TOP_BOTTOM
    return picture.transpose(turn)


def colour(number, side):
    return f"#{16 + 8 * number:02x}40{'80' if side == 'front' else 'f0'}"


def card(number, size=POKER, backed=True):
    """Each side is one colour, bleed and all, with a spot near its top left corner."""

    def face(side):
        ground = Path(rect(size.box.inset(-BLEED)), colour(number, side))
        return Face(size, (ground, Path(rect(Box(10, 10, 12, 12)), CORNER)))

    return Card("test", str(number), face("front"), face("back") if backed else None)


def printed(cards, **options):
    return pdf_of(*impose(cards, Printing(**options)))


def deck(count, size=POKER):
    return [card(number, size) for number in range(count)]


def near(expected, pixels=2):
    """Rendering rounds both a card and its page outwards to whole pixels."""
    return pytest.approx(expected, abs=pixels)


def assert_backed(front, through, number):
    """The back covers the front, and is upright once the card is turned like a page."""
    place = patch(front, colour(number, "front"))
    assert patch(through, colour(number, "back")) == near(place)
    left, top, right, _ = patch(front.crop(place), CORNER)
    width = place[2] - place[0]
    assert patch(through.crop(place), CORNER)[:3] == near((width - right, top, width - left))
    assert left < width / 2
    assert top < (place[3] - place[1]) / 2


def folded(page):
    """The page as it shows through once folded, found from where the first card's sides lie."""
    front, back = patch(page, colour(0, "front")), patch(page, colour(0, "back"))
    return mirrored(page, sideways=abs(front[1] - back[1]) < 3)
