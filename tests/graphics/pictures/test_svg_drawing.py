"""An SVG prints as a browser shows it."""

from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image

from deckproof.graphics.geometry import Box
from rendering import (
    differing_pixels,
    near,
    page,
    pdf_objects,
    pdf_of,
    picture_from,
    pixels_of,
    saved,
)

DRAWN = sorted((Path(__file__).parent / "drawn").glob("*.svg"))
WHOLE = Box(0, 0, 100, 100)
DISC = '<svg viewBox="0 0 10 10" {}><circle cx="5" cy="5" r="4" fill="{}"/></svg>'


def assert_as_in_a_browser(shoot, folder, data):
    ours = pixels_of(page(picture_from(folder, data).placed(WHOLE)), zoom=5)
    source = f"data:image/svg+xml;base64,{b64encode(data).decode()}"
    theirs, _ = shoot(f'<img width=500 height=500 src="{source}">', ours.size)
    assert differing_pixels(ours, Image.new("RGB", ours.size, "white")) > 20_000
    assert differing_pixels(ours, theirs) < 10


@pytest.mark.parametrize("path", DRAWN, ids=lambda path: path.stem)
def test_a_drawing_matches_chromium(shoot, tmp_path, path):
    assert_as_in_a_browser(shoot, tmp_path, path.read_bytes())


def test_an_embedded_picture_matches_chromium(shoot, tmp_path):
    image = Image.new("RGBA", (800, 400), "red")
    image.paste((0, 0, 255, 128), (0, 0, 400, 200))
    href = f"data:image/png;base64,{b64encode(saved(image, 'PNG')).decode()}"
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <image x="10" y="10" width="80" height="80" href="{href}"/></svg>"""
    assert_as_in_a_browser(shoot, tmp_path, svg.encode())


@pytest.mark.parametrize("path", DRAWN, ids=lambda path: path.stem)
def test_a_drawing_stays_vector(tmp_path, path):
    data = pdf_of(page(picture_from(tmp_path, path.read_bytes()).placed(WHOLE)))
    assert not pdf_objects(data, "/Image")


@pytest.mark.parametrize(
    ("root", "fill", "tint", "tintable", "shown"),
    [
        ("", "currentColor", "#00f", True, (0, 0, 255)),
        ("", "currentColor", None, True, (0, 0, 0)),
        ('color="red"', "currentColor", None, True, (255, 0, 0)),
        ('color="red"', "currentColor", "#00f", True, (0, 0, 255)),
        ("", "lime", "#00f", False, (0, 255, 0)),
    ],
)
def test_a_tint_replaces_current_colour(tmp_path, root, fill, tint, tintable, shown):
    picture = picture_from(tmp_path, DISC.format(root, fill))
    assert picture.tintable == tintable
    assert near(pixels_of(page(picture.placed(WHOLE, tint))).getpixel((50, 50)), shown)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editors_encoding_is_read(tmp_path, encoding):
    picture = picture_from(tmp_path, DISC.format("", "red").encode(encoding))
    assert near(pixels_of(page(picture.placed(WHOLE))).getpixel((50, 50)), (255, 0, 0))


@pytest.mark.parametrize("cover", [False, True])
def test_nothing_spills_out_of_its_box(tmp_path, cover):
    svg = '<svg viewBox="0 0 20 10"><circle r="500"/></svg>'
    image = pixels_of(page(picture_from(tmp_path, svg).placed(Box(20, 20, 60, 60), cover=cover)))
    black = image.convert("L").point(lambda value: 255 * (value < 128)).getbbox()
    assert black == pytest.approx((20, 20, 80, 80) if cover else (20, 35, 80, 65), abs=1)


def test_a_clip_may_be_a_copy_of_a_copy_and_the_root_may_have_a_background(tmp_path):
    svg = """<!DOCTYPE svg [<!ATTLIST svg xmlns:xlink CDATA #FIXED "http://www.w3.org/1999/xlink">]>
        <svg viewBox="0 0 10 10" style="background-color: lime">
        <defs><rect id="a" width="5" height="10"/><use id="b" xlink:href="#a" x="5"/></defs>
        <clipPath id="c"><use href="#b"/></clipPath><circle r="99" clip-path="url(#c)"/></svg>"""
    image = pixels_of(page(picture_from(tmp_path, svg).placed(WHOLE)))
    assert [image.getpixel((x, 50)) for x in (25, 75)] == [(0, 255, 0), (0, 0, 0)]
