"""Finds the YAML files of a deck."""

import os
from pathlib import Path

from deckproof.failure import Failure
from deckproof.wording import quoted


def content_folder(content: Path) -> Path:
    return content if content.is_dir() else content.parent


def yaml_files(content: Path) -> list[Path]:
    """In path order. A linked folder is listed as it stands, so that reading it is refused."""
    if content.is_file():
        return [content]
    if not content.is_dir():
        raise Failure(
            f"there is no folder or file {quoted(content, 200)}",
            "give the path of your content, or start a deck with `deckproof init DIR`",
        )
    found: list[Path] = []
    for parent, folders, names in os.walk(content, onerror=_give_up):
        # Names with a leading dot are other programs' own: locks, backups, settings.
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if _is_yaml(name)]
        found += [Path(parent, name) for name in folders if _leads_out(content, parent, name)]
    if not found:
        raise Failure(
            f"{quoted(content, 200)} holds no .yaml or .yml file",
            "give the path of your content, or start a deck with `deckproof init DIR`",
        )
    return sorted(found, key=lambda path: path.parts)


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")


def _leads_out(content: Path, parent: str, name: str) -> bool:
    return not Path(os.path.realpath(Path(parent, name))).is_relative_to(content.resolve())


def _give_up(error: OSError) -> None:
    raise error
