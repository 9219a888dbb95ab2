"""A face in Chromium looks as it does in the PDF."""

import pytest
from PIL import Image

from deckproof.graphics.drawing import Path, Shared
from deckproof.graphics.geometry import Box, circle
from deckproof.graphics.svg import SvgPainter
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font_file import FontFile
from faces import cards_of, starter
from font_viewing import html_of
from rendering import differing_pixels, page, picture_from, pixels_of, saved, system_font
from support import ROOT

WHOLE = Box(0, 0, 100, 100)
MARKUP = '</text><img src=x> "a" &amp; b'


def assert_alike(shoot, face, zoom=5):
    printed = pixels_of(page(*face.items, width=face.size.width, height=face.size.height), zoom)
    assert differing_pixels(printed, Image.new("RGB", printed.size, "white")) > 1000
    assert differing_pixels(shoot(html_of(face), printed.size)[0], printed) < 10


@pytest.mark.parametrize("kind", ["characters", "rules", "words", "clues"])
def test_a_starter_card_looks_the_same(shoot, kind):
    card = cards_of(starter(), kind)[0]
    assert_alike(shoot, card.front, zoom=6)
    assert_alike(shoot, card.back, zoom=6)


@pytest.mark.parametrize("name", ["figma", "illustrator", "inkscape", "paths", "reuse"])
def test_a_drawing_looks_the_same(shoot, tmp_path, name):
    data = (ROOT / "tests/graphics/pictures/drawn" / f"{name}.svg").read_bytes()
    assert_alike(shoot, page(picture_from(tmp_path, data).placed(WHOLE)))


def test_a_raster_looks_the_same_and_is_stored_once(shoot, tmp_path):
    image = Image.new("RGBA", (400, 200), "red")
    image.paste((0, 0, 255, 128), (0, 0, 200, 100))
    picture = picture_from(tmp_path, saved(image, "PNG"))
    face = page(picture.placed(Box(0, 0, 50, 50)), picture.placed(Box(50, 50, 40, 40), cover=True))
    assert_alike(shoot, face)
    assert html_of(face).count("data:image/png") == 1


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("AVATAR office Żółć", "NotoSansHebrew-Regular.ttf"),
        ("لا بأس (12) بعد Fox", "NotoSansArabic-Regular.ttf"),
        ("קלף (או 12) אחרי Fox!", "NotoSansHebrew-Regular.ttf"),
        ("हिन्दी किताब कर्म", "NotoSansDevanagari-Regular.ttf"),
        ("น้ำ ทำ คำ", "NotoSerifThai-Regular.ttf"),
        ("கொடி மௌனம்", "NotoSerifTamil-Regular.ttf"),
        ("红色的卡片，メガネ。", "wqy-microhei.ttc"),
    ],
)
def test_text_looks_the_same(shoot, text, name):
    fonts = Fonts((FontFile(system_font(name).read_bytes()).family(),))
    assert_alike(shoot, page(Shared((fonts.fit(text, WHOLE, TextStyle(22)).drawing,))))


def test_content_stays_text(shoot):
    face = page(Fonts().fit(MARKUP, WHOLE, TextStyle(9, most_lines=1)).drawing)
    _, tab = shoot(html_of(face), (100, 100))
    assert tab.locator("text").text_content() == MARKUP
    assert tab.locator("img").count() == 0


def test_a_shared_drawing_is_stored_once_under_an_id_that_stays():
    def dot(colour):
        return page(Shared((Path(circle(5, 5, 5), colour),)))

    painter = SvgPainter()
    markup = [painter.face(dot(colour)) for colour in ("#f00", "#00f", "#00f")]
    assert "".join(painter.parts()).count("<path") == 2
    assert markup[0] != markup[1] == markup[2] == SvgPainter().face(dot("#00f"))
