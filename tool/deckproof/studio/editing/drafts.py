"""Edits that are not saved yet, kept in a hidden file of the content folder."""

import json
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deckproof import limits
from deckproof.atomic_write import write_all
from deckproof.failure import Failure
from deckproof.sources.yaml_edit_tree import Data
from deckproof.sources.yaml_edit_values import means
from deckproof.studio.editing.documents import SECTIONS, WHOLES
from deckproof.studio.messages import part, wrong_request

_ABSENT = object()


class Draft(NamedTuple):
    key: str
    stamp: str
    """Changes whenever it is stored, so that one tab cannot overwrite what another typed."""
    section: str
    id: str | None
    """Of the entry, or None for a new one."""
    base: Data
    """The entry as it was when the draft began."""
    value: Data
    extra: dict[str, Any]
    """What is no part of the entry: a new trait's `name`, or a trait's `renamed` values."""

    @staticmethod
    def of(data: Any) -> "Draft":
        section = part(data, "section", str)
        if section not in SECTIONS:
            raise wrong_request()
        name = "" if section in WHOLES else part(data, "id", str, "")
        return Draft(
            part(data, "key", str),
            part(data, "stamp", str, ""),
            section,
            None if data.get("id") is None and section not in WHOLES else name,
            data.get("base"),
            part(data, "value", dict),
            part(data, "extra", dict, {}),
        )


class Merged(NamedTuple):
    """A draft laid over an entry that has changed. The two differ only at the `clashes`."""

    mine: Data
    theirs: Data
    clashes: list[list[str]]


def merged(base: Data, mine: Data, theirs: Data) -> Merged:
    if mine is base or means(base, mine):
        return Merged(theirs, theirs, [])
    if theirs is base or means(theirs, base) or means(theirs, mine):
        return Merged(mine, mine, [])
    if not all(isinstance(each, dict) for each in (base, mine, theirs)):
        return Merged(mine, theirs, [[]])
    parts = {
        key: merged(*(each.get(key, _ABSENT) for each in (base, mine, theirs)))
        for key in mine | theirs
    }
    return Merged(
        {key: it.mine for key, it in parts.items() if it.mine is not _ABSENT},
        {key: it.theirs for key, it in parts.items() if it.theirs is not _ABSENT},
        [[key, *path] for key, it in parts.items() for path in it.clashes],
    )


class DraftStore:
    """The file is there only while it has drafts. It is read each time, for a second studio."""

    def __init__(self, content: Path) -> None:
        self._content = content
        self._lock = threading.Lock()

    def all(self) -> list[Draft]:
        path = self._path()
        # A stranger's folder may hold anything under this name.
        with suppress(OSError, ValueError, RecursionError, TypeError, Failure):
            if path.is_file() and path.stat().st_size <= limits.STUDIO_DRAFT_BYTES:
                return [Draft.of(each) for each in json.loads(path.read_bytes())]
        return []

    def change(self, put: Iterable[Draft], dropped: Iterable[tuple[str, str]]) -> list[Draft]:
        """Gives the drafts that were put. One that another tab has changed gets a new key.

        `dropped` holds keys and stamps, and does not drop what has changed since.
        """
        with self._lock:
            drafts = {draft.key: draft for draft in self.all()}
            stored = []
            for draft in put:
                other = drafts.get(draft.key)
                is_ours = other is None or other.stamp == draft.stamp
                key = draft.key if is_ours else secrets.token_hex(8)
                drafts[key] = draft._replace(key=key, stamp=secrets.token_hex(8))
                stored.append(drafts[key])
            for key, stamp in dropped:
                if key in drafts and drafts[key].stamp == stamp:
                    del drafts[key]
            self._write(list(drafts.values()))
            return stored

    def _write(self, drafts: list[Draft]) -> None:
        path = self._path()
        data = json.dumps([draft._asdict() for draft in drafts]).encode()
        if len(drafts) > limits.STUDIO_DRAFTS or len(data) > limits.STUDIO_DRAFT_BYTES:
            raise Failure("there are too many unsaved changes to keep", "save or discard some")
        if drafts:
            write_all(path.parent, {path.name: data})
        else:
            path.unlink(missing_ok=True)

    def _path(self) -> Path:
        if self._content.is_dir():
            return self._content / ".deckproof-drafts.json"
        return self._content.with_name(f".deckproof-drafts-{self._content.name}.json")
