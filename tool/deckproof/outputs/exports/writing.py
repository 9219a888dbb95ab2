"""Writes an export, and removes the files of the last one that it no longer has.

A card that has left the deck would otherwise be uploaded with the rest.
"""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from deckproof.atomic_write import write_all
from deckproof.outputs.exports.job import Files


def write_export(name: str, files: Files, folder: Path) -> list[str]:
    """Returns the files removed. Each was written by this export, and not changed since."""
    record = f".deckproof-{name}"
    earlier = _recorded(folder / record)
    digests = {path: sha256(data).hexdigest() for path, data in files.items()}
    write_all(folder, {**files, record: json.dumps(digests, indent=0).encode()})
    stale = (path for path in earlier if path not in files)
    return [path for path in stale if _removed(folder, path, earlier[path])]


def _recorded(record: Path) -> dict[str, object]:
    with suppress(OSError, ValueError, RecursionError):
        if record.is_file() and isinstance(digests := json.loads(record.read_bytes()), dict):
            return digests
    return {}


def _removed(folder: Path, name: str, digest: object) -> bool:
    with suppress(OSError, ValueError):
        home = Path(os.path.realpath(folder))
        path = home / name
        inside = path.is_relative_to(home) and Path(os.path.realpath(path)) == path
        if inside and path.is_file() and sha256(path.read_bytes()).hexdigest() == digest:
            path.unlink()
            return True
    return False
