"""Turns a paragraph into unbreakable pieces of shaped glyphs. Lengths are ems."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from deckproof.engine.text import letters
from deckproof.graphics.drawing import Glyph
from deckproof.graphics.text.breaks import SOFT_HYPHEN, SPACES, break_points
from deckproof.graphics.text.direction import levels
from deckproof.graphics.text.font import MISSING, Font, is_alphabetic


class Typeface(NamedTuple):
    """Fonts of one weight in the order to try them, and the language that picks letter forms."""

    fonts: tuple[Font, ...]
    language: str
    for_signs: Font | None = None
    """Tried first for digits, punctuation and spaces, so that they match the letters."""
    narrow_signs: bool = False
    """Whether the paragraph is all in alphabets, among which a full-width sign leaves a hole."""


class Run(NamedTuple):
    text: str
    font: Font
    level: int
    glyphs: tuple[Glyph, ...]


class Span(NamedTuple):
    """Runs in reading order, with their width and the reach of their ink."""

    runs: tuple[Run, ...]
    width: float
    above: float
    below: float
    missing: str


class Piece(NamedTuple):
    """A word, with what follows it if the line goes on and what follows it if the line ends."""

    word: Span
    space: Span
    hyphen: Span


class Paragraph(NamedTuple):
    pieces: tuple[Piece, ...]
    right_to_left: bool


def paragraphs(text: str, typeface: Typeface) -> list[Paragraph]:
    whole = unicodedata.normalize("NFC", text).encode(errors="replace").decode().strip()
    lines = (" ".join(filter(None, line.expandtabs(1).split(" "))) for line in whole.splitlines())
    return [_paragraph(line, typeface) for line in lines]


@lru_cache(maxsize=2048)
def _paragraph(text: str, typeface: Typeface) -> Paragraph:
    base, letter_levels = levels(text)
    if len(typeface.fonts) > 1 and (letter := next(filter(str.isalpha, text), "")):
        for_signs = _font_for(letter, typeface.fonts)
        typeface = typeface._replace(for_signs=for_signs, narrow_signs=is_alphabetic(text))
    pieces, start = [], 0
    for end in break_points(text):
        pieces.append(_piece(text[start:end], letter_levels[start:end], typeface))
        start = end
    return Paragraph(tuple(pieces), base == 1)


@lru_cache(maxsize=8192)
def _piece(text: str, letter_levels: tuple[int, ...], typeface: Typeface) -> Piece:
    length = len(text.rstrip(SPACES + SOFT_HYPHEN + "\u200b"))
    word = _span(text[:length], letter_levels[:length], typeface)
    space = "".join(letter for letter in text[length:] if letter in SPACES)
    hyphen = "-" if text.endswith(SOFT_HYPHEN) else ""
    # A space in the word's own font has the width that suits its script.
    after = typeface._replace(for_signs=word.runs[-1].font) if word.runs else typeface
    last_level = letter_levels[-1:]
    return Piece(
        word,
        _span(space, last_level * len(space), after),
        _span(hyphen, last_level * len(hyphen), after),
    )


@lru_cache(maxsize=8192)
def _span(text: str, letter_levels: tuple[int, ...], typeface: Typeface) -> Span:
    runs = tuple(
        Run(part, font, level, font.shape(part, typeface.language, level % 2 == 1))
        for part, font, level in _itemised(text, letter_levels, typeface)
    )
    width = above = below = 0.0
    missing = ""
    for run in runs:
        for glyph in run.glyphs:
            ink = run.font.ink(glyph.id)
            width += glyph.advance
            above, below = max(above, ink.above + glyph.rise), max(below, ink.below - glyph.rise)
        if any(glyph.id == MISSING for glyph in run.glyphs):
            missing += "".join(letter for letter in run.text if not _shows(run.font, letter))
    return Span(runs, width, above, below, missing)


def _shows(font: Font, letter: str) -> bool:
    return _is_invisible(letter) or font.covers(letter)


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def _itemised(
    text: str, letter_levels: tuple[int, ...], typeface: Typeface
) -> Iterator[tuple[str, Font, int]]:
    """Stretches of one font, one level and one script, which is what a shaper takes."""
    fonts = typeface.fonts
    if (
        text.isascii()
        and not any(letter_levels)
        and typeface.for_signs in (None, fonts[0])
        and fonts[0].covers(text)
    ):
        yield from [(text, fonts[0], 0)] if text else []
        return
    marked, offset, script = [], 0, ""
    for cluster in letters(text):
        script = _script(cluster[0]) or script
        font = _font_for(cluster, fonts if cluster[0].isalpha() else _for_sign(cluster, typeface))
        marked.append((cluster, (font, letter_levels[offset], script)))
        offset += len(cluster)
    for (font, level, _), stretch in groupby(marked, key=lambda pair: pair[1]):
        yield "".join(cluster for cluster, _ in stretch), font, level


def _for_sign(sign: str, typeface: Typeface) -> tuple[Font, ...]:
    fonts = (typeface.for_signs or typeface.fonts[0], *typeface.fonts)
    if typeface.narrow_signs and not sign.isascii():
        return tuple(sorted(fonts, key=lambda font: font.has_wide_signs))
    return fonts


def _script(letter: str) -> str:
    """A letter's script, and nothing for the digits and punctuation that all scripts share."""
    if not letter.isalpha():
        return ""
    return "ALPHABET" if is_alphabetic(letter) else unicodedata.name(letter, "").partition(" ")[0]


def _font_for(cluster: str, fonts: tuple[Font, ...]) -> Font:
    visible = "".join(letter for letter in cluster if not _is_invisible(letter))
    for needed in (visible, unicodedata.normalize("NFD", visible), visible[:1]):
        for font in fonts:
            if font.covers(needed):
                return font
    return fonts[-1]
