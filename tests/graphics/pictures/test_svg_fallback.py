"""What PDF's shapes cannot show goes as pixels: as a browser shows it, and within bounds."""

import re
import subprocess
from base64 import b64encode
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from deckproof import limits
from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures import PictureError, read_picture
from deckproof.sources.files import FileError
from rendering import (
    differing_pixels,
    ink_box,
    near,
    page,
    pdf_objects,
    pdf_of,
    picture_from,
    pixels_of,
    saved,
)
from support import check, fuzzing, write_deck

WHOLE = Box(0, 0, 100, 100)
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
BLURRED = f'{BLUR}<rect width="1" height="1" filter="url(#f)"/>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
SQUARE = '<rect x="10" y="10" width="80" height="80" {}/>'


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>\n{body}</svg>'


def embedded(image, kind="PNG", **options):
    return f"data:image/{kind.lower()};base64,{b64encode(saved(image, kind, **options)).decode()}"


def shown(folder, data, tint=None):
    return pixels_of(page(picture_from(folder, data).placed(WHOLE, tint)), zoom=2)


EFFECTS = {
    "filter": '<filter id="f"><feOffset dx="5"/><feColorMatrix type="saturate" values="0"/>'
    "</filter>" + SQUARE.format('fill="red" style="filter:url(#f)"'),
    "mask": '<mask id="m"><circle cx="50" cy="50" r="45" fill="#888"/></mask>'
    + SQUARE.format('mask="url(#m)"'),
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    '<rect width="10" height="20" fill="hwb(150 10% 20%)"/></pattern>'
    + SQUARE.format('fill="url(#p)"'),
    "marker": '<marker id="m" markerWidth="9" markerHeight="9"><rect width="9" height="9"/>'
    '</marker><style>g > path{marker-end:url(#m)}</style><g><path d="M0 9h30" stroke="red"'
    ' stroke-width="6"/></g>',
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + SQUARE.format('stroke="url(#g)" stroke-width="15" fill="none"'),
    "repeating gradient": f'<linearGradient id="g" x2=".4" spreadMethod="reflect">{STOPS}'
    "</linearGradient>" + SQUARE.format('fill="url(#g)"'),
    "blend": '<circle r="70" fill="yellow"/>'
    + SQUARE.format('fill="cyan" style="mix-blend-mode:multiply"'),
    "overlapping clip": '<clipPath id="c"><circle r="60"/><circle cx="50" cy="50" r="30"/>'
    "</clipPath>" + SQUARE.format('clip-path="url(#c)"'),
    "ems": '<rect x="1em" y="1em" width="4em" height="3em"/>',
    "missing filter": SQUARE.format('filter="url(#gone)"'),
}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_matches_chromium(shoot, tmp_path, name):
    data = svg(EFFECTS[name]).encode()
    ours = shown(tmp_path, data)
    source = f"data:image/svg+xml;base64,{b64encode(data).decode()}"
    theirs, _ = shoot(f'<img width=200 height=200 src="{source}">', ours.size)
    assert differing_pixels(ours, Image.new("RGB", ours.size, "white")) > 3000
    assert differing_pixels(ours, theirs) < 10


def test_it_prints_at_300_dpi_on_the_largest_card(tmp_path):
    picture = picture_from(tmp_path, svg(BLURRED, 'viewBox="0 0 20 28"'))
    for inches in (2, 5.3):
        (image, _) = pdf_objects(
            pdf_of(page(picture.placed(Box(0, 0, 72 * inches, 999)))), "/Image"
        )
        assert image["/Width"] == pytest.approx(300 * inches, abs=1)


def test_each_tint_replaces_current_colour(tmp_path):
    data = svg(BLURRED + SQUARE.format('fill="currentColor"'), 'viewBox="0 0 100 100" color="red"')
    assert picture_from(tmp_path, data).tintable
    assert near(shown(tmp_path, data).getpixel((99, 99)), (255, 0, 0))
    assert near(shown(tmp_path, data, "#00f").getpixel((99, 99)), (0, 0, 255))


def test_live_text_is_drawn_whatever_font_it_names(tmp_path):
    text = '<text y="50" font-size="30" font-family="No Such Font">H<tspan>H</tspan>H ♥</text>'
    left, top, right, bottom = ink_box(shown(tmp_path, svg(text)))
    assert left < 10 and right > 150
    assert (top, bottom) == pytest.approx((58, 100), abs=5)


def test_an_embedded_photo_stands_upright_under_a_filter(tmp_path):
    image, exif = Image.new("RGB", (200, 200), "blue"), Image.Exif()
    image.paste("red", (0, 0, 100, 100))
    exif[0x0112] = 3
    photo = f'<image width="100" height="100" href="{embedded(image, "JPEG", exif=exif)}"/>'
    assert near(shown(tmp_path, svg(photo + BLURRED)).getpixel((150, 150)), (255, 0, 0))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<filter id="g"><feImage href="secret.png"/></filter>', "outside the picture"),
        ('<pattern id="p"><image href="/secret.png"/></pattern>', "outside the picture"),
        ('<mask id="m"><image href="#secret.png"/></mask>', "outside the picture"),
        ('<defs><use href="other.svg#a"/></defs>', "outside the picture"),
        ('<style>g{mask:URL( "other.svg#m")}</style><g/>', "outside the picture"),
        ('<mask><image href="data:image/svg+xml;base64,PHN2Zy8+"/></mask>', "no PNG"),
        ("<mask><foreignObject/></mask>", "`<foreignObject>`"),
        ('<marker><path vector-effect="non-scaling-stroke"/></marker>', "does not scale"),
        ('<mask><rect fill="reddish"/></mask>', "where a colour should be"),
        ("<flowRoot>Hello</flowRoot>", "flows in a frame"),
        ("<text>猫</text>", "`猫`, which no font has"),
        ("<style>@font-face{src:url(a.ttf)}</style><text>a</text>", "a font of its own"),
    ],
)
def test_what_resvg_would_open_or_get_wrong_never_reaches_it(tmp_path, monkeypatch, body, cause):
    monkeypatch.setattr(subprocess, "run", None)
    with pytest.raises(FileError, match=cause):
        picture_from(tmp_path, svg(BLURRED + body))


def test_a_slow_filter_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.3)
    slow = '<feTurbulence baseFrequency=".1" numOctaves="20"/>' * 100
    with pytest.raises(FileError, match=r"limit of 0\.3 seconds"):
        picture_from(
            tmp_path, svg(f'<filter id="f">{slow}</filter>' + SQUARE.format('filter="url(#f)"'))
        )


def test_a_greedy_filter_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SVG_MEMORY_BYTES", 150 * limits.MIB)
    kept = "".join(f'<feFlood result="r{n}"/>' for n in range(200))
    with pytest.raises(FileError, match="150 MiB"):
        picture_from(
            tmp_path, svg(f'<filter id="f">{kept}</filter>' + SQUARE.format('filter="url(#f)"'))
        )


def test_each_tint_is_charged_to_the_decks_budget(tmp_path, monkeypatch):
    drawn = b"40\n" + saved(Image.new("RGB", (9, 9)), "PNG")
    monkeypatch.setattr("deckproof.graphics.pictures.svg.rendering._run", lambda *_: drawn)

    def faults(tints):
        names = ", ".join(f"v{n}" for n in range(tints))
        art = ", ".join(f"v{n}: {{layer: a.svg, tint: '#00{n}'}}" for n in range(tints))
        cast = ", ".join(f"{{name: C{n}, coat: v{n}}}" for n in range(tints))
        traits = f"traits: {{coat: {{type: choice, values: [{names}], art: {{{art}}}}}}}"
        folder = write_deck(tmp_path, f"{traits}\ncharacters: [{cast}]")
        (folder / "a.svg").write_text(svg(BLURRED + '<circle r="41" fill="currentColor"/>'))
        return [it["message"] for it in check(folder)["findings"] if it["code"] == "bad-picture"]

    assert faults(1) == []
    (message,) = faults(5)
    assert "in all" in message


ODD = [
    *("", "0", "-1", "none", "inherit", "#f", "url(#f)", "url(", "a.png", "/a.png", "url(a.svg#f)"),
    *("uRl( 'a.png' )", "url(#f) url(a.svg#f)", "data:,", "a;fill:url(a.svg#f)", "&lt;&quot;&amp;"),
]


@fuzzing
@given(
    st.sampled_from(sorted(EFFECTS)),
    st.integers(0, 99),
    st.sampled_from(["href", "style", "fill", "mask", "x", "filter", "marker-end", "font-family"]),
    st.sampled_from(ODD),
)
def test_resvg_is_only_ever_given_whole_markup_that_points_inward(name, place, attribute, value):
    ends = [match.start() for match in re.finditer("/?>", EFFECTS[name])]
    at = ends[place % len(ends)]
    body = f'{EFFECTS[name][:at]} {attribute}="{value}"{EFFECTS[name][at:]}{BLURRED}'
    try:
        (raster,) = read_picture(svg(body).encode()).rasters
    except PictureError as error:
        assert error.hint
        return
    for element in ElementTree.fromstring(raster.source._markup).iter():
        assert element.get("href", "#").startswith("#")
        assert not re.search(r"(?i)url\((?!#)", " ".join(element.attrib.values()))
