"""Bold, italic and icons in one text: they stand out, wrap, shrink and extract."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

import font_making as made
from deckproof.graphics.drawing import Path, Shared
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.text import ICON_BOX, Fonts, TextStyle
from deckproof.graphics.text.font_file import FontFile
from deckproof.graphics.text.rich import Icon, Styled
from deckproof.markup import parse, plain
from font_viewing import html_of, runs_of
from rendering import (
    differing_pixels,
    ink_box,
    page,
    pdf_of,
    pixels_of,
    poppler_text,
    system_font,
)
from support import fuzzing

BOX = Box(10, 10, 130, 80)
RED_SQUARE = Icon(Path(rect(ICON_BOX), "#f00"))
BUILT_IN, BARS = Fonts(), Fonts((FontFile(made.static()).family(),))
SENTENCE = "After a **bold {hat}**, lay *two* cards ({colour:red}), or ***none*** at all."


def fitted(markup, fonts=BUILT_IN, box=BOX, size=20, **style):
    parts = parse(markup).parts
    rich = tuple(Styled(*part[:3], RED_SQUARE if part.icon else None) for part in parts)
    return fonts.fit(rich, box, TextStyle(size, **style))


def face_of(text):
    return page(text.drawing, width=150, height=100)


def names(text):
    return {run.text.strip(): run.font.name for run in runs_of(text.drawing.items)}


def test_each_style_has_its_own_font():
    assert names(fitted("a **b** *c* ***d***")) == {
        "a": "FiraSans-Regular",
        "": "FiraSans-Regular",
        "b": "FiraSans-Bold",
        "c": "FiraSans-Italic",
        "d": "FiraSans-BoldItalic",
    }


def test_stress_among_italics_is_upright():
    assert names(fitted("a *b*", italic=True)) == {"a": "FiraSans-Italic", "b": "FiraSans-Regular"}


def test_in_a_bold_text_only_the_marked_words_stay_bold():
    assert names(fitted("a **b**", bold=True)) == {"a": "FiraSans-Regular", "b": "FiraSans-Bold"}


@pytest.mark.parametrize("bold", [False, True])
def test_bold_is_heavier_even_where_there_is_no_heavier_font(bold):
    def ink(markup):
        image = pixels_of(face_of(fitted(markup, BARS, bold=bold)), 4).convert("L")
        return sum(level * n for level, n in enumerate(ImageOps.invert(image).histogram()))

    assert ink("**abc**") > 1.15 * ink("abc")


def test_a_font_with_no_italic_leans_to_the_right():
    image = pixels_of(face_of(fitted("*b*", BARS)), 4)
    _, top, _, bottom = ink_box(image)
    head, foot = (ink_box(image.crop((0, y, 600, y + 2)))[2] for y in (top + 2, bottom - 4))
    assert (head - foot) / (bottom - top - 6) == pytest.approx(0.2, abs=0.04)


@pytest.mark.parametrize("height", [80, 40, 20])
def test_marked_text_wraps_and_shrinks_inside_its_box_and_extracts(height):
    text = fitted(SENTENCE, box=BOX._replace(height=height))
    assert not text.overflows
    assert len(text.lines) > 1
    assert text.size < 20
    left, top, right, bottom = (side / 4 for side in ink_box(pixels_of(face_of(text), 4)))
    assert BOX.x - 0.5 <= left < right <= BOX.right + 0.5
    assert BOX.y - 0.5 <= top < bottom <= BOX.y + height + 0.5
    assert poppler_text(pdf_of(face_of(text))).split() == plain(SENTENCE).split()


@pytest.mark.parametrize("size", [8, 30])
def test_an_icon_is_as_large_as_the_type_and_hides_its_words(size):
    image = pixels_of(face_of(fitted("{hat}", size=size)), 4)
    left, top, right, bottom = ink_box(image)
    assert (right - left, bottom - top) == pytest.approx((4.16 * size,) * 2, abs=2)
    assert len(image.crop((left + 1, top + 1, right - 1, bottom - 1)).getcolors()) == 1


def test_an_icon_stays_with_its_number_and_its_punctuation():
    lines = fitted("2{a}, ({b}) {c}{d}", box=Box(0, 0, 1, 900), smallest=20).lines
    assert [line.strip() for line in lines] == ["2 a,", "(b)", "c", "d"]


def test_spaces_and_line_ends_are_tidied_across_styles():
    assert fitted(" a  **b \n c**  d\n\n*e* ").lines == ("a b", "c d", "", "e")


@pytest.mark.parametrize("fonts", [BUILT_IN, BARS], ids=["real styles", "imitated styles"])
def test_the_preview_shows_what_prints(shoot, fonts):
    face = page(
        Shared((fitted("a **b** *c* ***cab*** {hat} a", fonts, colour="#08f").drawing,)), width=150
    )
    shown, tab = shoot(html_of(face), (600, 400))
    assert differing_pixels(shown, pixels_of(face, 4)) < 10
    assert "".join(tab.locator("text").all_text_contents()).replace(" ", "") == "abccabhata"


@pytest.mark.parametrize(("marked", "whole"), [("ب**الباب**", "بالباب"), ("و**لد**", "ولد")])
def test_an_arabic_word_keeps_its_joins_across_a_change_of_style(marked, whole):
    fonts = Fonts((FontFile(system_font("NotoSansArabic-Regular.ttf").read_bytes()).family(),))

    def glyphs(text):
        return [glyph.id for run in runs_of(text.drawing.items) for glyph in run.glyphs]

    assert glyphs(fitted(marked, fonts)) == glyphs(fitted(whole, fonts))
    assert poppler_text(pdf_of(face_of(fitted(marked, fonts)))) == whole


MIXED = Fonts(tuple(FontFile(data).family() for data in (made.emoji(False), made.script())))
BITS = ["*", "**", "{hat}", *"ab \n\r\t\u00ad\u200b\u200d\u200f\u0301\ufe0f\ufffc\x85بא🦊♥"]


@fuzzing
@given(st.lists(st.sampled_from(BITS), max_size=20).map("".join))
def test_any_markup_is_set_whole_or_reported(markup):
    text = fitted(markup, MIXED)
    assert text.overflows or text.bounds.width <= BOX.width + 0.001
    assert "".join(text.lines).count("b") == markup.count("b")
    assert pdf_of(face_of(text)).startswith(b"%PDF")
    assert "<svg" in html_of(face_of(text))
