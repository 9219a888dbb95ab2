"""Finds a place in the content folder for a file that was dropped on the page."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path, PureWindowsPath

from deckproof import limits
from deckproof.failure import Failure
from deckproof.graphics.pictures import PictureError, read_picture
from deckproof.wording import listed, quoted

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
_KINDS = {
    "picture": (PICTURES, "art", limits.PICTURE_BYTES),
    "font": (FONTS, "fonts", limits.FONT_BYTES),
    "spreadsheet": (SPREADSHEETS, "", limits.SPREADSHEET_BYTES),
}
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def place_for(folder: Path, kind: str, given: str, data: bytes) -> str:
    """A path from the folder that is free, or that holds these very bytes already."""
    if kind not in _KINDS:
        raise Failure(f"{quoted(kind)} is not a kind of file that a deck holds")
    endings, inner, most = _KINDS[kind]
    name = PureWindowsPath(unicodedata.normalize("NFC", given))
    if name.suffix.lower() not in endings:
        raise Failure(f"{quoted(name.name)} is not a {kind}", f"use {listed(endings, 'or')}")
    if len(data) > most:
        message = f"{quoted(name.name)} is larger than the limit of {most // limits.MIB} MiB"
        raise Failure(message, "make the file smaller")
    stem = re.sub(r"[^\w-]+", "-", name.stem).strip("-")[:50] or kind
    stem += f"-{kind}" if _WINDOWS_DEVICE.fullmatch(stem) else ""
    for number in count(1):
        path = Path(inner, f"{stem}{f'-{number}' * (number > 1)}{name.suffix.lower()}")
        there = folder / path
        if not os.path.lexists(there) or (there.is_file() and there.read_bytes() == data):
            break
    return path.as_posix()


def check_picture(name: str, data: bytes) -> None:
    try:
        read_picture(data)
    except PictureError as error:
        raise Failure(f"{quoted(name)} cannot be used: {error.message}", error.hint) from None
