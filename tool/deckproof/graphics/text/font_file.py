"""Opens a font file of any usual kind and picks its styles, or says why it cannot be used."""

import struct
from typing import Any

import uharfbuzz as hb

from deckproof.engine.text import caseless
from deckproof.failure import HintedError
from deckproof.graphics.text.family import Family
from deckproof.graphics.text.font import BOLD, REGULAR, Font
from deckproof.wording import did_you_mean, quoted

COPY_AGAIN = "download or copy the font again"
_NEEDED_TABLES = (b"cmap", b"head", b"hhea", b"hmtx", b"maxp")
_GLYPH_TABLES = {b"glyf", b"CFF ", b"CFF2", b"CBDT", b"sbix"}
_HEAD_MAGIC = b"\x5f\x0f\x3c\xf5"
_MOST_FONTS = 256
_STEEPEST_SLANT = -12
_NAME = hb.OTNameIdPredefined

# Bits of the OS/2 table's fsType.
_RESTRICTED, _PRINTABLE, _EDITABLE, _WHOLE_ONLY, _BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200


class FontError(HintedError):
    """Its message continues a sentence that begins with the file's name."""


class FontFile:
    """TrueType or OpenType: static, variable or a collection, and packed as WOFF or not."""

    def __init__(self, data: bytes) -> None:
        if data.startswith((b"wOFF", b"wOF2")):
            from deckproof.graphics.text.woff import unpacked

            data = unpacked(data)
        self._data = data
        self._tables = _directories(data)
        blob = hb.Blob(data)
        self._faces = [hb.Face(blob, index) for index in range(len(self._tables))]
        self._fonts: dict[tuple[int, str], Font] = {}

    def family(self, weight: int | None = None, face: str = "") -> Family:
        """All the styles that the file holds. The same style is always the very same `Font`."""
        index = self._named(face) if face and self._faces[1:] else 0
        regular = self._font(
            self._sibling(index, weight, False) if weight else index, weight, False
        )

        def style(weight: int, italic: bool) -> Font:
            return self._font(self._sibling(index, weight, italic), weight, italic)

        heavy = max(BOLD, regular.weight)
        bold, italic, both = style(heavy, False), style(regular.weight, True), style(heavy, True)
        return Family(
            regular,
            bold if bold.weight > regular.weight else None,
            italic if italic.is_italic and italic is not regular else None,
            both if both.is_italic and both.weight > regular.weight and both is not bold else None,
        )

    def _font(self, index: int, weight: int | None, italic: bool) -> Font:
        axes = _axes(self._faces[index], weight or REGULAR, italic)
        key = index, str(axes)
        if key not in self._fonts:
            self._fonts[key] = self._checked(index, axes)
        return self._fonts[key]

    def _named(self, face: str) -> int:
        for names in (
            [each.get_name(_NAME.FULL_NAME) or "" for each in self._faces],
            [each.get_name(_NAME.POSTSCRIPT_NAME) or "" for each in self._faces],
            [_family_name(each) for each in self._faces],
        ):
            if caseless(face) in (keys := list(map(caseless, names))):
                return keys.index(caseless(face))
        known = dict.fromkeys(each.get_name(_NAME.FULL_NAME) or "" for each in self._faces)
        raise FontError(f"holds no font called {quoted(face)}", did_you_mean(face, known))

    def _sibling(self, index: int, weight: int, italic: bool) -> int:
        """In a collection, the font of the same family and width that is nearest in style."""
        family = _family_name(self._faces[index])
        width = hb.Font(self._faces[index]).get_style_value(hb.StyleTag.WIDTH)

        def distance(other: int) -> tuple[bool, bool, bool, float, bool]:
            style = hb.Font(self._faces[other]).get_style_value
            return (
                _family_name(self._faces[other]) != family,
                style(hb.StyleTag.WIDTH) != width,
                bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)) != italic,
                abs(style(hb.StyleTag.WEIGHT) - weight),
                other != index,
            )

        return min(range(len(self._faces)), key=distance)

    def _checked(self, index: int, axes: dict[str, float]) -> Font:
        tables = self._tables[index]
        for tag in (*_NEEDED_TABLES, *([b"loca"] if b"glyf" in tables else [])):
            if tag not in tables:
                raise FontError(f"is damaged: it has no `{tag.decode()}` table", COPY_AGAIN)
        _require_embedding(tables.get(b"OS/2"))
        font = Font(self._data, index, axes)
        if tables[b"head"][12:16] == _HEAD_MAGIC and font.is_sound():
            return font
        if b"SVG " in tables:
            hint = "use the font's COLR or bitmap version"
            raise FontError("keeps its glyphs only as SVG pictures", hint)
        if _GLYPH_TABLES.isdisjoint(tables):
            raise FontError("has no outlines, as in a font for screens", "use an outline font")
        raise FontError("is damaged: its letters cannot be read", COPY_AGAIN)


def _directories(data: bytes) -> list[dict[bytes, memoryview]]:
    """The tables of each font in the file."""
    if not data.startswith((b"\0\1\0\0", b"true", b"OTTO", b"ttcf")):
        hint = "name a `.ttf`, `.otf`, `.ttc`, `.woff` or `.woff2` file"
        raise FontError("is not a TrueType or OpenType font", hint)
    truncated = FontError("is truncated", COPY_AGAIN)
    try:
        starts: tuple[int, ...] = (0,)
        if data.startswith(b"ttcf"):
            (count,) = struct.unpack_from(">I", data, 8)
            starts = struct.unpack_from(f">{min(max(count, 1), _MOST_FONTS)}I", data, 12)
        fonts = [_records(data, start) for start in starts]
    except struct.error:
        raise truncated from None
    if any(offset + length > len(data) for font in fonts for _, offset, length in font):
        raise truncated
    whole = memoryview(data)
    return [
        {tag: whole[offset : offset + length] for tag, offset, length in font} for font in fonts
    ]


def _records(data: bytes, start: int) -> list[tuple[bytes, int, int]]:
    (count,) = struct.unpack_from(">H", data, start + 4)
    return [struct.unpack_from(">4s4xII", data, start + 12 + 16 * n) for n in range(min(count, 99))]


def _family_name(face: Any) -> str:
    return str(face.get_name(_NAME.TYPOGRAPHIC_FAMILY) or face.get_name(_NAME.FONT_FAMILY) or "")


def _axes(face: Any, weight: int, italic: bool) -> dict[str, float]:
    """Where a variable font comes nearest to a style. Its other axes keep their defaults."""
    try:
        ranges = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
    except UnicodeError:
        raise FontError("is damaged: its styles cannot be read", COPY_AGAIN) from None
    wanted = {"wght": weight, "ital": int(italic)}
    if "ital" not in ranges:
        wanted["slnt"] = _STEEPEST_SLANT if italic else 0
    # A few early fonts count their weights from about 0.5 to 3.
    if ranges.get("wght", (0, BOLD))[1] < 100:
        del wanted["wght"]
    return {
        tag: float(min(max(value, ranges[tag][0]), ranges[tag][1]))
        for tag, value in wanted.items()
        if tag in ranges
    }


def _require_embedding(os2: memoryview | None) -> None:
    rights = int.from_bytes(os2[8:10]) if os2 else 0
    restricted = rights & (_RESTRICTED | _PRINTABLE | _EDITABLE) == _RESTRICTED
    if restricted or rights & (_WHOLE_ONLY | _BITMAPS_ONLY):
        raise FontError(
            "has a licence flag that forbids embedding it in a PDF",
            "choose a font that allows embedding, such as one under the Open Font License",
        )
