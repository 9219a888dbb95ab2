"""What a JPEG's markers tell, without decoding it."""

import re
from typing import NamedTuple

from deckproof import limits
from deckproof.graphics.pictures.errors import PictureError

START = b"\xff\xd8\xff"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_WITH_LENGTH = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")


class Scans(NamedTuple):
    number: int
    """The decoder passes over the whole picture for each, however few bytes it has."""
    data_start: int = 0
    """If there is one scan, unbroken to the end, where its data starts."""

    def without_data(self, file: bytes) -> bytes | None:
        """No value in a scan's data can stop the decoder, so this decodes only if the file does."""
        return file[: self.data_start] + _END if self.data_start else None


def scans(data: bytes) -> Scans:
    number = offset = 0
    last = b""
    for _ in range(limits.JPEG_SEGMENTS):
        marker = _MARKER.search(data, offset)
        if not marker:
            return Scans(number)
        if number and marker[0] == _END:
            return Scans(number, offset if (number, last) == (1, _SCAN) else 0)
        last, offset = marker[0], marker.end()
        number += last == _SCAN
        if number > limits.JPEG_SCANS:
            raise _too_many(limits.JPEG_SCANS, "scans")
        if _WITH_LENGTH.match(last):
            offset += int.from_bytes(data[offset : offset + 2])
    raise _too_many(limits.JPEG_SEGMENTS, "segments")


def _too_many(most: int, things: str) -> PictureError:
    message = f"has more than the limit of {most:,} {things}"
    return PictureError(message, "save it again from a picture editor")
