"""A printer that drifts is played by shifting the picture of each back page."""

import pytest
from PIL import ImageChops

from deckproof.cards.design import Design
from deckproof.cards.palette import Palette
from deckproof.cards.phrases import Phrases
from deckproof.cards.sizes import POKER, SIZES
from deckproof.content.look import Colours
from deckproof.graphics.text import Fonts
from deckproof.outputs.printing.calibration import calibration
from deckproof.outputs.printing.options import Printing
from deckproof.pipeline import review
from paper import MM, mask, page_sizes, pictures, seen_through, text_centres
from rendering import pdf_of
from support import write_deck

SCALE = 10 / MM
"""Ten pixels to the millimetre."""


def sheet(size=POKER, **options):
    design = Design(size, False, Fonts(), Palette.of(Colours()), Phrases())
    return pdf_of(*calibration(design, Printing(**options)))


def longest_shared_line(front, back, region):
    """The middle of the rung that lies on the other side's line."""
    left, top, right, bottom = ImageChops.darker(front, back).crop(region).getbbox()
    return region[0] + (left + right) / 2, region[1] + (top + bottom) / 2


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["poker", "mini"], ids=["portrait", "landscape"])
def test_the_ladders_read_the_offset_that_undoes_a_drift(size, flip):
    pdf, (right, down) = sheet(SIZES[size], flip=flip), (2, -3)
    front, back = (mask(page, "#000000") for page in pictures(pdf, SCALE))
    drifted = ImageChops.offset(back, 10 * right, 10 * down)
    x, y = front.width // 2, front.height // 2
    through = seen_through(front, flip)
    for region, reading in (
        ((x - 9, y + 50, x + 9, 2 * y), -right),
        ((x + 50, y - 9, 2 * x, y + 9), -down),
    ):
        across, along = longest_shared_line(through, drifted, region)
        rung = ((across - 10 * right) / SCALE, (along - 10 * down) / SCALE)
        labels = text_centres(pdf, 1, str(reading))
        gaps = [sorted(abs(a - b) for a, b in zip(rung, label, strict=True)) for label in labels]
        assert any(level < 0.5 * MM and aside < 5 * MM for level, aside in gaps)


@pytest.mark.parametrize("asked", ["long", "short"])
@pytest.mark.parametrize("flipped", ["long", "short"])
def test_the_dot_is_in_the_ring_only_if_the_printer_flips_as_asked(asked, flipped):
    front, back = (mask(page, "#000000") for page in pictures(sheet(flip=asked), 2))
    quarter = (back.width // 2 + 60, back.height // 2 + 90, back.width, back.height)
    ring, dot = back.crop(quarter).getbbox(), seen_through(front, flipped).crop(quarter).getbbox()
    inside = (
        bool(dot) and ring[0] < dot[0] < dot[2] < ring[2] and ring[1] < dot[1] < dot[3] < ring[3]
    )
    assert inside == (asked == flipped)


def test_it_lies_as_the_cards_do_and_ignores_an_offset():
    assert [width > height for width, height in page_sizes(sheet(SIZES["mini"]))] == [True, True]
    assert sheet(back_offset=(5, 5)) == sheet()


def test_a_replaced_phrase_too_long_for_the_sheet_is_found_by_check(tmp_path):
    content = f"words: [Moon]\ndeck:\n  phrases:\n    calibration-short: {'far too long ' * 300}"
    found = [
        each
        for each in review(write_deck(tmp_path, content)).findings
        if each.code == "text-overflow"
    ]
    assert [each.place.line for each in found] == [4]
