"""Text wraps and shrinks inside its box, and past that it is a finding."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckproof.cards.proofreading import text_findings
from deckproof.findings import Place
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import LEGIBLE, Fonts, TextStyle, printed_letters
from deckproof.graphics.text.breaks import break_points
from deckproof.graphics.text.direction import levels
from rendering import ink_box, page, pdf_of, pixels_of, poppler_text
from support import fuzzing

BOX = Box(50, 50, 150, 200)
PLACE = Place("deck.yaml", 3, 5)


def fitted(text, size=24, **style):
    return Fonts().fit(text, BOX, TextStyle(size, **style))


def on_a_page(text):
    return page(text.drawing, width=250, height=300)


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize(
    "text",
    ["\n".join(f"Line {n}" for n in range(25)), "m" * 24, "ẤỄ gjpqy " * 40, "A few words. " * 30],
    ids=["25 lines", "unbreakable", "tall accents", "sentences"],
)
def test_shrunk_text_is_whole_and_inside_its_box(text, valign):
    result = fitted(text, valign=valign, bold=True)
    assert not text_findings(result, PLACE)
    assert LEGIBLE <= result.size < 24
    left, top, right, bottom = (side / 4 for side in ink_box(pixels_of(on_a_page(result), 4)))
    assert BOX.x - 0.5 <= left < right <= BOX.right + 0.5
    assert BOX.y - 0.5 <= top < bottom <= BOX.bottom + 0.5
    assert poppler_text(pdf_of(on_a_page(result))).split() == text.split()


def test_text_shrinks_no_further_than_it_must():
    assert fitted("Cat").size == 24
    size = fitted("m" * 24).size
    assert fitted("m" * 24, size + 0.25, smallest=size + 0.25).overflows


@pytest.mark.parametrize(
    ("text", "cause"), [("w" * 60, "too wide"), ("line\n" * 40, "takes 40 lines even at 6 pt")]
)
def test_text_past_the_legible_minimum_is_a_finding(text, cause):
    (finding,) = text_findings(fitted(text), PLACE)
    assert (finding.code, finding.place) == ("text-overflow", PLACE)
    assert cause in finding.message


def test_a_limit_on_lines_shrinks_the_text():
    assert fitted("one two three four five", most_lines=1).lines == ("one two three four five",)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Merry-go-roundabout", ("Merry-go-", "roundabout")),
        ("Dampfschiff\u00adkapitän", ("Dampfschiff-", "kapitän")),
        ("Oui ou vraiment ?", ("Oui ou", "vraiment ?")),
        ("It weighs 10\u00a0grams", ("It weighs", "10\u00a0grams")),
        ("Horse/Zebra/Donkey", ("Horse/Zebra/", "Donkey")),
        ("Whatever…whenever", ("Whatever…", "whenever")),
        ("Der alte »Zauberer«", ("Der alte", "»Zauberer«")),
        ("»Zauberer« Merlinus", ("»Zauberer«", "Merlinus")),
        ("„Zauberer“ „Hexen“", ("„Zauberer“", "„Hexen“")),
        ("Il nous a dit « bonjour »", ("Il nous a dit", "« bonjour »")),
        ("Now see pp. 31–42", ("Now see pp.", "31–42")),
        ("Moins de 1000 %", ("Moins de", "1000 %")),
        ("One\n\nTwo", ("One", "", "Two")),
    ],
)
def test_lines_end_where_a_reader_expects(text, lines):
    assert fitted(text, 20, smallest=20, align="left").lines == lines


def test_korean_breaks_between_its_words():
    assert break_points("빨간 카드") == [3, 5]


def test_a_flag_or_a_joined_emoji_is_one_printed_letter():
    assert printed_letters("🇫🇷🇩🇪👩🏽\u200d🚀e\u0301") == ["🇫🇷", "🇩🇪", "👩🏽\u200d🚀", "e\u0301"]


def test_the_installed_bidi_library_gives_each_letter_its_level():
    assert levels("אב (c 12) 𐤀") == (1, (1, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1))


def test_a_lone_word_shrinks_to_half_its_size_before_it_breaks():
    assert fitted("Merry-go-round", 30).lines == ("Merry-go-round",)
    assert fitted("Merry-go-round", 48).lines == ("Merry-", "go-", "round")


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Żółć čěř",
        "Tiếng Việt",
        "Ελληνικά ΐ",
        "Ёжик їжак",
        "office fjord",
        "salt & pepper",
        "length < 5",
        "<b>a</b>",
        r"(a\) %b /c",
    ],
)
def test_text_comes_out_of_the_pdf_as_typed(text, bold):
    result = fitted(text, 12, bold=bold)
    assert not text_findings(result, PLACE)
    assert poppler_text(pdf_of(on_a_page(result))) == text


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    ("text", "named"), [("Żółć čěř 猫", "`猫` (U+732B)"), ("a 🦊", "U+1F98A"), ("a\x07b", "U+0007")]
)
def test_a_letter_that_no_font_has_is_named(text, named, bold):
    (finding,) = text_findings(fitted(text, bold=bold), PLACE)
    assert finding.code == "missing-glyph"
    assert named in finding.message


def test_an_accent_typed_apart_prints_as_one_letter():
    assert pdf_of(on_a_page(fitted("e\u0301"))) == pdf_of(on_a_page(fitted("é")))


@settings(fuzzing, max_examples=2 * fuzzing.max_examples)
@given(
    st.text(st.characters() | st.sampled_from("a \n\t\u00ad\u200b\u200d\u202e\u2067\u0301אب猫("))
)
def test_any_text_is_set_or_reported(text):
    result = fitted(text)
    assert text_findings(result, PLACE) or result.bounds.width <= BOX.width + 0.001
    assert pdf_of(on_a_page(result)).startswith(b"%PDF")
