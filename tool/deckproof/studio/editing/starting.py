"""The files of a new deck."""

import re
from pathlib import Path

from deckproof import resources
from deckproof.failure import Failure
from deckproof.sources.files import Files
from deckproof.sources.yaml_edit import rewritten
from deckproof.sources.yaml_edit_tree import Data

_SCHEMA_LINE = re.compile(rb"\A# yaml-language-server:.*\n(#\r?\n)?")


def has_deck(content: Path) -> bool:
    try:
        return bool(Files(content).listed())
    except (Failure, OSError):
        return False


def starter_files(content: Path) -> dict[Path, bytes]:
    """Without the line that points a text editor at schemas, which this folder will not have."""
    if _is_one_file(content):
        message = "the starter deck is several files, so it needs a folder"
        raise Failure(message, "start the studio again with a folder's name")
    home = resources.STARTER_DECK
    return {
        content / path.relative_to(home): _SCHEMA_LINE.sub(b"", path.read_bytes())
        for path in sorted(home.rglob("[!.]*"))
        if path.is_file()
    }


def empty_files(content: Path, title: str, language: str, **sections: Data) -> dict[Path, bytes]:
    if not re.fullmatch("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", language):
        raise Failure("that is not a language's tag", "give one such as `en`, `fr` or `pt-BR`")
    settings = {"format": 1, "title": title.strip(), "language": language}
    data = {"deck": {key: value for key, value in settings.items() if value}, **sections}
    path = content if _is_one_file(content) else content / "deck.yaml"
    return {path: rewritten("", [], [data]).encode()}


def folder_of(content: Path) -> Path:
    return content.parent if content.is_file() or _is_one_file(content) else content


def _is_one_file(content: Path) -> bool:
    return content.suffix.lower() in (".yaml", ".yml") and not content.is_dir()
