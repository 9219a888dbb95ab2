from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from faces import (
    cards_of,
    differing,
    fronts,
    letter_boxes,
    lightness,
    pages,
    pictures,
    starter,
    texts,
)

both_styles = pytest.mark.parametrize("low_ink", [False, True])


@both_styles
def test_each_kind_has_one_back_of_its_own(low_ink):
    backs = []
    for kind in ("characters", "rules", "words", "clues"):
        shown = pictures([card.back for card in cards_of(starter(low_ink=low_ink), kind)], dpi=20)
        assert len({picture.tobytes() for picture in shown}) == 1
        backs.append(shown[0])
    assert min(differing(*pair, by=12) for pair in combinations(backs, 2)) > 0.1


@both_styles
def test_a_word_back_is_dense_everywhere(low_ink):
    back = pictures([cards_of(starter(low_ink=low_ink), "words")[0].back])[0]
    tiles = [
        back.crop((x, y, x + 36, y + 36)) for x in range(0, 180, 36) for y in range(0, 252, 36)
    ]
    assert max(map(lightness, tiles)) < 128
    assert min(ImageStat.Stat(tile.convert("L")).stddev[0] for tile in tiles) > 10


@both_styles
def test_what_shows_through_a_word_back_is_fainter_than_its_pattern(low_ink):
    one, other = cards_of(starter(low_ink=low_ink), "words")[:2]
    back, *words = (each.convert("L") for each in pictures([one.back, one.front, other.front]))
    # Office paper lets about a fifth of the other side through.
    through = [ImageOps.mirror(word).point(lambda grey: 204 + grey // 5) for word in words]
    seen = [ImageChops.multiply(back, word) for word in through]
    signal = ImageStat.Stat(ImageChops.difference(*seen)).rms[0]
    assert signal < ImageStat.Stat(back).stddev[0] / 4


@pytest.mark.parametrize("size", [None, "40x40mm"])
def test_there_are_eighteen_numbered_clue_cards_and_two_wild(size):
    numbers = Counter(text.split()[0] for text in texts(fronts(starter(size), "clues")))
    assert numbers == {**dict.fromkeys("123456", 3), "Wild": 2}


@both_styles
def test_clue_cards_differ_only_in_a_small_spot_that_is_masked_on_both_sides(low_ink):
    cards = cards_of(starter(low_ink=low_ink), "clues")
    blank, first, *others = pictures([cards[0].back, *(card.front for card in cards)])
    for other in others[2:]:
        left, top, right, bottom = ImageChops.difference(first, other).getbbox()
        assert (right - left) * (bottom - top) < 0.01 * 180 * 252
        # A printer may put the two sides 3 mm out of line.
        around = (left - 9, top - 9, right + 9, bottom + 9)
        assert lightness(first.crop(around)) < 110
        assert lightness(ImageOps.mirror(blank).crop(around)) < 110


def test_the_other_side_of_a_clue_card_is_blank_to_write_on():
    back = cards_of(starter(), "clues")[0].back
    assert texts([back]) == [""]
    assert pictures([back])[0].crop((18, 66, 162, 234)).getcolors() == [(144 * 168, (255,) * 3)]


def test_no_miscut_can_mark_the_blank_side_of_a_clue_card():
    back = pictures([cards_of(starter(), "clues")[0].back], bleed=True)[0]
    left, top, right, bottom = ImageOps.invert(back).getbbox()
    assert min(left, top, back.width - right, back.height - bottom) > 9 + 72 / 25.4 * 1.5


def test_word_cards_come_in_several_colours():
    borders = (each.crop((0, 0, 180, 9)) for each in pictures(fronts(starter(), "words")))
    colours = Counter(max(border.getcolors(9999))[1] for border in borders)
    assert len(colours) == 6
    assert min(colours.values()) > 5


def test_words_are_large_and_clear_of_the_holder():
    reviewed = starter()
    for word, page in zip(reviewed.deck.words, pages(fronts(reviewed, "words")), strict=True):
        letters = list(letter_boxes(page))[: len(word.word.replace(" ", ""))]
        assert "".join(box[0] for box in letters) == word.word.replace(" ", "")
        _, _, top, _, bottom = letters[0]
        assert (bottom - top) * 25.4 / 72 > 6
        assert max(box[4] for box in letters) < 252 - 15 * 72 / 25.4
