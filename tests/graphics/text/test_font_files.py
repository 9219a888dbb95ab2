"""A font that cannot be used gets a located finding that names the cause."""

import struct
from random import Random

import fontpkg_fira_sans
import pytest

import font_making as made
from deckproof import limits
from deckproof.cards.fonts import load_fonts
from deckproof.cards.proofreading import text_findings
from deckproof.content.load import load
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font import Font
from deckproof.graphics.text.font_file import FontError, FontFile
from deckproof.graphics.text.rich import Styled
from font_viewing import html_of
from rendering import page, pdf_of
from support import fuzzing, write_deck

WHOLE = (fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf").read_bytes()
GOOD = Font(WHOLE).with_letters("abc é")
BOX = Box(0, 0, 90, 90)


def patched(table, offset, data):
    (start,) = struct.unpack_from(">I", GOOD, GOOD.index(table) + 8)
    return GOOD[: start + offset] + data + GOOD[start + offset + len(data) :]


def loaded(tmp_path, data, path="mine.ttf"):
    folder = write_deck(tmp_path, f"deck:\n  fonts: [{path}]\nwords: [abc]\n")
    (folder / "mine.ttf").write_bytes(data)
    return load_fonts(load(folder).value.deck)


UNUSABLE = {
    "cannot be unpacked": b"wOFF" + GOOD[4:],
    "it cannot be unpacked": b"wOF2" + GOOD[4:],
    "no outlines": GOOD.replace(b"glyf", b"EBDT", 1),
    "only as SVG": GOOD.replace(b"glyf", b"SVG ", 1),
    "truncated": GOOD[: len(GOOD) // 2],
    "is truncated": GOOD[:20],
    "not a TrueType or OpenType font": b"<html>",
    "no `cmap` table": GOOD.replace(b"cmap", b"cmaq", 1),
    "damaged": patched(b"cmap", 0, b"\xff" * 40),
    "forbids embedding": patched(b"OS/2", 8, b"\0\2"),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_font_names_its_cause(tmp_path, cause):
    fonts, (finding,) = loaded(tmp_path, UNUSABLE[cause])
    assert (finding.code, finding.place.line, finding.place.column) == ("bad-font", 2, 11)
    assert cause in finding.message
    assert not text_findings(fonts.fit("猫", BOX, TextStyle(9)), finding.place), "an echo"


@pytest.mark.parametrize(("path", "cause"), [("min.ttf", "no file"), ("../mine.ttf", "outside")])
def test_a_font_must_be_in_the_content_folder(tmp_path, path, cause):
    (tmp_path / "mine.ttf").write_bytes(GOOD)
    _, (finding,) = loaded(tmp_path, GOOD, path)
    assert cause in finding.message


def test_a_font_with_no_bold_serves_for_both_weights(tmp_path):
    fonts, findings = loaded(tmp_path, GOOD)
    assert not findings
    assert (
        fonts.width("abc", 9, bold=True) == fonts.width("abc", 9) != Fonts().width("abc", 9, True)
    )


def test_each_style_may_have_a_file_and_a_variable_one_gives_two(tmp_path):
    folder = write_deck(tmp_path, "deck: {fonts: [{regular: a, bold: b, italic: c}]}\nwords: [abc]")
    for name, data in {
        "a": made.static(),
        "b": made.static(weight=800),
        "c": made.variable(),
    }.items():
        (folder / name).write_bytes(data)
    fonts, findings = load_fonts(load(folder).value.deck)
    assert not findings
    assert [font.weight for font in fonts.families[0]] == [400, 800, 400, 700]
    assert load_fonts(load(folder).value.deck)[0] == fonts, "or every card would be drawn again"


@pytest.mark.parametrize(
    ("choice", "said"), [("weight: 900", "its nearest is 400"), ("face: Bors W400", "`Bars W400`")]
)
def test_a_style_that_the_file_lacks_is_reported(tmp_path, choice, said):
    both = made.collection(made.static(family="Other"), made.static())
    _, (finding,) = loaded(tmp_path, both, f"{{regular: mine.ttf, {choice}}}")
    assert said in finding.hint


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_is_not_unpacked_past_the_limit(monkeypatch, flavor):
    packed = made.packed(GOOD, flavor)
    monkeypatch.setattr(limits, "FONT_BYTES", len(packed))
    with pytest.raises(FontError, match="unpacks to more than the limit"):
        FontFile(packed)


SAMPLES = {
    "TrueType": lambda: GOOD,
    "CFF": lambda: made.script(cff=True),
    "variable": made.variable,
    "CFF2": lambda: made.variable(cff=True),
    "collection": lambda: made.collection(made.static(), made.static(weight=700)),
    "WOFF": lambda: made.packed(made.static(), "woff"),
    "layers": lambda: made.emoji(shaded=False),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_whatever_font_opens_also_prints_and_previews(kind):
    chance, whole, opened = Random(1), SAMPLES[kind](), 0
    for _ in range(fuzzing.max_examples):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            fonts = Fonts((FontFile(bytes(data)).family(),))
        except FontError:
            continue
        text = (Styled("abc é 🦊"), Styled("ab", bold=True))
        face = page(fonts.fit(text, BOX, TextStyle(9)).drawing)
        opened += b"/FontFile" in pdf_of(face) and "@font-face" in html_of(face)
    assert opened > 2
