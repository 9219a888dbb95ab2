"""A font that cannot be used gets a located finding that names the cause."""

import struct
from random import Random

import fontpkg_fira_sans
import pytest

from deckproof.cards.fonts import load_fonts
from deckproof.cards.proofreading import text_findings
from deckproof.content.load import load
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.graphics.text.font import Font
from deckproof.graphics.text.font_file import FontError, FontFile
from rendering import page, pdf_of
from support import write_deck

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


def test_whatever_font_opens_also_embeds():
    chance, embedded = Random(1), 0
    for _ in range(400):
        data = bytearray(GOOD)
        for _ in range(8):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            fonts = Fonts((FontFile(bytes(data)).family(),))
        except FontError:
            continue
        embedded += b"/FontFile2" in pdf_of(page(fonts.fit("abc é", BOX, TextStyle(9)).drawing))
    assert embedded > 50
