"""Images for shops show what a browser shows, and what poppler makes of the PDF."""

from base64 import b64encode

import pytest
from PIL import ImageStat

from deckproof.graphics.geometry import Box
from deckproof.graphics.pixels import rendered
from rendering import differing_pixels, near, page, pdf_of, picture_from, poppler_pixels

WHOLE = Box(0, 0, 100, 100)
SIDE = 400


def svg(body, side=100):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>'


def face_and_image(folder, data):
    face = page(picture_from(folder, data).placed(WHOLE))
    (image,) = rendered([face], 0, lambda _: (SIDE, SIDE))
    return face, image


def gradient(kind, place, *stops):
    written = "".join(f'<stop offset="{at}" style="stop-color:{paint}"/>' for at, paint in stops)
    return f'<{kind}Gradient id="g" {place}>{written}</{kind}Gradient>'


FADE = gradient("linear", "", (0, "green"), (1, "green;stop-opacity:0"))
BAR = '<rect x="35" y="10" width="30" height="80" {}/>'
FILLED = '<rect width="100" height="100" fill="url(#g)"/>'
DRAWINGS = {
    "turned fade": FADE + BAR.format('fill="url(#g)" transform="rotate(40 50 50)"'),
    "skewed fade": FADE + BAR.format('fill="url(#g)" transform="translate(-20) skewX(25)"'),
    "squashed group": '<g opacity=".5" transform="translate(50 50) rotate(45) scale(1 .1)">'
    '<circle r="40"/><rect x="-40" y="-200" width="80" height="400" stroke="red"/></g>',
    "edge at the start": gradient("linear", 'x1=".4"', (0, "green"), (0, "red"), (1, "blue"))
    + FILLED,
    "edge at the end": gradient("linear", 'x2=".6"', (0, "green"), (1, "red"), (1, "blue"))
    + FILLED,
    "edge near the end": gradient("radial", 'r=".4"', (0, "red"), (0.999, "red"), (1, "blue"))
    + FILLED,
    "clear from the end": gradient("radial", 'r=".4"', (1, "red"), (1, "red;stop-opacity:0"))
    + FILLED,
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_three_renderers_agree(shoot, tmp_path, name):
    data = svg(DRAWINGS[name])
    face, image = face_and_image(tmp_path, data)
    source = f"data:image/svg+xml;base64,{b64encode(data.encode()).decode()}"
    browser, _ = shoot(f'<img width={SIDE} height={SIDE} src="{source}">', image.size)
    assert ImageStat.Stat(browser).mean[2] < 245
    assert differing_pixels(image, browser) < 10
    assert differing_pixels(poppler_pixels(pdf_of(face), SIDE), browser) < 10


@pytest.mark.parametrize("spacing", [2, 10, 37])
@pytest.mark.parametrize("shape", ["strokes", "zigzag", "rectangles"])
def test_fine_lines_cover_no_more_than_their_share(tmp_path, shape, spacing):
    places, width = range(1, 2000, spacing), spacing / 20
    lines = "".join(f"M{x} 0v2000" for x in places)
    if shape == "zigzag":
        lines = "M0 0" + "".join(f"L{x} {2000 * (turn % 2)}" for turn, x in enumerate(places))
        lines += '" fill="none'
    strokes = f'<path stroke="#000" stroke-width="{width}" d="{lines}"/>'
    rectangles = "".join(f'<rect x="{x}" width="{width}" height="2000"/>' for x in places)
    _, image = face_and_image(tmp_path, svg(rectangles if shape == "rectangles" else strokes, 2000))
    assert near(ImageStat.Stat(image).mean, [0.95 * 255] * 3, 4)
