"""An SVG is drawn right or refused with its cause, and reaches nothing outside itself."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckproof import limits
from deckproof.graphics.geometry import Box
from deckproof.sources.files import FileError
from rendering import page, pdf_of, picture_from
from support import fuzzing

SQUARE = '<rect width="5" height="5" {}/>'
OUTSIDE = "outside the picture"


def svg(body, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n{body}</svg>'


def refusal(folder, data):
    with pytest.raises(FileError) as caught:
        picture_from(folder, data, "art.svg")
    assert caught.value.hint
    assert "`art.svg`" in caught.value.message
    return caught.value.message


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (SQUARE.format('vector-effect="non-scaling-stroke"'), "does not scale"),
        (SQUARE.format('style="transform:rotate(9deg)"'), "`transform`"),
        (SQUARE.format('clip-path="circle(2px)"'), "CSS shape"),
        ("<foreignObject/>", "`<foreignObject>`"),
        ("<script>1</script>", "`<script>`"),
        ("<style>@media print{rect{fill:red}}</style>", "`@media print`"),
        ("<style>rect:hover{fill:red}</style>", "`rect:hover`"),
        (SQUARE.format('fill="reddish"'), "`reddish` where a colour"),
        (SQUARE.format('fill="url(#gone)"'), "`#gone`"),
        (SQUARE.format('transform="spin(4)"'), "`spin(4)`"),
        (SQUARE.format('x="2vw"'), "`vw`"),
        (SQUARE.format('x="1e999"'), "a number past the limit"),
        ('<path d="M0 0L5"/>', "`L5`"),
        ('<path d="L5 5"/>', "path data"),
        ("<g>", "broken XML"),
        ('<image href="other.png"/>', OUTSIDE),
        ('<image href="../secret.png"/>', OUTSIDE),
        ('<image href="file:///secret.png"/>', OUTSIDE),
        ('<image href="https://example.invalid/a.png"/>', OUTSIDE),
        ('<image href="data:image/svg+xml;base64,PHN2Zy8+"/>', "no PNG, JPEG or WebP"),
        ('<use href="other.svg#a"/>', OUTSIDE),
        (SQUARE.format('fill="url(other.svg#a)"'), OUTSIDE),
        (SQUARE.format('clip-path="url(other.svg#a)"'), OUTSIDE),
        ('<linearGradient id="g" href="other.svg#a"/>' + SQUARE.format('fill="url(#g)"'), OUTSIDE),
        ('<style>@import url("other.css");</style>', OUTSIDE),
    ],
)
def test_a_refusal_names_the_cause_and_the_line(tmp_path, body, cause):
    message = refusal(tmp_path, svg(body))
    assert message.startswith("line 2 of")
    assert cause in message


@pytest.mark.parametrize(
    "before",
    [
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]>',
        '<!DOCTYPE svg [<!ENTITY % x SYSTEM "secret.dtd"> %x;]>',
        '<?xml-stylesheet href="other.css"?>',
    ],
)
def test_the_prologue_reaches_no_file(tmp_path, before):
    assert OUTSIDE in refusal(tmp_path, svg("", before))


def doubling(levels):
    copies = (f'<g id="n{n + 1}"><use href="#n{n}"/><use href="#n{n}"/></g>' for n in range(levels))
    return svg('<g id="n0"/>' + "".join(copies))


PAST_A_LIMIT = {
    "bytes": svg(" " * limits.SVG_BYTES),
    "elements": svg("<g/>" * limits.SVG_ELEMENTS),
    "nesting": svg("<g>" * 4000 + "</g>" * 4000),
    "copies": doubling(20),
    "a copy of itself": svg('<g id="a"><use href="#a"/></g>'),
    "a symbol in itself": svg('<symbol id="a"><use href="#a"/></symbol><use href="#a"/>'),
    "curves": svg(f'<path d="M0 0{"h1" * 400_000}"/>'),
    "copied curves": svg(f'<path id="a" d="M0 0{"h1" * 5000}"/>' + '<use href="#a"/>' * 100),
    "copied text": svg(f'<path id="a" d="M0 0{" " * 900_000}"/>' + '<use href="#a"/>' * 2000),
    "dashes": svg('<path d="M0 0h9" stroke="red" stroke-dasharray="1e-300"/>'),
    "styles": svg(f"<style>{'g{fill:red}' * 40_000}</style>{'<g/>' * 4000}"),
    "nested entities": svg("&b;", '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'),
    "default attributes": svg("<g/>", f'<!DOCTYPE svg [<!ATTLIST g a CDATA "{"a" * 9000}">]>'),
    "ancestors": svg(f"<style>a {'g ' * 20}{{fill:red}}</style>{'<g>' * 45}{'</g>' * 45}"),
    "repeated entities": svg("&a;" * 9000, f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>'),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_work_is_limited(tmp_path, name):
    assert "limit" in refusal(tmp_path, PAST_A_LIMIT[name])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"hello", "not an SVG, PNG, JPEG or WebP"),
        (b"GIF89a", "a GIF"),
        (b"RIFF\0\0\0\0WEBP", "damaged"),
        (b"%PDF-1.5", "a PDF"),
        (b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        (b"<html></html>", "not an SVG"),
        (b"<svg/>", "has no size"),
        (b'<?xml version="1.0" encoding="nonsense"?><svg/>', "broken XML"),
    ],
)
def test_another_kind_of_file_is_named(tmp_path, data, cause):
    assert cause in refusal(tmp_path, data)


SAMPLES = [path.read_text().split('"') for path in sorted(Path(__file__).parent.glob("drawn/*"))]
ODD = [
    *("", "0", "-1", "1e-320", "1e9", "50%", "none", "auto", "inherit", "#dot", "url(#two)"),
    *("url(", "scale(0)", "scale(1e-200)", "0 0 0 0", "M0 0", "M0 0a1e-9 1e9 0 1 1 1e-8 0"),
    "rgb(1e999,0,0)",
]


@settings(fuzzing, max_examples=2 * fuzzing.max_examples)
@given(st.sampled_from(SAMPLES), st.integers(0, 999), st.sampled_from(ODD))
def test_an_odd_value_is_drawn_or_refused(tmp_path, parts, place, value):
    index = place % (len(parts) // 2) * 2 + 1
    try:
        picture = picture_from(tmp_path, '"'.join([*parts[:index], value, *parts[index + 1 :]]))
    except FileError as error:
        assert error.hint
    else:
        assert pdf_of(page(picture.placed(Box(0, 0, 9, 9), "#123"))).startswith(b"%PDF")
