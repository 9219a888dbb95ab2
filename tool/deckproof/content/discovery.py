"""Finds the YAML files of a deck."""

import os
from collections.abc import Iterator
from pathlib import Path

from deckproof import limits
from deckproof.failure import Failure
from deckproof.wording import quoted


def content_folder(content: Path) -> Path:
    return content if content.is_dir() else content.parent


def yaml_files(content: Path) -> list[Path]:
    """In path order. A folder that leads out or lies too deep is listed too, to be refused."""
    if content.is_file():
        return [content]
    if not content.is_dir():
        raise Failure(
            f"there is no folder or file {quoted(content, 200)}",
            "give the path of your content, or start a deck with `deckproof init DIR`",
        )
    found = list(_walk(content, Path(os.path.realpath(content)), 0))
    if not found:
        raise Failure(
            f"{quoted(content, 200)} holds no .yaml or .yml file",
            "give the path of your content, or start a deck with `deckproof init DIR`",
        )
    return found


def _walk(folder: Path, home: Path, depth: int) -> Iterator[Path]:
    # Names with a leading dot are other programs' own: locks, backups, settings.
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    for path in (folder / name for name in names):
        if not path.is_dir():
            if path.suffix.lower() in (".yaml", ".yml"):
                yield path
        elif path.is_symlink():
            if not path.resolve().is_relative_to(home):
                yield path
        elif depth < limits.FOLDER_DEPTH:
            yield from _walk(path, home, depth + 1)
        else:
            yield path
