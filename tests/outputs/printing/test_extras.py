"""The rest of the box, read from the real PDF."""

import math
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat

from deckproof.cards.canvas import Canvas
from deckproof.cards.design import Design
from deckproof.cards.palette import Palette
from deckproof.cards.phrases import Phrases, built_in
from deckproof.cards.sizes import HIDDEN_BY_HOLDER, SIZES, parse_size
from deckproof.content.look import Colours
from deckproof.engine.games import GAMES
from deckproof.graphics.drawing import BLEED
from deckproof.graphics.text import Fonts
from deckproof.outputs.printing.booklet import booklet
from deckproof.outputs.printing.calibration import calibration
from deckproof.outputs.printing.extras.holders import covers, holders
from deckproof.outputs.printing.extras.pieces import rehearse
from deckproof.outputs.printing.grid import best_grid
from deckproof.outputs.printing.options import Printing
from paper import MM, PAPERS, mask, page_sizes, pictures, text_centres, texts
from rendering import pdf_of

ALL_SIZES = [*SIZES, "40x40mm", "88x63mm", "63x92mm", "130x40mm", "40x180mm", "130x180mm"]


def design(size="poker", low_ink=False, phrases=()):
    return Design(parse_size(size), low_ink, Fonts(), Palette.of(Colours()), Phrases(phrases))


def extras(game="to-me", with_design=None, **options):
    pages = booklet(game, [], Printing(**options), with_design or design(), "A title")
    return pdf_of(*pages)


def inked(picture):
    return ImageChops.invert(picture).getbbox()


def panels(face):
    """A strip's panels from the top, as the lengths between the creases that print."""
    scale = 4
    picture = pictures(pdf_of(face), scale)[0]
    # Creases are dashes of ink on a white line, which nothing else puts at the very edge.
    edge = picture.crop((4, 0, 40, picture.height))
    ink, white = mask(edge, "#29233a"), mask(edge, "#ffffff")
    rows = [
        y
        for y in range(edge.height)
        if all(each.crop((0, y, 36, y + 1)).getbbox() for each in (ink, white))
    ]
    groups = [[rows[0]]]
    for before, row in pairwise(rows):
        groups[-1].append(row) if row - before < 8 else groups.append([row])
    creases = [0, *(sum(group) / len(group) + 0.5 for group in groups), picture.height]
    return [(end - start) / scale for start, end in pairwise(creases)], picture


@pytest.mark.parametrize("size", ALL_SIZES)
def test_a_holder_folds_up_round_its_word_card(size):
    card = parse_size(size)
    first = [piece.front for piece in holders(Canvas(design(size))) if piece.id == "1"]
    lengths = panels(first[0])[0] + [length for half in first[1:] for length in panels(half)[0][1:]]
    hem, lip, base, wall, rest, gutter, tongue = lengths
    assert card.width + 1 * MM <= first[0].size.width <= card.width + 4 * MM
    assert lip - hem + 3 * MM < tongue < lip, "the tongue reaches under the hem, and has room"
    assert wall == pytest.approx(rest, abs=0.5)
    lean = math.asin((base - gutter) / 2 / rest)
    # The card stands at the lip's foot, and its top edge touches the rest this far up.
    touch = math.sqrt(card.height**2 - (gutter * math.cos(lean)) ** 2) - gutter * math.sin(lean)
    assert touch + 1 * MM < rest, "the card does not show over the top"
    tilt = math.acos(touch * math.cos(lean) / card.height)
    assert 8 < math.degrees(tilt) < 30
    assert lip / math.cos(tilt) <= HIDDEN_BY_HOLDER
    assert card.height * math.sin(tilt) < 0.75 * base, "its weight is well inside the base"


@pytest.mark.parametrize("size", ALL_SIZES)
def test_a_cover_wraps_its_holder_and_hides_the_lower_word(size):
    canvas = Canvas(replace(design(size, low_ink=True), words_per_card=2))
    holder, (cover, *others) = holders(canvas)[0].front, covers(canvas)
    (flap, across, _), picture = panels(cover.front)
    assert len(others) == 5 and covers(Canvas(design(size))) == []
    assert cover.front.size.width == pytest.approx(parse_size(size).height / 2)
    assert holder.size.width + 0.5 * MM < across < holder.size.width + 2 * MM
    assert 10 * MM < flap < holder.size.width / 2
    middle = picture.crop(
        (8, round(4 * flap) + 8, picture.width - 8, round(4 * (flap + across)) - 8)
    )
    assert ImageStat.Stat(middle.convert("L")).mean[0] < 90


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "pt", "nl"])
def test_the_first_sheet_has_room_to_tell_of_the_covers(language):
    canvas = Canvas(replace(design("tarot"), words_per_card=2, phrases=Phrases((), language)))
    rehearse(canvas, "to-me")
    assert canvas.faults == []


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_holders_wall_is_dark_all_over(low_ink):
    lengths, picture = panels(holders(Canvas(design(low_ink=low_ink)))[0].front)
    top, bottom = (round(4 * sum(lengths[:count])) for count in (3, 4))
    wall = picture.crop((8, top + 8, picture.width - 8, bottom - 8)).convert("L")
    assert ImageStat.Stat(wall).mean[0] < 90
    assert wall.resize((4, 6), resample=4).getextrema()[1] < 120


@pytest.mark.parametrize("size", ALL_SIZES)
@pytest.mark.parametrize("paper", PAPERS)
def test_six_holders_and_six_pawns_print_at_every_size(size, paper):
    text = " ".join(
        texts(extras(with_design=design(size), paper=paper, layout="fold", bleed=BLEED))
    )
    assert re.findall(r"Holder (\d)", text) == list("123456")
    assert text.count("No peeking!") == 6
    assert len(re.findall(r"Guess(?! pawn)", text)) == 2 * 6
    assert text.count("Spare") == 2 * 3


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES)
def test_no_page_is_blank_or_out_of_reach(game, paper, layout):
    pdf = extras(game, paper=paper, layout=layout)
    assert all(sorted(size) == pytest.approx(PAPERS[paper], abs=0.01) for size in page_sizes(pdf))
    pages = pictures(pdf)
    assert layout != "duplex" or len(pages) % 2 == 0
    for page in pages:
        coloured = page.point(lambda value: 255 * (0 < value < 255)).convert("L")
        left, top, right, bottom = coloured.getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 17


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rulers_are_true(paper):
    pdf = extras(paper=paper)
    (start, level), *_ = text_centres(pdf, 0, "10")
    end = next(x for x, y in text_centres(pdf, 0, "150") if abs(y - level) < 1)
    assert end - start == pytest.approx(140 * MM, abs=0.3)
    one, six = (next(x for x, y in text_centres(pdf, 0, n) if 0 < y - level < 40) for n in "16")
    assert six - one == pytest.approx(5 * 72, abs=0.3)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, ["A4", "100%", "long edge", "Laminate", "sleeve", "63.5 × 88.9 mm"]),
        ({"paper": "letter", "flip": "short"}, ["Letter", "short edge"]),
        ({"layout": "fold"}, ["One-sided", "dashed marks"]),
        ({"layout": "fronts"}, ["One-sided", "opaque sleeves"]),
    ],
)
def test_the_first_sheet_gives_this_builds_settings(options, said):
    first = texts(extras(**options))[0]
    assert [words for words in said if words not in first] == []


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("size", ALL_SIZES)
def test_the_built_in_phrases_fit(size, low_ink):
    canvas = Canvas(design(size, low_ink))
    for game in GAMES:
        rehearse(canvas, game)
    assert canvas.faults == []


def test_every_phrase_prints_and_nothing_else_does():
    keys = [*built_in("extras"), *GAMES]
    greek = design("tarot", phrases=tuple((key, f"Ω{number}") for number, key in enumerate(keys)))
    choices = [{}, {"flip": "short"}, {"layout": "fold"}, {"layout": "fronts"}]
    text = " ".join(
        page for game in GAMES for each in choices for page in texts(extras(game, greek, **each))
    )
    for flip in ("long", "short"):
        text += " ".join(["", *texts(pdf_of(*calibration(greek, Printing(flip=flip))))])
    assert not re.search("[A-Za-z]", re.sub(r"A title|\b[XY]\b", "", text))
    unseen = {key for number, key in enumerate(keys) if not re.search(rf"Ω{number}\b", text)}
    assert unseen == {f"part-{kind}" for kind in ("characters", "rules", "words", "clues")}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    "options", [{"size": "mini"}, {"size": "poker", "bleed": BLEED}, {"size": "tarot"}], ids=str
)
def test_every_piece_lies_as_the_calibration_sheet_and_so_takes_its_offset(options, flip):
    with_design, chosen = design(options["size"]), {"flip": flip, "bleed": options.get("bleed", 0)}
    measured = best_grid(with_design.size, Printing(**chosen)).page
    still, moved = (
        extras("to-me", with_design, back_offset=by, **chosen) for by in ((0, 0), (2, -3))
    )
    assert all(size == pytest.approx(measured, abs=0.01) for size in page_sizes(moved)[2:])
    for before, after in zip(pictures(still)[3::2], pictures(moved)[3::2], strict=True):
        assert inked(after) == inked(ImageChops.offset(before, 2, -3))


def test_the_contents_keep_their_columns_apart_in_a_right_to_left_deck_with_english_phrases():
    pdf = extras(with_design=replace(design(), fonts=Fonts(language="he")))
    ((name, _),), ((page, _),) = (text_centres(pdf, 0, text) for text in ("How to play", "page 2"))
    assert name - page > 60 * MM


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("i-know-you-dont", ["which cards may start", "Each crossed card"]),
        ("to-me", ["Out of Clue cards?", "whom each clue was for"]),
    ],
)
def test_how_to_play_answers_what_a_first_game_asks(game, said):
    guide = texts(extras(game))[1]
    assert [words for words in said if words not in guide] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_extras_of_a_black_and_white_design_have_no_colour(game):
    greys = Palette(*["#000"] * 3, ("#000",), "#000", "#fff", "#fff")
    plain = replace(design(), palette=greys, ornament="none", words_per_card=2)
    for page in pictures(extras(game, plain), 0.5):
        assert page.getchannel("R") == page.getchannel("G") == page.getchannel("B")


def test_a_pale_colour_prints_as_chosen_and_leaves_the_wall_dark():
    pale = replace(design(), palette=Palette(clues="#ffe9a8"))
    lengths, picture = panels(holders(Canvas(pale))[0].front)
    top, bottom = (round(4 * sum(lengths[:count])) for count in (3, 4))
    assert mask(picture, "#ffe9a8").getbbox()
    assert ImageStat.Stat(picture.crop((0, top, picture.width, bottom)).convert("L")).mean[0] < 90


def test_low_ink_extras_use_far_less():
    def ink(low_ink):
        pages = pictures(extras("i-know-you-dont", design(low_ink=low_ink)), 0.5)
        return sum(255 - ImageStat.Stat(page.convert("L")).mean[0] for page in pages)

    assert ink(True) < ink(False) / 2
