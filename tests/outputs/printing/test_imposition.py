"""Plain coloured cards go through the real PDF, and are found again in its pixels."""

import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import ImageChops
from pypdf import PdfReader

from deckproof.cards.sizes import SIZES, parse_size
from deckproof.failure import Failure
from deckproof.graphics.drawing import BLEED
from deckproof.graphics.geometry import Size
from deckproof.outputs.printing.imposition import impose
from deckproof.outputs.printing.options import Printing
from paper import (
    CORNER,
    MM,
    PAPERS,
    assert_backed,
    card,
    colour,
    deck,
    folded,
    mask,
    near,
    page_sizes,
    patch,
    pictures,
    printed,
    seen_through,
)
from rendering import pdf_of

BLACK = "#000000"
ALL_SIZES = [*SIZES, "40x40mm", "88x63mm", "130x40mm", "120x170mm"]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("bleed", "portrait"), [(0, True), (BLEED, False)])
def test_seven_backs_are_behind_their_own_fronts_and_upright(flip, bleed, portrait):
    front, back = pictures(printed(deck(7), flip=flip, bleed=bleed))
    assert (front.height > front.width) == portrait
    for number in range(7):
        assert_backed(front, seen_through(back, flip), number)


@pytest.mark.parametrize("bleed", [0, BLEED], ids=["trim", "bleed"])
@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", ALL_SIZES)
def test_cards_are_whole_and_within_reach_on_the_paper_asked_for(name, paper, layout, bleed):
    size = parse_size(name)
    pdf = printed(deck(28, size), paper=paper, layout=layout, bleed=bleed)
    assert all(sorted(page) == near(PAPERS[paper], 0.01) for page in page_sizes(pdf))
    front, *others = pictures(pdf, scale=2, most=2)
    present = {f"#{bytes(found).hex()}" for _, found in front.getcolors(10_000)}
    numbers = [number for number in range(28) if colour(number, "front") in present]
    assert numbers == list(range(len(numbers))) != []
    for number in {0, len(numbers) // 2, len(numbers) - 1}:
        left, top, right, bottom = patch(front, colour(number, "front"))
        assert (right - left, bottom - top) == near([2 * (side + 2 * bleed) for side in size])
        assert min(left, top, front.width - right, front.height - bottom) >= 2 * 18 - 1
        if layout == "fronts":
            assert colour(number, "back") not in present
        else:
            through = folded(front) if layout == "fold" else seen_through(others[0], "long")
            assert_backed(front, through, number)


@pytest.mark.parametrize(
    ("name", "a4", "letter"), [("poker", 9, 9), ("bridge", 9, 9), ("mini", 18, 18), ("tarot", 4, 4)]
)
def test_a_sheet_holds_as_many_cards_as_either_way_up_allows(name, a4, letter):
    for paper, most in (("a4", a4), ("letter", letter)):
        sheets = [
            len(page_sizes(printed(deck(count, SIZES[name]), paper=paper, layout="fronts")))
            for count in (most, most + 1)
        ]
        assert sheets == [1, 2]


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
def test_a_part_filled_page_keeps_the_grid_and_its_marks(layout):
    few, many = (pictures(printed(deck(count), layout=layout)) for count in (3, 9))
    for part, full in zip(few, many, strict=False):
        assert mask(part, BLACK) == mask(full, BLACK)
        spots = mask(part, CORNER)
        assert spots.getbbox()
        assert ImageChops.darker(spots, mask(full, CORNER)) == spots


def test_cards_with_no_backs_shift_no_later_pair():
    cards = [card(number, backed=not 4 <= number < 18) for number in range(22)]
    pages = pictures(printed(cards))
    assert len(pages) == 6
    for number in range(22):
        front, back = pages[number // 9 * 2 :][:2]
        if cards[number].back:
            assert_backed(front, seen_through(back, "long"), number)
        else:
            behind = seen_through(back, "long").crop(patch(front, colour(number, "front")))
            assert len(behind.crop((2, 2, 170, 240)).getcolors()) == 1


@pytest.mark.parametrize(
    ("layout", "pages"),
    [("duplex", [2, 2, 4, 4]), ("fronts", [1, 1, 2, 2]), ("fold", [1, 3, 3, 5])],
)
def test_the_last_page_is_neither_blank_nor_lost(layout, pages):
    assert list(impose([], Printing(layout=layout))) == []
    for count, expected in zip((1, 9, 10, 18), pages, strict=True):
        seen = pictures(printed(deck(count), layout=layout), scale=0.25)
        assert len(seen) == expected
        assert patch(seen[-1], colour(count - 1, "front" if layout == "fronts" else "back"))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [0, BLEED], ids=["trim", "bleed"])
def test_crop_marks_point_at_every_cut_and_touch_no_card(paper, bleed):
    scale = 4
    page = pictures(printed(deck(4), paper=paper, bleed=bleed), scale, most=1)[0]
    marks = mask(page, BLACK)
    # What a printer with a 5 mm margin leaves of them.
    edge = round(5 * MM * scale)
    for number in range(4):
        left, top, right, bottom = place = patch(page, colour(number, "front"))
        assert marks.crop(place).getbbox() is None
        inset = round(bleed * scale)
        for x in (left + inset, right - inset):
            assert marks.crop((x - 2, edge, x + 2, top)).getbbox()
            assert marks.crop((x - 2, bottom, x + 2, page.height - edge)).getbbox()
        for y in (top + inset, bottom - inset):
            assert marks.crop((edge, y - 2, left, y + 2)).getbbox()
            assert marks.crop((right, y - 2, page.width - edge, y + 2)).getbbox()


def test_crop_marks_are_thick_enough_to_print():
    forms = PdfReader(BytesIO(printed(deck(4)))).pages[0]["/Resources"]["/XObject"].values()
    streams = b" ".join(form.get_object().get_data() for form in forms)
    widths = [float(width) for width in re.findall(rb"([\d.]+) w ", streams)]
    assert min(widths) >= 0.5


def test_the_fold_is_marked_with_dashes_where_the_sides_meet():
    page = pictures(printed(deck(4), layout="fold"), scale=4)[0]
    left, _, _, fold = patch(page, colour(0, "front"))
    assert fold == near(page.height / 2) == patch(page, colour(0, "back"))[1]
    row = bytes(mask(page, BLACK).crop((0, fold, left, fold + 1)).tobytes())
    assert len([dash for dash in row.split(b"\0") if dash]) >= 3


def test_bleed_is_solid_and_never_covers_a_neighbour():
    page = pictures(printed(deck(8), bleed=BLEED), scale=2)[0]
    places = [patch(page, colour(number, "front")) for number in range(8)]
    for place in places:
        assert len(page.crop(place).getcolors()) == 2
    for one, other in combinations(places, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_back_offset_moves_the_backs_right_and_down_and_nothing_else(flip):
    front, back = pictures(printed(deck(2), flip=flip))
    same, moved = pictures(printed(deck(2), flip=flip, back_offset=(6, -4)))
    assert same == front
    assert moved == ImageChops.offset(back, 6, -4)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", [0, BLEED], ids=["portrait", "landscape"])
def test_a_sheet_turned_to_lie_the_other_way_keeps_its_backs_behind_their_fronts(flip, bleed):
    printing = Printing(flip=flip, bleed=bleed)
    width, height = next(impose(deck(7), printing)).size
    front, back = pictures(pdf_of(*impose(deck(7), printing, Size(height, width))))
    assert front.size == back.size == near((height, width))
    upright = [side.rotate(90, expand=True) for side in (front, seen_through(back, flip))]
    for number in range(7):
        assert_backed(*upright, number)


def test_a_card_too_large_to_fold_is_refused():
    with pytest.raises(Failure, match="130x180mm does not fit on Letter"):
        printed(deck(1, parse_size("130x180mm")), paper="letter", layout="fold", bleed=BLEED)
