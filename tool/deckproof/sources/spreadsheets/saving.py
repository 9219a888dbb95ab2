"""Reads a spreadsheet that another program may have open, or may be saving."""

import io
import re
import time
import zipfile
from pathlib import Path

from deckproof import limits
from deckproof.sources.files import FileError, Files
from deckproof.wording import quoted

_LOCK = re.compile(r"~\$(.+)|\.~lock\.(.+)#")
"""What Excel and LibreOffice put beside a file that is open."""
_SAVE_SECONDS = 1.0
_POLL_SECONDS = 0.05


def read_saved(files: Files, file: Path | str) -> bytes:
    """Waits a moment for a save that is under way. Raises `FileError`."""
    path = files.path_of(file) if isinstance(file, str) else file
    if lock := _LOCK.fullmatch(path.name):
        message = f"{quoted(path.name)} only marks a spreadsheet as open"
        raise FileError(message, f"name {quoted(lock[1] or lock[2])} itself")
    deadline = time.monotonic() + _SAVE_SECONDS
    while True:
        may_wait = path not in files.unsaved and time.monotonic() < deadline
        try:
            data = files.read(file, limits.SPREADSHEET_BYTES)
            if _is_whole(data) or not (may_wait and _is_being_saved(path)):
                return data
        except FileError:
            if not (may_wait and _is_open(path)):
                raise
        time.sleep(_POLL_SECONDS)


def _is_whole(data: bytes) -> bool:
    """An archive's index is written last. Nothing tells that a text is whole."""
    return zipfile.is_zipfile(io.BytesIO(data)) if data.startswith(b"PK\x03\x04") else bool(data)


def _is_open(path: Path) -> bool:
    locks = (f"~${path.name}", f".~lock.{path.name}#")
    try:
        return any((path.parent / name).exists() for name in locks)
    except (OSError, ValueError):
        return False


def _is_being_saved(path: Path) -> bool:
    try:
        return abs(time.time() - path.stat().st_mtime) < _SAVE_SECONDS
    except OSError:
        return True
