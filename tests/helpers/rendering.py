"""Paints faces, and reads the result back with programs that are not ours."""

import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from deckproof.cards.pictures import Pictures
from deckproof.content.look import Asset
from deckproof.content.model import Entry
from deckproof.findings import Place
from deckproof.graphics import pdf
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import Size
from deckproof.sources.files import FileError, Files
from support import require

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def page(*items, width=100, height=100):
    return Face(Size(width, height), items, bleed=0)


def pdf_of(*faces):
    return pdf.render(faces, title="Test", language="en")


def pixels_of(face, zoom=1):
    return pypdfium2.PdfDocument(pdf_of(face))[0].render(zoom).to_pil().convert("RGB")


def ink_box(image):
    """Left, top, right and bottom of whatever is not white."""
    return ImageChops.invert(image).getbbox()


def poppler_text(data):
    program = require(shutil.which("pdftotext"), "poppler")
    done = subprocess.run([program, "-", "-"], input=data, capture_output=True, check=True)
    assert not done.stderr
    direction_marks = dict.fromkeys(range(0x202A, 0x202F))
    return done.stdout.decode().translate(direction_marks).strip()


def poppler_pixels(data, side):
    """The first page, with its longer side of so many pixels."""
    program = require(shutil.which("pdftoppm"), "poppler")
    call = [program, "-scale-to", str(side), "-l", "1", "-"]
    done = subprocess.run(call, input=data, capture_output=True, check=True)
    assert not done.stderr
    return Image.open(BytesIO(done.stdout))


def press_profile():
    folders = ("/usr/share/color/icc", "/usr/share/ghostscript", "/opt/homebrew/share/ghostscript")
    found = (path for folder in folders for path in Path(folder).rglob("default_cmyk.icc"))
    return require(next(found, None), "Ghostscript's CMYK profile")


def pdf_objects(data, subtype):
    reader = pypdf.PdfReader(BytesIO(data), strict=True)
    found = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return [each for each in found if isinstance(each, dict) and each.get("/Subtype") == subtype]


def picture_from(folder, data, name="picture"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    asset = Asset(name, Place("deck.yaml"))
    pictures = Pictures(Files(folder), [(Entry(id="card"), asset)])
    for finding in pictures.findings:
        raise FileError(finding.message, finding.hint)
    return pictures[asset]


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def near(colour, expected, tolerance=6):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, expected, strict=True))


def differing_pixels(one, other):
    """How many pixels lie in patches that differ. Smoothing along an edge does not count."""
    assert one.size == other.size
    red, green, blue = ImageChops.difference(one, other).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(worst.filter(ImageFilter.MinFilter(3)).histogram()[16:])


def system_font(name):
    folders = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts")
    return require(next((p for each in folders for p in Path(each).rglob(name)), None), name)


@contextmanager
def chromium(*options):
    # The headless shell opens a page in less than half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    program = require(next(filter(None, map(shutil.which, names)), None), "Chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*OFFLINE, *options])
        yield browser
        browser.close()


@contextmanager
def camera():
    """A function that shows some HTML in Chromium, and returns a screenshot and the page."""
    with chromium("--disable-lcd-text") as browser:
        tab = browser.new_page()

        def shoot(html, size):
            tab.set_viewport_size({"width": size[0], "height": size[1]})
            tab.set_content(f"<style>body{{margin:0}}svg,img{{display:block}}</style>{html}")
            tab.evaluate("document.fonts.ready")
            return Image.open(BytesIO(tab.screenshot())).convert("RGB"), tab

        yield shoot
