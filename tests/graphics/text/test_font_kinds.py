"""Each kind of font file prints as Chromium itself draws it, and its text still extracts."""

import shutil
import subprocess
from base64 import b64encode
from io import BytesIO

import pypdf
import pypdfium2
import pytest
from PIL import Image

import font_making as made
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font_file import FontFile
from font_viewing import html_of, runs_of
from rendering import (
    differing_pixels,
    ink_box,
    page,
    pdf_objects,
    pdf_of,
    pixels_of,
    poppler_text,
    system_font,
)
from support import require

LINE, SIZE, ZOOM = Box(10, 5, 230, 40), 25, 4
WORDS = "abc ca αcb a"
KINDS = {
    "CFF": lambda: made.static(cff=True),
    "variable": made.variable,
    "variable CFF2": lambda: made.variable(cff=True),
    "WOFF": lambda: made.packed(made.static(cff=True), "woff"),
    "variable WOFF2": lambda: made.packed(made.variable(), "woff2"),
    "script": made.script,
    "CFF script": lambda: made.script(cff=True),
}


def fonts_of(*files, **choice):
    return Fonts(tuple(FontFile(data).family(**choice) for data in files))


def set_in(fonts, text, bold=False):
    fitted = fonts.fit(text, LINE, TextStyle(SIZE, bold=bold, align="left"))
    assert (fitted.missing, fitted.size) == ("", SIZE)
    return page(fitted.drawing, width=250, height=50)


def poppler_pixels(face):
    program = require(shutil.which("pdftoppm"), "poppler")
    call = [program, "-r", str(72 * ZOOM), "-"]
    done = subprocess.run(call, input=pdf_of(face), capture_output=True, check=True)
    assert not done.stderr
    return Image.open(BytesIO(done.stdout))


def by_chromium_alone(shoot, face, data, text, weight=400):
    """The font's own file, shaped and drawn by the browser from where our line starts."""
    first = runs_of(face.items)[0]
    html = f"""<style>@font-face{{font-family:own;font-weight:100 900;
        src:url(data:font/ttf;base64,{b64encode(data).decode()})}}</style><svg viewBox="0 0 250 50">
        <text x={first.x} y={first.y} style="font:{weight} {SIZE}px own;
        text-rendering:geometricPrecision">{text}</text></svg>"""
    return shoot(html, (250 * ZOOM, 50 * ZOOM))[0]


def assert_drawn_like(shoot, face, wanted, most=10):
    assert differing_pixels(wanted, Image.new("RGB", wanted.size, "white")) > 1000
    ours = pixels_of(face, ZOOM), poppler_pixels(face), shoot(html_of(face), wanted.size)[0]
    assert max(differing_pixels(image, wanted) for image in ours) < most


def assert_extracts(face, text):
    data = pdf_of(face)
    assert poppler_text(data) == text
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range() == text
    assert pypdf.PdfReader(BytesIO(data)).pages[0].extract_text() == text


@pytest.mark.parametrize("kind", KINDS)
def test_a_font_prints_as_a_browser_draws_it_and_extracts_as_typed(shoot, kind):
    data, bold = KINDS[kind](), kind == "variable WOFF2"
    face = set_in(fonts_of(data), WORDS, bold)
    assert_drawn_like(shoot, face, by_chromium_alone(shoot, face, data, WORDS, 400 + 300 * bold))
    assert_extracts(face, WORDS)


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize(
    ("choice", "bold", "weight"),
    [
        ({}, False, 400),
        ({}, True, 700),
        ({"weight": 300}, False, 300),
        ({"weight": 900}, True, 900),
    ],
)
def test_a_variable_font_prints_the_weight_asked_for_and_not_its_default(cff, choice, bold, weight):
    face = set_in(fonts_of(made.variable(cff), **choice), "b", bold)
    left, _, right, _ = ink_box(pixels_of(face, 8))
    assert (right - left) / 8 / SIZE * 1000 == pytest.approx(weight / 2 + 20, abs=12)


def test_a_collection_gives_the_styles_of_one_family():
    styles = [{"family": "Other"}, {"family": "Other", "weight": 900}, {"weight": 700}, {}]
    file = FontFile(made.collection(*(made.static(**it) for it in [*styles, {"italic": True}])))

    def names(family):
        return [font and font.name for font in family]

    assert names(file.family()) == ["Other-W400", "Other-W900", None, None]
    assert names(file.family(face="bars w400")) == [
        "Bars-W400",
        "Bars-W700",
        "Bars-W400Italic",
        None,
    ]


@pytest.mark.parametrize("text", ["ca\u00adb", "ca\u200bc"])
def test_a_word_joins_across_a_break_that_is_not_taken(text):
    fonts, whole = fonts_of(made.script()), text[:2] + text[3:]
    assert pdf_of(set_in(fonts, text)) == pdf_of(set_in(fonts, whole))


@pytest.mark.parametrize("text", ["ca\u00adb a\u00adb a\u00adb", "ab ca ab"])
def test_joined_text_fits_the_width_that_was_measured_for_it(text):
    fonts = fonts_of(made.script())
    box, style = LINE._replace(width=fonts.width(text, SIZE)), TextStyle(SIZE, most_lines=1)
    assert fonts.fit(text, box, style).size == SIZE
    assert fonts.fit(text, box.inset(0.5, 0), style).size < SIZE


def test_a_letter_that_a_font_leaves_empty_comes_from_the_next():
    runs = runs_of(set_in(fonts_of(made.static()), "az").items)
    assert [run.font.name for run in runs] == ["Bars-W400", "FiraSans-Regular"]


@pytest.mark.parametrize("shaded", [False, True], ids=["layers", "gradient"])
def test_a_colour_font_prints_as_a_browser_draws_it(shoot, shaded):
    face = set_in(fonts_of(made.emoji(shaded)), "🦊🦊")
    assert_drawn_like(shoot, face, by_chromium_alone(shoot, face, made.emoji(shaded), "🦊🦊"))
    assert_extracts(face, "🦊🦊")


def test_bitmap_emoji_print_as_a_browser_draws_them(shoot):
    data, text = system_font("NotoColorEmoji.ttf").read_bytes(), "🦊👍🏽🇫🇷👩\u200d🚀"
    face = set_in(fonts_of(data), text)
    assert len(pdf_objects(pdf_of(face), "/Image")) == 2 * 4, "a picture and a mask for each"
    small = FontFile(data).family().regular.with_letters(text)
    assert_drawn_like(shoot, face, by_chromium_alone(shoot, face, small, text), most=1500)
    assert_extracts(set_in(fonts_of(data), f"Fox {text} 12"), f"Fox {text} 12")


def test_an_emoji_whose_picture_is_damaged_is_missing_and_not_blank():
    font = FontFile(system_font("NotoColorEmoji.ttf").read_bytes()).family().regular
    damaged = font.with_letters("🦊").replace(b"IDAT", b"IDAX")
    assert fonts_of(damaged).fit("a 🦊", LINE, TextStyle(9)).missing == "🦊"


def test_an_emoji_font_sets_only_emoji():
    runs = runs_of(set_in(fonts_of(made.emoji(False)), "1 ♥ ♥\ufe0f🦊 1").items)
    assert [run.text for run in runs if run.hidden] == ["♥\ufe0f🦊"]


@pytest.mark.parametrize("text", ["♥ ♦ ♣ ♠ ★ ☆ ✓ ✗", "♀ ♂ ⚀ ⚅ ♞ ⚔ ☠ ➜", "❤\ufe0f ① ◆ ⚡"])
def test_card_symbols_need_no_font_and_leave_the_letters_alone(shoot, text):
    face = page(Fonts().fit(f"Newt {text}", LINE, TextStyle(SIZE)).drawing, width=250, height=50)
    assert runs_of(face.items)[0].font.name == "FiraSans-Regular"
    assert not Fonts().fit(text, LINE, TextStyle(9, bold=True)).missing
    assert differing_pixels(shoot(html_of(face), (2000, 400))[0], pixels_of(face, 8)) < 10
    assert poppler_text(pdf_of(face)) == f"Newt {text}"
