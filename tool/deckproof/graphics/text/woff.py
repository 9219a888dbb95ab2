"""Unpacks a WOFF or WOFF2 web font."""

import logging
import struct
import zlib
from io import BytesIO

import brotli
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter
from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

from deckproof import limits
from deckproof.graphics.text.font_file import COPY_AGAIN, FontError

_WOFF_HEADER, _WOFF2_HEADER = 44, 48

# It would print its own account of a damaged file beside our finding.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def unpacked(data: bytes) -> bytes:
    try:
        data = _without_metadata(data)
        if _unpacked_size(data) > limits.FONT_BYTES:
            limit = f"{limits.FONT_BYTES // limits.MIB} MiB"
            raise FontError(f"unpacks to more than the limit of {limit}", "use a smaller font")
        reader, file = SFNTReader(BytesIO(data)), BytesIO()
        writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
        for tag in sorted(reader.tables):
            writer[tag] = reader[tag]
        writer.close()
    except FontError:
        raise
    except Exception:  # fontTools lets any kind of error out of a damaged file.
        raise FontError("is damaged: it cannot be unpacked", COPY_AGAIN) from None
    return file.getvalue()


def _without_metadata(data: bytes) -> bytes:
    """Nothing here needs it, and fontTools would unpack it whatever its size."""
    end = _WOFF_HEADER if data.startswith(b"wOFF") else _WOFF2_HEADER
    return data[: end - 20] + bytes(20) + data[end:]


def _unpacked_size(data: bytes) -> int:
    """By unpacking no further than the limit, since the sizes that a file states may be false."""
    (tables,) = struct.unpack_from(">H", data, 12)
    most = limits.FONT_BYTES + 1
    if data.startswith(b"wOF2"):
        file = BytesIO(data)
        file.seek(_WOFF2_HEADER)
        for _ in range(tables):
            WOFF2DirectoryEntry().fromFile(file)
        packed = file.read(struct.unpack_from(">I", data, 20)[0])
        return len(brotli.Decompressor().process(packed, output_buffer_limit=most))
    size = 0
    for index in range(tables):
        start, length, stated = struct.unpack_from(">4xIII", data, _WOFF_HEADER + 20 * index)
        packed = data[start : start + length]
        size += len(zlib.decompressobj().decompress(packed, most)) if length < stated else length
        if size >= most:
            break
    return size
