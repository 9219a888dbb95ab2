"""Shaped glyphs as PDF text, and the font subsets that go with them."""

import struct
from collections.abc import Iterable
from functools import cache
from itertools import groupby, takewhile
from math import fsum
from operator import attrgetter
from zlib import crc32

from deckproof.graphics.drawing import Glyph, Text
from deckproof.graphics.pdf.document import Document, name, numbers, string, utf16
from deckproof.graphics.text.font import MISSING, THICKENING, Font

_PER_EM = 1000
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""
_CMAP_BLOCK = 100


class EmbeddedFont:
    """A glyph gets a code for each text that it stands for, so text extracts as typed."""

    def __init__(self, font: Font, label: str) -> None:
        self.label = label
        self._font = font
        self._codes: dict[tuple[int, str, int], int] = {}
        self._shown = cache(self._glyph)
        self._runs: dict[tuple[tuple[Glyph, ...], float, bool, bool], str] = {}

    def show(self, text: Text) -> str:
        """The operators that draw the run, to go between `BT` and `ET`."""
        key = text.glyphs, text.size, text.right_to_left, text.hidden
        if (run := self._runs.get(key)) is None:
            run = self._runs[key] = self._run(text)
        place = numbers(text.x, text.y)
        if text.hidden:
            run = f"3 Tr {run} 0 Tr"
        elif self._font.thickened:
            run = f"{numbers(THICKENING * text.size)} w 1 j [] 0 d 2 Tr {run} 0 Tr"
        return f"/{self.label} {numbers(text.size)} Tf 1 0 0 -1 {place} Tm {run}"

    def _run(self, text: Text) -> str:
        if not text.right_to_left and all(glyph.text for glyph in text.glyphs):
            return self._glyphs(text.glyphs, text)
        parts = []
        clusters = _clusters(text.glyphs)
        if text.right_to_left:
            clusters = [each for cluster in clusters for each in self._letter_by_letter(cluster)]
        for simple, group in groupby(clusters, lambda cluster: len(cluster) == 1):
            if simple:
                parts.append(self._glyphs([glyph for (glyph,) in group], text))
                continue
            for cluster in group:
                parts.append(f"/Span <</ActualText {string(cluster[0].text)}>> BDC")
                parts += [self._glyphs(self._squared(cluster), text), "EMC"]
        return "\n".join(parts)

    def _squared(self, cluster: list[Glyph]) -> list[Glyph]:
        """The same ink, but starting and ending on the baseline, where readers look for gaps."""
        marks = list(takewhile(lambda glyph: not glyph.advance, cluster))
        width = fsum(glyph.advance for glyph in cluster)
        glyphs = cluster[len(marks) :] + [mark._replace(shift=mark.shift - width) for mark in marks]
        if self._font.space and (glyphs[-1].shift or glyphs[-1].rise):
            glyphs.append(Glyph(self._font.space, "", 0))
        return [
            glyph._replace(text="" if at else cluster[0].text) for at, glyph in enumerate(glyphs)
        ]

    def _letter_by_letter(self, cluster: list[Glyph]) -> list[list[Glyph]]:
        """Readers reverse right-to-left text a letter at a time, even inside a ligature."""
        letters = cluster[0].text[::-1]
        spare = len(letters) - len(cluster)
        if spare < 0 or (spare and not self._font.space):
            return [cluster]
        glyphs = [*cluster, *[Glyph(self._font.space, "", 0)] * spare]
        return [[glyph._replace(text=text)] for glyph, text in zip(glyphs, letters, strict=True)]

    def _glyphs(self, glyphs: Iterable[Glyph], text: Text) -> str:
        parts = []
        for rise, level in groupby(glyphs, attrgetter("rise")):
            codes = "".join([self._shown(glyph, text.hidden) for glyph in level])
            shown = f"[{codes}] TJ".replace("><", "")
            parts.append(f"{numbers(rise * text.size)} Ts {shown} 0 Ts" if rise else shown)
        return " ".join(parts)

    def _glyph(self, glyph: Glyph, hidden: bool) -> str:
        # A hidden glyph is as wide as its picture, or readers would see a gap between words.
        own = glyph.advance if hidden or not glyph.advance else self._font.advance(glyph.id)
        width = round(own * _PER_EM)
        code = self._codes.setdefault((glyph.id, glyph.text, width), len(self._codes) + 1)
        before = round(-glyph.shift * _PER_EM)
        after = width - before - round(glyph.advance * _PER_EM)
        return f"{f' {before} ' if before else ''}<{code:04x}>{f' {after} ' if after else ''}"

    def embed(self, document: Document) -> None:
        ids = [MISSING, *(glyph for glyph, _, _ in self._codes)]
        widths = [width for _, _, width in self._codes]
        program, file, kind = self._program(document, ids, widths)
        full_name = name(f"{_subset_tag(program)}+{self._font.name}")
        above, below = (round(reach * _PER_EM) for reach in self._font.extents)
        descriptor = {
            "Type": name("FontDescriptor"),
            "FontName": full_name,
            "Flags": _SYMBOLIC,
            "FontBBox": [-_PER_EM, -below, max(widths, default=0) + _PER_EM, above],
            "ItalicAngle": 0,
            "Ascent": above,
            "Descent": -below,
            "CapHeight": 700,
            "StemV": 80,
            **file,
        }
        glyphs = {
            "Type": name("Font"),
            **kind,
            "BaseFont": full_name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": document.add(descriptor),
            "W": [1, widths],
        }
        font = {
            "Type": name("Font"),
            "Subtype": name("Type0"),
            "BaseFont": full_name,
            "Encoding": name("Identity-H"),
            "DescendantFonts": [document.add(glyphs)],
            "ToUnicode": document.add_stream(self._to_unicode().encode()),
        }
        document.add(font, self.label)

    def _program(
        self, document: Document, ids: list[int], widths: list[int]
    ) -> tuple[bytes, dict[str, str], dict[str, str]]:
        """The font program, and the entries that the descriptor and the font need for it."""
        if not self._font.is_cff and (subset := self._font.with_glyphs(ids)):
            program, new_ids = subset
            file = {"FontFile2": document.add_stream(program, Length1=len(program))}
            table = struct.pack(f">{len(ids)}H", *(new_ids.get(glyph, MISSING) for glyph in ids))
            kind = {"Subtype": name("CIDFontType2"), "CIDToGIDMap": document.add_stream(table)}
            return program, file, kind
        from deckproof.graphics.pdf.cff import cff_program

        program = cff_program(self._font, ids, [0, *widths])
        file = {"FontFile3": document.add_stream(program, Subtype=name("CIDFontType0C"))}
        return program, file, {"Subtype": name("CIDFontType0")}

    def _to_unicode(self) -> str:
        rows = [f"<{code:04x}> <{utf16(text)}>" for (_, text, _), code in self._codes.items()]
        blocks = (rows[start : start + _CMAP_BLOCK] for start in range(0, len(rows), _CMAP_BLOCK))
        return _CMAP.format(
            "\n".join(
                "\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks
            )
        )


def _clusters(glyphs: tuple[Glyph, ...]) -> list[list[Glyph]]:
    clusters: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not clusters:
            clusters.append([glyph])
        else:
            clusters[-1].append(glyph)
    return clusters


def _subset_tag(program: bytes) -> str:
    """The six capitals that tell one subset of a font from another."""
    digest = crc32(program)
    return "".join(chr(ord("A") + digest // 26**place % 26) for place in range(6))
