"""One TrueType font, read through HarfBuzz, which opens only the tables that it needs."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice, pairwise
from typing import NamedTuple
from zlib import crc32

import fontpkg_fira_sans
import uharfbuzz as hb

from deckproof.graphics.drawing import Glyph

MISSING = 0
"""The glyph that a font draws for a letter that it lacks."""

# Alphabets are kerned but not joined: one glyph for each letter keeps words searchable.
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}


class Ink(NamedTuple):
    """How far a glyph reaches from its origin, in ems."""

    above: float
    below: float


class Font:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._face = hb.Face(hb.Blob(data))
        self._font = hb.Font(self._face)
        self._em: int = self._face.upem
        self._ink: dict[int, Ink] = {}

    @cached_property
    def name(self) -> str:
        """The PostScript name, in letters that need no escaping anywhere."""
        name = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return re.sub(r"[^A-Za-z0-9-]", "", name)[:60] or "Font"

    @cached_property
    def key(self) -> str:
        """Tells apart fonts of the same name."""
        return f"{crc32(self._data):08x}"

    @cached_property
    def extents(self) -> Ink:
        extents = self._font.get_font_extents("ltr")
        return Ink(extents.ascender / self._em, -extents.descender / self._em)

    @cached_property
    def space(self) -> int:
        """A glyph with no ink, or `MISSING`."""
        return self._font.get_nominal_glyph(ord(" ")) or MISSING

    @cached_property
    def has_wide_signs(self) -> bool:
        """Whether its quotation marks fill a square, as Chinese and Japanese want."""
        glyph = self._font.get_nominal_glyph(ord("’"))
        return bool(glyph and self.advance(glyph) > 0.9)

    def is_sound(self) -> bool:
        """Whether it maps some letters, and those can be embedded."""
        letters = list(islice(self._face.unicodes, 200))
        try:
            self.with_glyphs(self._font.get_nominal_glyph(code) or MISSING for code in letters)
        except (RuntimeError, MemoryError):
            return False
        return bool(letters)

    def covers(self, letters: str) -> bool:
        return all(map(self._font.get_nominal_glyph, map(ord, letters)))

    def advance(self, glyph: int) -> float:
        """A glyph's own width, before kerning."""
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def ink(self, glyph: int) -> Ink:
        if glyph not in self._ink:
            box = self._font.get_glyph_extents(glyph)
            top, height = (box.y_bearing, box.height) if box else (0, 0)
            self._ink[glyph] = Ink(top / self._em, -(top + height) / self._em)
        return self._ink[glyph]

    def shape(self, text: str, language: str, right_to_left: bool) -> tuple[Glyph, ...]:
        """The glyphs of a text in one script, from left to right."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _NO_LIGATURES if is_alphabetic(text) else None)
        infos, em = buffer.glyph_infos, self._em
        starts = sorted({info.cluster for info in infos})
        letters = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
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

    def with_glyphs(self, glyphs: Iterable[int]) -> tuple[bytes, dict[int, int]]:
        """A font file of just these glyphs, and the id that each has in it."""
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.layout_feature_tag_set.clear()
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        plan = hb.SubsetPlan(self._face, request)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())

    def with_letters(self, letters: Iterable[str]) -> bytes:
        """A font file that can still shape any text made of these letters."""
        request = hb.SubsetInput()
        request.unicode_set.update(set(map(ord, letters)))
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        data: bytes = hb.subset(self._face, request).blob.data
        return data


_OTHER_SCRIPTS = re.compile("[^\0-\u052f\u1d00-\u2bff]")


def is_alphabetic(text: str) -> bool:
    """Whether the text is only Latin, Greek, Cyrillic, punctuation and symbols."""
    return not _OTHER_SCRIPTS.search(text)


@cache
def built_in(bold: bool) -> Font:
    file = "FiraSans-Bold.ttf" if bold else "FiraSans-Regular.ttf"
    return Font((fontpkg_fira_sans.ROOT / "files" / file).read_bytes())
