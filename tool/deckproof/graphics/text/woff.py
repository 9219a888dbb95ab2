"""Unpacks a WOFF or WOFF2 web font. fontTools stops at the sizes that the file states."""

import logging
from io import BytesIO

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from deckproof import limits
from deckproof.graphics.text.font_file import COPY_AGAIN, FontError

# It would print its own account of a damaged file beside our finding.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def unpacked(data: bytes) -> bytes:
    try:
        reader, file = SFNTReader(BytesIO(data)), BytesIO()
        if sum(table.origLength for table in reader.tables.values()) > limits.FONT_BYTES:
            limit = f"{limits.FONT_BYTES // limits.MIB} MiB"
            raise FontError(f"unpacks to more than the limit of {limit}", "use a smaller font")
        writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
        for tag in sorted(reader.tables):
            writer[tag] = reader[tag]
        writer.close()
    except FontError:
        raise
    except Exception:  # fontTools lets any kind of error out of a damaged file.
        raise FontError("is damaged: it cannot be unpacked", COPY_AGAIN) from None
    return file.getvalue()
