"""Tells a usable font file from one that is not, and says why."""

import struct

from deckproof.failure import HintedError
from deckproof.graphics.text.font import Font

_USE_TTF = "use a static TrueType (`.ttf`) version of the font"
_COPY_AGAIN = "download or copy the font again"
_NEEDED_TABLES = (b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp")
_HEAD_MAGIC = b"\x5f\x0f\x3c\xf5"

# Bits of the OS/2 table's fsType.
_RESTRICTED, _PRINTABLE, _EDITABLE, _WHOLE_ONLY, _BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200


class FontError(HintedError):
    """Its message continues a sentence that begins with the file's name."""


def open_font(data: bytes) -> Font:
    """The font in a TrueType file, or the first one of a collection."""
    tables = _tables(data)
    _require_static_outlines(tables)
    _require_embedding(tables.get(b"OS/2"))
    font = Font(data)
    if tables[b"head"][12:16] != _HEAD_MAGIC or not font.is_sound():
        raise FontError("is damaged: its letters cannot be read", _COPY_AGAIN)
    return font


def _tables(data: bytes) -> dict[bytes, memoryview]:
    magic = data[:4]
    if magic in (b"wOFF", b"wOF2"):
        raise FontError("is a WOFF web font, which a PDF cannot embed", _USE_TTF)
    if magic not in (b"\0\1\0\0", b"true", b"OTTO", b"ttcf"):
        raise FontError("is not a TrueType font", "name a `.ttf` or `.ttc` file")
    truncated = FontError("is truncated", _COPY_AGAIN)
    try:
        start = struct.unpack_from(">I", data, 12)[0] if magic == b"ttcf" else 0
        (count,) = struct.unpack_from(">H", data, start + 4)
        records = [struct.unpack_from(">4s4xII", data, start + 12 + 16 * n) for n in range(count)]
    except struct.error:
        raise truncated from None
    if any(offset + length > len(data) for _, offset, length in records):
        raise truncated
    return {tag: memoryview(data)[offset : offset + length] for tag, offset, length in records}


def _require_static_outlines(tables: dict[bytes, memoryview]) -> None:
    if b"fvar" in tables:
        raise FontError(
            "is a variable font, which has no one weight to print",
            "use one of its static files, often in a `static` folder beside it",
        )
    if b"CFF " in tables or b"CFF2" in tables:
        raise FontError("has CFF (PostScript) outlines, as most `.otf` fonts do", _USE_TTF)
    if tables.keys() & {b"CBDT", b"sbix", b"COLR"}:
        raise FontError("is a colour font", "use a one-colour version of the font")
    for tag in _NEEDED_TABLES:
        if tag not in tables:
            raise FontError(f"is damaged: it has no `{tag.decode()}` table", _COPY_AGAIN)


def _require_embedding(os2: memoryview | None) -> None:
    rights = int.from_bytes(os2[8:10]) if os2 else 0
    restricted = rights & (_RESTRICTED | _PRINTABLE | _EDITABLE) == _RESTRICTED
    if restricted or rights & (_WHOLE_ONLY | _BITMAPS_ONLY):
        raise FontError(
            "has a licence flag that forbids embedding it in a PDF",
            "choose a font that allows embedding, such as one under the Open Font License",
        )
