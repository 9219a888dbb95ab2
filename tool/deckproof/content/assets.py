"""The only door through which content reaches a file: inside its own folder, and not too big."""

import os
import re
import unicodedata
from pathlib import Path

from deckproof.content.look import Asset
from deckproof.failure import HintedError
from deckproof.limits import MIB
from deckproof.wording import closest, quoted

_MOVE_IT = "copy the file into the content folder, and give its path from there"


class AssetError(HintedError):
    """A file that the content names cannot be used."""


def read_asset_bytes(folder: Path, asset: Asset, most_bytes: int) -> bytes:
    return read_inside(folder, asset_path(folder, asset), most_bytes, asset.path.replace("\\", "/"))


def asset_path(folder: Path, asset: Asset) -> Path:
    typed = asset.path.replace("\\", "/")
    if re.match(r"[A-Za-z][\w+.-]*:|/", typed) or "\0" in typed:
        raise AssetError(f"{quoted(typed)} is not a file in the content folder", _MOVE_IT)
    # macOS saves accents in file names as separate marks.
    spellings = [folder / typed, folder / unicodedata.normalize("NFD", typed)]
    return next(filter(os.path.lexists, spellings), spellings[0])


def read_inside(folder: Path, path: Path, most_bytes: int, name: str) -> bytes:
    try:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(os.path.realpath(folder)):
            raise AssetError(f"{quoted(name)} leads outside the content folder", _MOVE_IT)
        if not real.exists():
            raise AssetError(f"there is no file {quoted(name)}", _nearest(folder, real))
        if not real.is_file():
            raise AssetError(f"{quoted(name)} is not an ordinary file", "name a file")
        with real.open("rb") as file:
            data = file.read(min(real.stat().st_size, most_bytes) + 1)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "this system cannot spell its name"
        raise AssetError(f"{quoted(name)} cannot be read: {cause}", "check the file") from error
    if len(data) > most_bytes:
        raise AssetError(
            f"{quoted(name)} is larger than the limit of {most_bytes / MIB:g} MiB",
            "make the file smaller, or split it",
        )
    return data


def _nearest(folder: Path, missing: Path) -> str:
    home = Path(os.path.realpath(folder))
    if missing.parent.is_dir() and (
        match := closest(missing.name, [path.name for path in missing.parent.iterdir()])
    ):
        return f"did you mean {quoted((missing.parent / match).relative_to(home).as_posix())}?"
    return "paths start from the content folder"
