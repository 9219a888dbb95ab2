"""The one object through which a deck's files are read: inside its folder, and not too big."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from deckproof import limits
from deckproof.failure import Failure, HintedError
from deckproof.wording import closest, quoted

T = TypeVar("T")
Stamps = dict[Path, tuple[int, ...]]
"""For each file, something that every save changes."""

_MOVE_IT = "copy the file into the content folder, and give its path from there"


class FileError(HintedError):
    """A file of the deck cannot be used."""


class Files:
    """`content` is a folder or one file. What `unsaved` holds is read in place of the disk."""

    def __init__(self, content: Path, unsaved: Mapping[Path, bytes] | None = None) -> None:
        self.content = content
        self.folder = content if content.is_dir() else content.parent
        self.unsaved = unsaved or {}
        self.stamps: Stamps = {}
        """Every file that was asked for, whether or not it exists, from before it was read."""

    def listed(self) -> list[Path]:
        """The YAML files. A folder that leads out or lies too deep is listed too, to be refused."""
        if not (found := self._listed()):
            is_there = self.content.is_dir()
            message = (
                "{} holds no .yaml or .yml file" if is_there else "there is no folder or file {}"
            )
            hint = "give the path of your content, or start a deck with `deckproof init DIR`"
            if is_there and (sheets := sorted(filter(_is_sheet, self.content.iterdir()))):
                hint = f"to read a spreadsheet, give its own path: {quoted(sheets[0], 200)}"
            raise Failure(message.format(quoted(self.content, 200)), hint)
        self.stamps |= {path: _stamp(path) for path in found}
        return found

    def stamps_now(self) -> Stamps:
        """Differs from `stamps` once a file has been saved, added or removed."""
        paths = list(self.stamps)
        with suppress(OSError):
            paths += self._listed()
        return {path: _stamp(path) for path in paths}

    def path_of(self, typed: str) -> Path:
        """The file that content means by a path."""
        typed = typed.replace("\\", "/")
        if re.match(r"[A-Za-z][\w+.-]*:|/", typed) or "\0" in typed:
            raise FileError(f"{quoted(typed)} is not a file in the content folder", _MOVE_IT)
        # macOS saves accents in file names as separate marks.
        spellings = [self.folder / typed, self.folder / unicodedata.normalize("NFD", typed)]
        return next(filter(os.path.lexists, spellings), spellings[0])

    def read(self, file: Path | str, most_bytes: int) -> bytes:
        """One of the `listed` files, or one that content names. Raises `FileError`."""
        if isinstance(file, str):
            path, name = self.path_of(file), file.replace("\\", "/")
        else:
            path, name = file, file.name
        self.stamps.setdefault(path, _stamp(path))
        try:
            data = self._bytes(path, name, most_bytes)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or "this system cannot spell its name"
            raise FileError(f"{quoted(name)} cannot be read: {cause}", "check the file") from error
        if len(data) > most_bytes:
            message = f"{quoted(name)} is larger than the limit of {most_bytes / limits.MIB:g} MiB"
            raise FileError(message, "make the file smaller, or split it")
        return data

    def decoded(self, data: bytes, decode: Callable[[bytes], T]) -> T:
        """The same bytes give the very same object, so a card that has not changed is reused."""
        return cast(T, _decoded(data, decode))

    def _listed(self) -> list[Path]:
        if not self.content.is_dir():
            return [self.content] if self.content.is_file() or self.content in self.unsaved else []
        saved = _walk(self.content, Path(os.path.realpath(self.content)), 0)
        return sorted({*saved, *filter(is_yaml, self.unsaved)}, key=lambda path: path.parts)

    def _bytes(self, path: Path, name: str, most_bytes: int) -> bytes:
        real, home = Path(os.path.realpath(path)), Path(os.path.realpath(self.folder))
        # A file named on the command line is the user's own choice, wherever it leads.
        if path != self.content and not real.is_relative_to(home):
            raise FileError(f"{quoted(name)} leads outside the content folder", _MOVE_IT)
        if path in self.unsaved:
            return self.unsaved[path]
        if not real.exists():
            raise FileError(f"there is no file {quoted(name)}", self._nearest(name, home, real))
        if not real.is_file():
            raise FileError(f"{quoted(name)} is not an ordinary file", "name a file")
        with real.open("rb") as opened:
            return opened.read(min(real.stat().st_size, most_bytes) + 1)

    def _nearest(self, name: str, home: Path, missing: Path) -> str:
        # After `init DIR` it is natural to give DIR, where DIR/content is meant.
        below = Path(os.path.realpath(home / "content" / name))
        if below.is_relative_to(home) and below.is_file():
            inner = quoted((self.folder / "content").as_posix(), 200)
            return f"paths start from the folder that you give, so give {inner}"
        if missing.parent.is_dir() and (
            match := closest(missing.name, [path.name for path in missing.parent.iterdir()])
        ):
            return f"did you mean {quoted((missing.parent / match).relative_to(home).as_posix())}?"
        return "paths start from the content folder"


@lru_cache(maxsize=256)
def _decoded(data: bytes, decode: Callable[[bytes], Any]) -> Any:
    return decode(data)


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".ods", ".csv") and path.name[0] not in ".~"


def _walk(folder: Path, home: Path, depth: int) -> Iterator[Path]:
    # Names with a leading dot are other programs' own: locks, backups, settings.
    for path in (path for path in folder.iterdir() if not path.name.startswith(".")):
        if not path.is_dir():
            if is_yaml(path):
                yield path
        elif path.is_symlink():
            if not path.resolve().is_relative_to(home):
                yield path
        elif depth < limits.FOLDER_DEPTH:
            yield from _walk(path, home, depth + 1)
        else:
            yield path


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
