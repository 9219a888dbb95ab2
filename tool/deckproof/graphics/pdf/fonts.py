"""Shaped glyphs as PDF text, and the font subsets that go with them."""

import struct
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import attrgetter
from zlib import crc32

from deckproof.graphics.drawing import Glyph, Text
from deckproof.graphics.pdf.document import Document, name, numbers, string, utf16
from deckproof.graphics.text.font import Font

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
    """Each pair of a glyph and the letters it stands for gets a code, so text extracts as typed."""

    def __init__(self, font: Font, label: str) -> None:
        self.label = label
        self._font = font
        self._codes: dict[tuple[int, str], int] = {}
        self._widths: list[int] = []
        self._shown = cache(self._glyph)
        self._runs: dict[tuple[tuple[Glyph, ...], float, bool], str] = {}

    def show(self, text: Text) -> str:
        """The operators that draw the run, to go between `BT` and `ET`."""
        key = text.glyphs, text.size, text.right_to_left
        if (run := self._runs.get(key)) is None:
            run = self._runs[key] = self._run(text)
        place = numbers(text.x, text.y)
        return f"/{self.label} {numbers(text.size)} Tf 1 0 0 -1 {place} Tm {run}"

    def _run(self, text: Text) -> str:
        if not text.right_to_left and all(glyph.text for glyph in text.glyphs):
            return self._glyphs(text.glyphs, text.size)
        parts = []
        clusters = _clusters(text.glyphs)
        if text.right_to_left:
            clusters = [each for cluster in clusters for each in self._letter_by_letter(cluster)]
        for simple, group in groupby(clusters, lambda cluster: len(cluster) == 1):
            if simple:
                parts.append(self._glyphs([glyph for (glyph,) in group], text.size))
                continue
            for cluster in group:
                parts.append(f"/Span <</ActualText {string(cluster[0].text)}>> BDC")
                parts += [self._glyphs(cluster, text.size), "EMC"]
        return "\n".join(parts)

    def _letter_by_letter(self, cluster: list[Glyph]) -> list[list[Glyph]]:
        """Readers reverse right-to-left text a letter at a time, even inside a ligature."""
        letters = cluster[0].text[::-1]
        spare = len(letters) - len(cluster)
        if spare < 0 or (spare and not self._font.space):
            return [cluster]
        glyphs = [*cluster, *[Glyph(self._font.space, "", 0)] * spare]
        return [[glyph._replace(text=text)] for glyph, text in zip(glyphs, letters, strict=True)]

    def _glyphs(self, glyphs: Iterable[Glyph], size: float) -> str:
        parts = []
        for rise, level in groupby(glyphs, attrgetter("rise")):
            shown = f"[{''.join(map(self._shown, level))}] TJ".replace("><", "")
            parts.append(f"{numbers(rise * size)} Ts {shown} 0 Ts" if rise else shown)
        return " ".join(parts)

    def _glyph(self, glyph: Glyph) -> str:
        code = self._codes.get((glyph.id, glyph.text))
        if code is None:
            code = self._codes[glyph.id, glyph.text] = len(self._codes) + 1
            self._widths.append(
                round(self._font.advance(glyph.id) * _PER_EM) if glyph.advance else 0
            )
        before = round(-glyph.shift * _PER_EM)
        after = self._widths[code - 1] - before - round(glyph.advance * _PER_EM)
        return f"{f' {before} ' if before else ''}<{code:04x}>{f' {after} ' if after else ''}"

    def embed(self, document: Document) -> None:
        program, new_ids = self._font.with_glyphs(glyph for glyph, _ in self._codes)
        full_name = name(f"{_subset_tag(program)}+{self._font.name}")
        above, below = (round(reach * _PER_EM) for reach in self._font.extents)
        descriptor = {
            "Type": name("FontDescriptor"),
            "FontName": full_name,
            "Flags": _SYMBOLIC,
            "FontBBox": [-_PER_EM, -below, max(self._widths, default=0) + _PER_EM, above],
            "ItalicAngle": 0,
            "Ascent": above,
            "Descent": -below,
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": document.add_stream(program, Length1=len(program)),
        }
        ids = [0, *(new_ids.get(glyph, 0) for glyph, _ in self._codes)]
        glyphs = {
            "Type": name("Font"),
            "Subtype": name("CIDFontType2"),
            "BaseFont": full_name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": document.add(descriptor),
            "CIDToGIDMap": document.add_stream(struct.pack(f">{len(ids)}H", *ids)),
            "W": [1, self._widths],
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

    def _to_unicode(self) -> str:
        rows = [f"<{code:04x}> <{utf16(text)}>" for (_, text), code in self._codes.items()]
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
