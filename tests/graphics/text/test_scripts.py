"""Scripts that need the designer's fonts: shaped, ordered, wrapped and still text."""

from base64 import b64encode
from functools import cache

import pytest
from PIL import ImageChops, ImageFilter

from deckproof.graphics.geometry import Box
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font_file import FontFile
from rendering import (
    ink_box,
    page,
    pdf_objects,
    pdf_of,
    pixels_of,
    poppler_text,
    system_font,
)

ARABIC, HEBREW = "NotoSansArabic-Regular.ttf", "NotoSansHebrew-Regular.ttf"
DEVANAGARI, CJK = "NotoSansDevanagari-Regular.ttf", "wqy-microhei.ttc"
DEJAVU = "DejaVuSans.ttf"
LINE = Box(10, 10, 480, 60)


@cache
def fonts(*names):
    return Fonts(tuple(FontFile(system_font(name).read_bytes()).family() for name in names))


def one_line(text, *names, align="left"):
    fitted = fonts(*names).fit(text, LINE, TextStyle(24, align=align))
    assert (fitted.missing, fitted.size, len(fitted.lines)) == ("", 24, 1)
    return page(fitted.drawing, width=500, height=80)


def ink(image):
    dark = image.convert("L").point(lambda value: 255 * (value < 128))
    return dark.crop(dark.getbbox())


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("السلام عليكم لا بأس", ARABIC),
        ("قِطَّةٌ صَغِيرَةٌ", ARABIC),
        ("שָׁלוֹם עוֹלָם", HEBREW),
        ("קלף (או 12 כוכבים) אחרי Red Fox!", DEJAVU),
        ("Say שלום עולם (or سلام) twice", DEJAVU),
        ("हिन्दी किताब क्षत्रिय कर्म", DEVANAGARI),
        ("红色的卡片，メガネ。", CJK),
    ],
)
def test_a_line_is_shaped_and_ordered_as_chromium_sets_it(shoot, text, name):
    source = b64encode(system_font(name).read_bytes()).decode()
    html = f"""<style>@font-face{{font-family:own;src:url(data:font/ttf;base64,{source})}}</style>
        <p dir=auto style="font:72px own;margin:20px;text-rendering:geometricPrecision">{text}"""
    theirs, ours = ink(shoot(html, (1500, 240))[0]), ink(pixels_of(one_line(text, name), 3))
    assert ours.size == pytest.approx(theirs.size, abs=2)
    theirs = theirs.resize(ours.size).point(lambda value: 255 * (value > 127))
    for one, other in ((ours, theirs), (theirs, ours)):
        assert not ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5))).getbbox()


@pytest.mark.parametrize(
    "text",
    [
        "السلام عليكم",
        "שלום עולם",
        "हिन्दी किताब क्षत्रिय कर्म",
        "红色的卡片",
        "メガネをかけた",
        "Żółć čěř 猫",
    ],
)
def test_every_script_comes_out_of_the_pdf_as_typed(text):
    assert poppler_text(pdf_of(one_line(text, ARABIC, HEBREW, DEVANAGARI, CJK))) == text


@pytest.mark.parametrize(
    ("names", "used"),
    [
        ((HEBREW, DEJAVU), {"NotoSansHebrew-Regular", "DejaVuSans"}),
        ((DEJAVU, HEBREW), {"DejaVuSans"}),
        ((HEBREW,), {"NotoSansHebrew-Regular", "FiraSans-Regular"}),
    ],
)
def test_each_letter_comes_from_the_first_font_that_has_it(names, used):
    embedded = pdf_objects(pdf_of(one_line("Fox שועל", *names)), "/Type0")
    assert {font["/BaseFont"].partition("+")[2] for font in embedded} == used


def test_digits_and_punctuation_match_the_letters_around_them():
    (font,) = pdf_objects(pdf_of(one_line("卡片 6!", ARABIC, CJK)), "/Type0")
    assert font["/BaseFont"].endswith("WenQuanYiMicroHei")


@pytest.mark.parametrize("sign", "’“”")
def test_a_quotation_mark_is_full_width_only_among_chinese_or_japanese(sign):
    def added(before, after):
        return fonts(CJK).width(before + sign + after, 1) - fonts(CJK).width(before + after, 1)

    assert added("Don", "t") < 0.5
    assert added("Fox 卡", "片") == pytest.approx(1)


def test_a_large_font_adds_only_its_used_letters():
    assert len(pdf_of(one_line("红色的卡片", CJK))) < 20_000


def test_right_to_left_text_starts_at_the_right_and_wraps_in_reading_order():
    _, _, right, _ = ink_box(pixels_of(one_line("שלום", HEBREW, align="start")))
    assert right == pytest.approx(LINE.right, abs=3)
    narrow = fonts(HEBREW).fit("אחת שתיים שלוש", Box(0, 0, 70, 200), TextStyle(24))
    assert poppler_text(pdf_of(page(narrow.drawing, height=200))).split() == [
        "אחת",
        "שתיים",
        "שלוש",
    ]


@pytest.mark.parametrize("width", range(50, 130, 10))
@pytest.mark.parametrize(
    "text", ["红色的卡片后面是「蓝色」，不能是Fox。", "キャラクターは「メガネ」を、ちょっと見る。"]
)
def test_chinese_and_japanese_wrap_without_stranding_punctuation(text, width):
    fitted = fonts(CJK).fit(text, Box(0, 0, width, 500), TextStyle(12, align="left"))
    assert (fitted.size, "".join(fitted.lines)) == (12, text)
    assert len(fitted.lines) > 1
    assert not any(line[0] in "。，、」ーャょっox" or line[-1] == "「" for line in fitted.lines)
