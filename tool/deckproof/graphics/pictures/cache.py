"""Keeps slow work on pictures between runs, in the user's cache folder.

An entry is named by all that it was made from, and opens with a digest of itself. One that is
missing, damaged or cannot be written is simply made again, so the cache changes no result.
"""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from deckproof import __version__

MOST_BYTES = 512 << 20
_TRIM_EVERY = MOST_BYTES // 16
_BLOCK = 4096
"""What the smallest file takes on disk."""
_DIGEST = 32


class Cache:
    def __init__(self) -> None:
        self.writable = True
        self._until_trim = 0

    def fetch(self, recipe: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
        """What `make` returns. The recipe's `repr` must tell apart all that it depends on."""
        import PIL

        if not (home := folder()):
            return make()
        path = home / sha256(repr((__version__, PIL.__version__, recipe)).encode()).hexdigest()
        with suppress(OSError):
            if path.is_file() and path.stat().st_size < _TRIM_EVERY:
                entry = path.read_bytes()
                if entry[:_DIGEST] == _digest(path, data := entry[_DIGEST:]):
                    self._touch(path)
                    return data
        data = make()
        if self.writable and _DIGEST + len(data) < _TRIM_EVERY:
            with suppress(OSError):
                self._store(path, data)
        return data

    def _touch(self, path: Path) -> None:
        if self.writable:
            with suppress(OSError):
                os.utime(path)

    def _store(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._until_trim -= len(data) + _BLOCK
        if self._until_trim < 0:
            self._until_trim = _TRIM_EVERY - len(data)
            _trim(path.parent, MOST_BYTES - _TRIM_EVERY)
        # One that a killed run leaves behind grows old, and is trimmed like any entry.
        partial = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        with partial.open("xb") as file:
            file.write(_digest(path, data) + data)
        partial.replace(path)


CACHE = Cache()


def folder() -> Path | None:
    """None where the user has no home. A relative path would lie in whatever is checked out."""
    usual = {"win32": os.environ.get("LOCALAPPDATA", ""), "darwin": "~/Library/Caches"}
    for place in (os.environ.get("XDG_CACHE_HOME", ""), usual.get(sys.platform, "~/.cache")):
        with suppress(RuntimeError):
            if (path := Path(place).expanduser()).is_absolute():
                return path / "deckproof" / "pictures"
    return None


def _digest(path: Path, data: bytes) -> bytes:
    return sha256(path.name.encode() + data).digest()


def _trim(home: Path, room: int) -> None:
    """Keeps the entries that were used last."""
    entries = []
    for path in home.iterdir():
        with suppress(OSError):
            entries.append((path.lstat(), path))
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        room -= status.st_size + _BLOCK
        if room < 0:
            with suppress(OSError):
                path.unlink()
