"""One font in one weight and slope, read through HarfBuzz, which opens only what it needs."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import fontpkg_fira_sans
import uharfbuzz as hb

from deckproof.graphics.drawing import Glyph
from deckproof.graphics.geometry import CLOSE, Outline, Segment

MISSING = 0
"""The glyph that a font draws for a letter that it lacks."""
JOINER = "\u200d"
REGULAR, BOLD = 400, 700
THICKENING = 0.04
"""In ems: the width of the line that is drawn round a letter to make it bold."""
SYMBOLS_FILE = Path(__file__).parent / "symbols" / "CardSymbols.ttf"

_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_SUBSET_FLAGS = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE


class Ink(NamedTuple):
    """How far a glyph reaches from its origin, in ems."""

    above: float
    below: float


class Font:
    """`index` picks a font of a collection, and `axes` a style of a variable font."""

    slanted = thickened = False
    """Whether it is drawn so, to stand in for an italic or a bold that its family lacks."""

    def __init__(
        self,
        data: bytes,
        index: int = 0,
        axes: Mapping[str, float] | None = None,
        joins: bool = True,
    ) -> None:
        self.joins = joins
        """Whether letters take their ligatures, joins and final forms."""
        self.data = data
        """The whole file, unpacked if it was a WOFF."""
        self._index, self._axes = index, dict(axes or {})
        self._face = hb.Face(hb.Blob(data), index)
        self.harfbuzz: Any = hb.Font(self._face)
        if self._axes:
            self.harfbuzz.set_variations(self._axes)
        self.units_per_em: int = self._face.upem
        self._ink: dict[int, Ink] = {}
        self._has: dict[str, bool] = {}
        self._imitations: dict[tuple[bool, bool], Font] = {(False, False): self}

    def imitating(self, italic: bool, bold: bool) -> "Font":
        if (italic, bold) not in self._imitations:
            imitation = self._imitations[italic, bold] = copy(self)
            imitation.slanted, imitation.thickened = italic, bold
            imitation.key = f"{self.key}{'i' * italic}{'b' * bold}"
        return self._imitations[italic, bold]

    @cached_property
    def name(self) -> str:
        """The PostScript name, in letters that need no escaping anywhere."""
        name = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        if self._axes:
            # The file's own name is that of its default style, which is often Thin.
            weight = {REGULAR: "Regular", BOLD: "Bold"}.get(self.weight, f"W{self.weight}")
            name = f"{name.partition('-')[0]}-{weight}{'Italic' * self.is_italic}"
        return re.sub(r"[^A-Za-z0-9-]", "", name)[:60] or "Font"

    @cached_property
    def key(self) -> str:
        """Tells apart fonts of the same name."""
        choice = f"{self._index}{self._axes}" if self._index or self._axes else ""
        return f"{crc32(choice.encode(), crc32(self.data)):08x}"

    @cached_property
    def weight(self) -> int:
        return int(self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def is_italic(self) -> bool:
        tags = (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)
        return any(map(self.harfbuzz.get_style_value, tags))

    @cached_property
    def has_colour(self) -> bool:
        face = self._face
        return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)

    @cached_property
    def is_emoji(self) -> bool:
        return self.has_colour and not self.covers("A") and not self.covers("a")

    @cached_property
    def is_cff(self) -> bool:
        return not len(self._face.reference_table("glyf"))

    @cached_property
    def extents(self) -> Ink:
        extents = self.harfbuzz.get_font_extents("ltr")
        return Ink(extents.ascender / self.units_per_em, -extents.descender / self.units_per_em)

    @cached_property
    def space(self) -> int:
        """A glyph with no ink, or `MISSING`."""
        return self.glyph(" ")

    @cached_property
    def has_wide_signs(self) -> bool:
        """Whether its quotation marks fill a square, as Chinese and Japanese want."""
        glyph = self.glyph("’")
        return bool(glyph and self.advance(glyph) > 0.9)

    def is_sound(self) -> bool:
        """Whether it draws some letters, and those can be embedded."""
        letters = [chr(code) for code in islice(self._face.unicodes, 200) if code < 0x110000]
        if not self.has_colour and not self.with_glyphs(map(self.glyph, letters)):
            return False
        return any(self.covers(letter) for letter in letters if not letter.isspace())

    def glyph(self, letter: str) -> int:
        return self.harfbuzz.get_nominal_glyph(ord(letter)) or MISSING

    def covers(self, letters: str) -> bool:
        """Some fonts hold an empty glyph for a letter that was never drawn. That does not count."""
        has = self._has
        for letter in letters:
            if letter not in has:
                glyph = self.glyph(letter)
                has[letter] = bool(glyph) and (letter.isspace() or self._draws(glyph, letter))
            if not has[letter]:
                return False
        return True

    def _draws(self, glyph: int, letter: str) -> bool:
        # Some fonts keep a letter empty, and put its shapes in place only as they shape it.
        return any(self.ink(glyph)) or any(
            shaped.id and any(self.ink(shaped.id)) for shaped in self.shape(letter, "en", False)
        )

    def advance(self, glyph: int) -> float:
        """A glyph's own width, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.units_per_em)

    def ink(self, glyph: int) -> Ink:
        if glyph not in self._ink:
            box = self.harfbuzz.get_glyph_extents(glyph)
            top, height = (box.y_bearing, box.height) if box else (0, 0)
            self._ink[glyph] = Ink(top / self.units_per_em, -(top + height) / self.units_per_em)
        return self._ink[glyph]

    def outline(self, glyph: int) -> Outline:
        """In the font's own units, with y running up."""
        pen = _OutlinePen()
        self.harfbuzz.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def shape(self, text: str, language: str, right_to_left: bool) -> tuple[Glyph, ...]:
        """The glyphs of a text in one script, from left to right."""
        buffer = hb.Buffer()
        # A joiner at either end only says that the word goes on, in another style.
        core = (text.strip(JOINER) or text) if right_to_left else text
        first = text.index(core)
        buffer.add_codepoints(list(map(ord, text)), first, len(core))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self.harfbuzz, buffer, None if self.joins else _NO_LIGATURES)
        infos, em = buffer.glyph_infos, self.units_per_em
        starts = sorted({info.cluster for info in infos})
        letters = {start: text[start:end] for start, end in pairwise([*starts, first + len(core)])}
        return tuple(
            Glyph(
                info.codepoint,
                letters.pop(info.cluster, ""),
                at.x_advance / em,
                at.x_offset / em,
                at.y_offset / em,
            )
            for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
        )

    def with_glyphs(self, glyphs: Iterable[int]) -> tuple[bytes, dict[int, int]] | None:
        """A font file of just these glyphs, and the id that each has in it. None on damage."""
        request = self._subset_request()
        request.glyph_set.update(set(glyphs))
        request.layout_feature_tag_set.clear()
        try:
            plan = hb.SubsetPlan(self._face, request)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):
            return None

    def with_letters(self, letters: Iterable[str]) -> bytes:
        """A font file that can still shape any text made of these letters."""
        request = self._subset_request()
        # A shaper may take a letter apart, and puts a dotted circle under a stray mark.
        typed = "".join(letters)
        parts = "".join([unicodedata.normalize("NFKD", letter) for letter in typed])
        request.unicode_set.update(set(map(ord, f"{typed}{parts} ◌")))
        try:
            return bytes(hb.subset(self._face, request).blob.data)
        except (RuntimeError, MemoryError):
            return self.data

    def _subset_request(self) -> Any:
        request = hb.SubsetInput()
        request.flags = _SUBSET_FLAGS
        if self._face.has_var_data:
            request.pin_all_axes_to_default(self._face)
            for tag, value in self._axes.items():
                request.pin_axis_location(self._face, tag, value)
        return request


class _OutlinePen:
    """Has the method names of fontTools' pens, which HarfBuzz calls."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", point))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", tuple(value for point in points for value in point)))

    def qCurveTo(self, handle: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.segments[-1][1][-2:]
        near, far = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end))
        self.curveTo(near, far, end)

    def closePath(self) -> None:
        self.segments.append(CLOSE)


def built_in(bold: bool, italic: bool = False) -> Font:
    return _fira_sans(f"{'Bold' * bold}{'Italic' * italic}" or "Regular")


@cache
def _fira_sans(style: str) -> Font:
    data = (fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf").read_bytes()
    # It looks as well without ligatures, and can then be shaped a word at a time.
    return Font(data, joins=False)


@cache
def symbols() -> Font:
    """Suits, stars, ticks, dice and arrows, for where no other font has them."""
    return Font(SYMBOLS_FILE.read_bytes(), joins=False)
