"""Every write to the content folder, and the way back from it."""

import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deckproof import limits
from deckproof.atomic_write import write_all
from deckproof.failure import Failure
from deckproof.wording import quoted

Contents = Mapping[Path, bytes | None]
"""None for a file that is not there."""


class Step(NamedTuple):
    label: str
    before: Contents
    after: Contents

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class History:
    def __init__(self, content: Path) -> None:
        self._content = content
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.lock = threading.RLock()
        """Held from reading the files to writing them, so that two tabs take turns."""

    def write(self, step: Step) -> None:
        with self.lock:
            self._replace(step.before, step.after, "try again")
            self.done, self.undone = [*self.done, step][-limits.STUDIO_UNDO_STEPS :], []
            while self.done[1:] and sum(it.size for it in self.done) > limits.STUDIO_UNDO_BYTES:
                del self.done[0]

    def undo(self, forwards: bool = False) -> str:
        """Or redo. Gives the step's label."""
        with self.lock:
            steps, others = (self.undone, self.done) if forwards else (self.done, self.undone)
            if not steps:
                raise Failure(f"there is nothing to {'redo' if forwards else 'undo'}")
            label, before, after = steps[-1]
            old, new = (before, after) if forwards else (after, before)
            self._replace(old, new, "going back would lose that change, so edit the card instead")
            others.append(steps.pop())
            return label

    def _replace(self, old: Contents, new: Contents, hint: str) -> None:
        is_file = self._content.is_file() or self._content in new
        folder = self._content.parent if is_file else self._content
        home = Path(os.path.realpath(folder))
        # A link inside the folder stays a link, and the file that it leads to changes.
        real = {path: Path(os.path.realpath(path)) for path in new}
        for path, data in old.items():
            if not real[path].is_relative_to(home):
                message = f"{quoted(path.name)} leads outside the content folder"
                raise Failure(f"{message}, so nothing was changed", "copy the file into the folder")
            if (path.read_bytes() if path.exists() else None) != data:
                raise Failure(
                    f"{quoted(path.name)} has changed on disk, and is left as it is", hint
                )
        kept = {real[path]: data for path, data in new.items() if data is not None}
        write_all(home, {path.relative_to(home).as_posix(): data for path, data in kept.items()})
        for path in new:
            if real[path] not in kept:
                path.unlink(missing_ok=True)
