"""Turns a paragraph into unbreakable pieces of shaped glyphs. Lengths are ems."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from deckproof.graphics.drawing import Glyph
from deckproof.graphics.text.breaks import ICON, SOFT_HYPHEN, SPACES, break_points
from deckproof.graphics.text.direction import levels
from deckproof.graphics.text.font import JOINER, MISSING, Font
from deckproof.graphics.text.rich import AnyText, Icon, RichText, Styled
from deckproof.graphics.text.typeface import Typeface, lacking

ICON_SIDE, ICON_ABOVE, ICON_WIDTH = 1.04, 0.86, 1.12
"""An icon is centred on the capitals, with a little room on either side."""

_AFTER_A_WORD = SPACES + SOFT_HYPHEN + "\u200b"
_SPARE_SPACES = re.compile(r"^ +| +$|(?<= ) +")

Typefaces = Callable[[bool, bool], Typeface]
"""The typeface for what markup calls bold, and italic."""


class Run(NamedTuple):
    text: str
    font: Font
    level: int
    script: str
    glyphs: tuple[Glyph, ...]
    icon: Icon | None = None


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
    language: str
    joins: bool
    """Whether a font in it may shape a word by its neighbours."""


class _Setting(NamedTuple):
    """How one letter is set."""

    typeface: Typeface
    level: int = 0
    icon: Styled | None = None


_Stretch = tuple[str, _Setting]
_NOTHING = Span((), 0, 0, 0, "")


def paragraphs(text: AnyText, typefaces: Typefaces) -> list[Paragraph]:
    if not isinstance(text, str):
        return list(_rich_paragraphs(text, typefaces))
    typeface, lines = typefaces(False, False), _tidied(text).strip().splitlines()
    return [_plain_paragraph(_SPARE_SPACES.sub("", line), typeface) for line in lines]


def _tidied(text: str) -> str:
    whole = unicodedata.normalize("NFC", text).encode(errors="replace").decode()
    return whole.replace("\t", " ").replace("\r\n", "\n")


@lru_cache(maxsize=2048)
def _plain_paragraph(text: str, typeface: Typeface) -> Paragraph:
    return _paragraph(text, [_Setting(typeface.for_paragraph(text))] * len(text), typeface)


def _rich_paragraphs(text: RichText, typefaces: Typefaces) -> Iterator[Paragraph]:
    texts = [ICON if part.icon else _tidied(part.text) for part in text]
    for index in range(1, len(texts)):
        if _join(texts[index - 1], texts[index]):
            texts[index - 1 : index + 1] = texts[index - 1] + JOINER, JOINER + texts[index]
    whole = "".join(texts)
    parts = [part for part, letters in zip(text, texts, strict=True) for _ in letters]
    start = len(whole) - len(whole.lstrip())
    for line in whole.strip().splitlines():
        spare = {at for match in _SPARE_SPACES.finditer(line) for at in range(*match.span())}
        kept = [parts[start + at] for at in range(len(line)) if at not in spare]
        settings = {
            part: _Setting(
                typefaces(part.bold, part.italic).for_paragraph(line),
                0,
                part if part.icon else None,
            )
            for part in set(kept)
        }
        letters = _SPARE_SPACES.sub("", line)
        yield _paragraph(letters, [settings[part] for part in kept], typefaces(False, False))
        start += len(line) + 1


def _join(before: str, after: str) -> bool:
    """Whether two parts of an Arabic word touch. Only a letter with an initial form joins on."""
    last = next((each for each in reversed(before) if not unicodedata.combining(each)), " ")
    if not after or unicodedata.bidirectional(after[0]) != "AL" or not after[0].isalpha():
        return False
    try:
        return bool(unicodedata.lookup(f"{unicodedata.name(last, '')} INITIAL FORM"))
    except KeyError:
        return False


def _paragraph(text: str, settings: Sequence[_Setting], typeface: Typeface) -> Paragraph:
    base, letter_levels = levels(text)
    if any(letter_levels):
        settings = [
            each._replace(level=level) for each, level in zip(settings, letter_levels, strict=True)
        ]
    pieces = [
        _piece(_stretches(text[start:end], settings[start:end]))
        for start, end in pairwise([0, *break_points(text)])
    ]
    return Paragraph(tuple(pieces), base == 1, typeface.language, len(typeface.fonts) > 1)


def _stretches(text: str, settings: Sequence[_Setting]) -> tuple[_Stretch, ...]:
    if settings and settings.count(settings[0]) == len(settings):
        return ((text, settings[0]),)
    stretches, start = [], 0
    for setting, same in groupby(settings):
        end = start + len(list(same))
        stretches.append((text[start:end], setting))
        start = end
    return tuple(stretches)


@lru_cache(maxsize=8192)
def _piece(stretches: tuple[_Stretch, ...]) -> Piece:
    if not stretches:
        return Piece(_NOTHING, _NOTHING, _NOTHING)
    text = "".join([letters for letters, _ in stretches])
    left = length = len(text.rstrip(_AFTER_A_WORD))
    runs: list[Run] = []
    for letters, setting in stretches:
        runs += _runs(letters[: max(left, 0)], setting)
        left -= len(letters)
    space = "".join(letter for letter in text[length:] if letter in SPACES)
    hyphen = "-" if text.endswith(SOFT_HYPHEN) else ""
    typeface, level, _ = stretches[-1][1]
    if runs and len(typeface.fonts) > 1 and runs[-1].font in typeface.fonts and runs[-1].script:
        # A space in the word's own font has the width that suits its script.
        typeface = typeface._replace(for_signs=runs[-1].font)
    after = _Setting(typeface, level)
    return Piece(measured(tuple(runs)), _sign(space, after), _sign(hyphen, after))


@lru_cache(maxsize=256)
def _sign(text: str, setting: _Setting) -> Span:
    return measured(tuple(_runs(text, setting)))


def _runs(text: str, setting: _Setting) -> list[Run]:
    typeface, level, part = setting
    if part:
        font = typeface.fonts[-1]
        glyph = Glyph(font.space, part.text, ICON_WIDTH)
        return [Run(part.text, font, level, "", (glyph,), part.icon)] * len(text)
    stretches = typeface.itemised(text) if text else ()
    return [shaped(*stretch, level, typeface.language) for stretch in stretches]


@lru_cache(maxsize=8192)
def shaped(text: str, font: Font, script: str, level: int, language: str) -> Run:
    return Run(text, font, level, script, font.shape(text, language, level % 2 == 1))


def measured(runs: tuple[Run, ...]) -> Span:
    width = above = below = 0.0
    missing = ""
    for run in runs:
        letters = ""
        for glyph in run.glyphs:
            ink, letters = run.font.ink(glyph.id), glyph.text or letters
            width += glyph.advance
            above, below = max(above, ink.above + glyph.rise), max(below, ink.below - glyph.rise)
            if run.icon:
                above, below = max(above, ICON_ABOVE), max(below, ICON_SIDE - ICON_ABOVE)
            elif glyph.id == MISSING or (any(ink) and run.font.has_colour and _is_lost(run, glyph)):
                missing += lacking(run.font, letters) or letters
            elif not any(ink):
                missing += lacking(run.font, "".join(letters.split()))
    return Span(runs, width, above, below, missing)


def _is_lost(run: Run, glyph: Glyph) -> bool:
    from deckproof.graphics.text.colour_glyphs import is_drawable

    return not is_drawable(run.font, glyph.id)
