"""Other papers, gaps, margins and cut lines, measured on the rendered sheets."""

import pytest

from deckproof.cards.sizes import POKER
from paper import (
    MM,
    assert_backed,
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
    text_centres,
    texts,
)
from support import CAST, SMALL_DECK, run, write_deck

PAPERS_MM = {
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "450x320mm": (320, 450),
    "12x12in": (304.8, 304.8),
}
SIDES = [("duplex", "long"), ("duplex", "short"), ("fold", "long")]


@pytest.mark.parametrize(("layout", "flip"), SIDES)
@pytest.mark.parametrize("spacing", [{}, {"gap": 5 * MM, "margin": 13 * MM, "bleed": 9}], ids=len)
@pytest.mark.parametrize("paper", PAPERS_MM)
def test_backs_are_behind_their_fronts_and_inside_the_margins(paper, spacing, layout, flip):
    pdf = printed(deck(24), paper=paper, layout=layout, flip=flip, **spacing)
    assert sorted(page_sizes(pdf)[0]) == near([side * MM for side in PAPERS_MM[paper]], 0.01)
    front, *others = pictures(pdf, most=2)
    present = {f"#{bytes(found).hex()}" for _, found in front.getcolors(10_000)}
    last = max(number for number in range(24) if colour(number, "front") in present)
    for number in {0, last}:
        assert_backed(
            front, folded(front) if layout == "fold" else seen_through(others[0], flip), number
        )
        left, top, right, bottom = patch(front, colour(number, "front"))
        assert (
            min(left, top, front.width - right, front.height - bottom)
            >= spacing.get("margin", 18) - 1
        )


@pytest.mark.parametrize(
    ("options", "most"),
    [
        ({"paper": "a3"}, 18),
        ({"paper": "legal"}, 10),
        ({"paper": "tabloid"}, 18),
        ({"gap": 3 * MM}, 9),
        ({"gap": 4 * MM}, 8),
        ({"margin": 15 * MM}, 8),
        ({"paper": "127x177.8mm", "margin": 0}, 4),
    ],
)
def test_a_sheet_holds_as_many_as_fit(options, most):
    sheets = [page_sizes(printed(deck(n), layout="fronts", **options)) for n in (most, most + 1)]
    assert list(map(len, sheets)) == [1, 2]


def test_a_gap_parts_the_cards_and_both_its_edges_have_marks():
    (page,) = pictures(printed(deck(4), gap=3 * MM, layout="fronts"), scale=4)
    first, beside, below = (patch(page, colour(number, "front")) for number in (0, 1, 3))
    assert (beside[0] - first[2], below[1] - first[3]) == near((4 * 3 * MM,) * 2)
    assert first[2] - first[0] == near(4 * POKER.width)
    for x in (first[2], beside[0]):
        assert mask(page, "#000000").crop((x - 2, 0, x + 2, first[1])).getbbox()


@pytest.mark.parametrize("layout", ["duplex", "fold"])
def test_cut_lines_cross_the_fronts_and_never_mark_a_back(layout):
    plain, lined = (pictures(printed(deck(4), layout=layout, cut_lines=it), 3) for it in (0, 1))
    _, top, right, bottom = patch(plain[0], colour(0, "front"))
    lines = mask(lined[0], "#000000")
    assert all(lines.crop((right - 2, y, right + 2, y + 1)).getbbox() for y in range(bottom - 2))
    assert all(lines.crop((x, top - 2, x + 1, top + 2)).getbbox() for x in range(lines.width))
    for number in range(4):
        back = patch(plain[-1], colour(number, "back"))
        inside = (back[0], back[1] + 1, back[2], back[3])
        assert lined[-1].crop(inside) == plain[-1].crop(inside)


def built(tmp_path, *options, text=SMALL_DECK):
    return run("build", write_deck(tmp_path, text), "-o", tmp_path / "out", *options)


@pytest.mark.parametrize("options", [["--paper", "A5"], ["--margin", "25"]], ids=str)
def test_a_guide_that_shrinks_to_fit_keeps_a_true_ruler(tmp_path, options):
    assert built(tmp_path, "--only", "extras", *options).exit_code == 0
    pdf = (tmp_path / "out" / "to-me.pdf").read_bytes()
    (start, level), *_ = text_centres(pdf, 0, "10")
    end = next(x for x, y in text_centres(pdf, 0, "90") if abs(y - level) < 1)
    assert end - start == pytest.approx(80 * MM, abs=0.3)
    assert "Join the halves" in texts(pdf)[0]
    margin = 25 * MM if "25" in options else 18
    (first,) = pictures(pdf, most=1)
    left, top, right, bottom = first.point(lambda level: 255 - level).getbbox()
    assert min(left, top, first.width - right, first.height - bottom) >= margin - 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--paper", "tabloit"], "did you mean `tabloid`?"),
        (["--paper", "0x0mm"], "too small"),
        (["--paper", "9999x300mm"], "too large"),
        (["--gap", "-1"], "`--gap` cannot be `-1`"),
        (["--gap", "nan"], "`--gap` cannot be"),
        (["--margin", "wide"], "`--margin` cannot be"),
        (["--margin", "90", "--only", "characters"], "lower `--margin`"),
        (["--paper", "4x6in"], "the cards on this with `--only characters`"),
        (["--paper", "a5", "--calibration"], "calibration sheet does not fit"),
    ],
)
def test_a_sheet_that_cannot_be_made_says_why_and_writes_nothing(tmp_path, options, cause):
    result = built(tmp_path, *options, text=CAST)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()
