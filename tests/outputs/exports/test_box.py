"""Boxes that fold up round their cards, on the paper asked for."""

import pytest

from deckproof.cards.canvas import Canvas
from deckproof.cards.design import Design
from deckproof.cards.palette import Palette
from deckproof.cards.phrases import Phrases
from deckproof.cards.sizes import parse_size
from deckproof.graphics.text import Fonts
from deckproof.outputs.printing.box.net import Net, shared_out
from deckproof.outputs.printing.box.pages import instructions
from deckproof.outputs.printing.options import Printing
from paper import MM, page_sizes, patch, pictures, texts
from rendering import ink_box
from support import SMALL_DECK, run, write_deck


@pytest.mark.parametrize("count", [1, 20, 132, 400, 2000])
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "130x40mm", "130x180mm"])
@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_every_card_gets_a_box_that_closes_round_it(paper, size, count):
    card, reach = parse_size(size), Printing(paper).reach
    counts = shared_out(count, card, 0.3 * MM, reach)
    assert sum(counts) == count and max(counts) == counts[0] <= min(counts) + 1
    pieces = Net.around(card, counts[0] * 0.3 * MM).pieces(reach)
    flaps = [flap for piece in pieces for flap in piece.flaps]
    walls = [flap for flap in flaps if flap.name in ("side", "front", "back")]
    assert [flap.name for flap in walls] == ["side", "front", "side", "back"]
    side, front, other_side, back = (flap.box for flap in walls)
    assert side[2:] == other_side[2:] and front[2:] == back[2:]
    assert card.width + 1 * MM < front.width < card.width + 3 * MM
    assert card.height + 1 * MM < front.height < card.height + 3 * MM
    assert side.width > counts[0] * 0.3 * MM + 1 * MM
    for end in (flap.box for flap in flaps if flap.name in ("lid", "bottom")):
        assert end[2:] == pytest.approx((front.width, side.width))
    tabs = [flap.box.width for flap in flaps if flap.name == "tab"]
    assert len(tabs) == len(pieces) and max(tabs) < side.width
    for piece in pieces:
        assert min(piece.size) <= reach.width and max(piece.size) <= reach.height
        assert min(flap.box.y for flap in piece.flaps) == pytest.approx(0)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_132_poker_cards_take_one_piece(paper):
    card, reach = parse_size("poker"), Printing(paper).reach
    assert shared_out(132, card, 0.3 * MM, reach) == [132]
    assert len(Net.around(card, 132 * 0.3 * MM).pieces(reach)) == 1


def boxed(tmp_path, *options, text=SMALL_DECK):
    result = run("export", "box", write_deck(tmp_path, text), "-o", tmp_path / "out", *options)
    assert result.exit_code == 0, result.output
    return (tmp_path / "out" / "box.pdf").read_bytes()


def test_each_game_has_a_box_in_its_colour_with_its_contents(tmp_path):
    text = SMALL_DECK.replace("language: en", 'colours: {rules: "#aa0077", clues: "#0055aa"}')
    pdf = boxed(tmp_path, "--thickness", "1", text=text)
    _, first, second = texts(pdf)
    assert "Small deck" in first and "Character cards × 3 Rule cards × 1" in first
    assert "Word cards × 2 Clue cards × 20" in second
    _, top, _, bottom = patch(pictures(pdf)[2], "#0055aa")
    assert patch(pictures(pdf)[1], "#aa0077")
    # The tongue, the lid, the wall and the bottom, round 22 cards of a millimetre.
    assert (bottom - top) / MM == pytest.approx(13 + 23.6 + 90.5 + 23.6, abs=1.5)


def test_a_box_that_outgrows_the_sheet_is_split_and_stays_inside_the_margins(tmp_path):
    pdf = boxed(tmp_path, "--only", "clues", "--thickness", "3", "--sleeved", "--paper", "a5")
    assert "A box in two pieces" in texts(pdf)[0]
    assert "Box 2 of" in " ".join(texts(pdf))
    assert all(sorted(it) == pytest.approx([148 * MM, 210 * MM]) for it in page_sizes(pdf))
    for page in pictures(pdf):
        left, top, right, bottom = ink_box(page)
        assert min(left, top, page.width - right, page.height - bottom) >= 16


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "pt", "nl"])
def test_the_instructions_fit(language):
    canvas = Canvas(Design(parse_size("poker"), False, Fonts(), Palette(), Phrases((), language)))
    assert instructions(canvas, "Tabloid", 1, in_halves=True).items
    assert canvas.faults == []


def test_an_instruction_too_long_to_print_is_refused(tmp_path):
    text = SMALL_DECK.replace("language: en", f"phrases: {{box-cut: {'snip ' * 1900}}}")
    result = run("export", "box", write_deck(tmp_path, text), "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "too long to print" in result.stderr
