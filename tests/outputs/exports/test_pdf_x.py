"""PDF/X, as Ghostscript separates it."""

import shutil
import subprocess
from io import BytesIO

import pypdf
import pytest
from PIL import Image, ImageCms, ImageStat

from deckproof.graphics.cmyk import Press
from deckproof.graphics.drawing import Face, Gradient, Group, Path
from deckproof.graphics.geometry import Box, Size, rect
from deckproof.graphics.pdf.press import render_for_press
from deckproof.graphics.text import Fonts, TextStyle
from rendering import near, pdf_objects, poppler_text, press_profile
from support import CAST, require, run, write_deck

SIZE = Size(90, 90)
WORDS = Fonts().fit("MMM", SIZE.box, TextStyle(17, bold=True, colour="#29233a")).drawing


def for_press(*items, limit=240):
    pages = [Face(SIZE, items)]
    press = Press(press_profile().read_bytes(), limit)
    return render_for_press(pages, press, pages, title="Test", language="en")


def inks(pdf):
    program = require(shutil.which("gs"), "Ghostscript")
    call = [program, "-q", "-sDEVICE=pamcmyk32", "-r144", "-o", "-", "-"]
    data = subprocess.run(call, input=pdf, capture_output=True, check=True).stdout
    return Image.frombytes("CMYK", (216, 216), data.partition(b"ENDHDR\n")[2])


def spots(pdf):
    return [spot for _, spot in inks(pdf).getcolors(1 << 16)]


@pytest.mark.parametrize("limit", [150, 240, 280])
def test_no_spot_passes_the_ink_limit(limit):
    stops = tuple(enumerate(["#000", "#400", "#031", "#004", "#f00", "#000"]))
    darks = Gradient(tuple((at / 5, colour) for at, colour in stops), (0, 0), (90, 0))
    large = Fonts().fit("W", SIZE.box, TextStyle(50, colour="#000010")).drawing
    pdf, peak = for_press(Path(rect(SIZE.box), darks), large, limit=limit)
    measured = max(map(sum, spots(pdf))) / 2.55
    assert limit - 5 < measured <= limit
    assert peak == pytest.approx(measured, abs=1.5)


@pytest.mark.parametrize("colour", [(200, 80, 60), (20, 102, 110), (60, 45, 50), (255, 255, 255)])
def test_a_colour_comes_back_through_the_profile(colour):
    pdf, _ = for_press(Path(rect(SIZE.box), f"#{bytes(colour).hex()}"))
    seen = ImageCms.profileToProfile(
        inks(pdf), str(press_profile()), ImageCms.createProfile("sRGB"), 1, "RGB", flags=0x2000
    )
    assert near(seen.getpixel((99, 99)), colour, 14)


def test_small_dark_text_stays_text_in_black_ink_alone():
    pdf, _ = for_press(WORDS)
    assert poppler_text(pdf) == "MMM"
    assert {spot[:3] for spot in spots(pdf)} == {(0, 0, 0)}
    assert max(spot[3] for spot in spots(pdf)) > 240


def test_text_that_is_covered_or_faded_stays_so():
    covered, _ = for_press(WORDS, Path(rect(Box(0, 0, 45, 90)), "#fff"))
    left, right = (inks(covered).crop((x, 0, x + 106, 216)) for x in (0, 110))
    assert sum(ImageStat.Stat(left).sum) == 0 < sum(ImageStat.Stat(right).sum)
    faded, _ = for_press(Group((WORDS,), opacity=0.2))
    assert 20 < max(map(sum, spots(faded))) < 180
    assert poppler_text(covered) == poppler_text(faded) == "MMM"


def test_the_file_has_what_the_standard_asks_and_nothing_that_it_forbids(tmp_path):
    profile = press_profile()
    result = run(
        "export", "pdf-x", write_deck(tmp_path, CAST), "-o", tmp_path, "--profile", profile
    )
    assert "of 240% allowed" in result.stdout
    data = (tmp_path / "i-know-you-dont-pdf-x.pdf").read_bytes()
    document = pypdf.PdfReader(BytesIO(data), strict=True)
    assert document.pdf_header == "%PDF-1.4"
    assert document.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert {"/Title", "/CreationDate", "/ModDate", "/Trapped"} <= document.metadata.keys()
    (intent,) = document.root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == profile.read_bytes()
    assert [list(page.trimbox) for page in document.pages] == [[9, 9, 189, 261]] * 6
    images = pdf_objects(data, "/Image")
    assert [(it["/ColorSpace"], it["/Width"]) for it in images] == [("/DeviceCMYK", 825)] * 4
    assert not any(word in data for word in (b"DeviceRGB", b"/SMask", b"/Transparency", b"/ca "))
    operators = {name for page in document.pages for _, name in page.get_contents().operations}
    assert b"k" in operators and not operators & {b"rg", b"RG"}


@pytest.mark.parametrize(
    ("profile", "options", "cause"),
    [
        (None, [], "needs the colour profile"),
        (lambda _: b"junk", [], "is no ICC profile"),
        (lambda data: data[:5000], [], "damaged"),
        (lambda _: ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), [], "RGB"),
        (lambda data: data, ["--ink-limit", "0"], "from 100 to 400"),
    ],
)
def test_a_wrong_profile_or_limit_is_refused(tmp_path, profile, options, cause):
    if profile:
        (tmp_path / "p.icc").write_bytes(profile(press_profile().read_bytes()))
        options = [*options, "--profile", tmp_path / "p.icc"]
    result = run("export", "pdf-x", write_deck(tmp_path, CAST), "-o", tmp_path / "out", *options)
    assert result.exit_code == 2
    assert cause in result.stderr
