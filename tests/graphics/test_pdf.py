"""The PDF's structure, as other programs read it."""

from io import BytesIO

import pypdf
import pytest

from deckproof.cards.sizes import POKER
from deckproof.graphics import pdf
from deckproof.graphics.drawing import Face, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, circle, line, rect, translate
from deckproof.graphics.text import Fonts, TextStyle
from rendering import near, page, pdf_objects, pdf_of, pixels_of, poppler_text


def words(text, bold=False):
    return Fonts().fit(text, Box(0, 0, 100, 100), TextStyle(12, bold=bold)).drawing


def read(data):
    return pypdf.PdfReader(BytesIO(data), strict=True)


def test_every_font_is_an_embedded_subset():
    data = pdf_of(page(words("plain"), Shared((words("bold", True),))))
    fonts = pdf_objects(data, "/CIDFontType2")
    assert sorted(font["/BaseFont"][7:] for font in fonts) == [
        "+FiraSans-Bold",
        "+FiraSans-Regular",
    ]
    assert all(len(font["/FontDescriptor"]["/FontFile2"].get_data()) < 9000 for font in fonts)
    assert not pdf_objects(data, "/Type1")


def test_more_than_256_letters_of_one_font_stay_text():
    letters = "".join(
        map(
            chr,
            [
                *range(0x100, 0x149),
                *range(0x410, 0x450),
                *range(0x1EA0, 0x1EFA),
                *range(0xC0, 0x100),
            ],
        )
    )
    data = pdf_of(*(page(words(letter)) for letter in letters))
    assert "".join(poppler_text(data).split()) == letters


def test_equal_drawings_are_stored_once():
    pages = [page(Shared((Path(circle(50, 50, 9), "#f00"),))) for _ in range(20)]
    assert len(pdf_objects(pdf_of(*pages), "/Form")) == 1


def test_pages_made_one_at_a_time_keep_their_own_drawings():
    pages = (page(Shared((words(f"page {n}"),))) for n in range(50))
    data = pdf.render(pages, title="", language="en")
    assert [each.extract_text() for each in read(data).pages] == [f"page {n}" for n in range(50)]


def test_the_bytes_depend_on_the_pages_alone(monkeypatch):
    first = pdf_of(page(words("same")))
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert pdf_of(page(words("same"))) == first
    assert read(pdf_of(page(words("other")))).trailer["/ID"] != read(first).trailer["/ID"]


def test_the_title_language_and_print_settings_are_recorded():
    document = read(pdf.render([page()], title="猫 (a\\) b", language="pt-BR", duplex="short"))
    assert document.metadata.title == "猫 (a\\) b"
    assert document.root_object["/Lang"] == "pt-BR"
    assert document.viewer_preferences["/PrintScaling"] == "/None"
    assert document.viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


def test_a_bleed_lies_outside_the_trim_box():
    face = Face(POKER, (Path(rect(POKER.box), "#f00"),))
    (only,) = read(pdf_of(face)).pages
    assert list(only.mediabox) == list(only.bleedbox) == [0, 0, 198, 270]
    assert list(only.trimbox) == [9, 9, 189, 261]
    image = pixels_of(face)
    assert [image.getpixel((at, at))[1] for at in (8, 9)] == [255, 0]


def test_no_style_leaks_into_the_next_drawing():
    first = Path(line((0, 10), (100, 10)), stroke=Stroke("#00f", 9, dash=(2, 50)), opacity=0.2)
    moved = Group((first,), translate(0, 5), rect(Box(0, 0, 9, 9)), opacity=0.5)
    plain = Path(line((0, 50), (100, 50)), stroke=Stroke("#f00", 4))
    assert near(pixels_of(page(first, moved, plain)).getpixel((30, 50)), (255, 0, 0))


def test_a_pdf_needs_a_page():
    with pytest.raises(ValueError, match="needs a page"):
        pdf_of()
