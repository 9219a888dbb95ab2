"""Reads XLSX and ODS workbooks, through a process that a hostile file can exhaust harmlessly."""

import json
import signal
import subprocess
import sys
from functools import lru_cache
from typing import Any

from deckproof.failure import Failure
from deckproof.sources.spreadsheets.remarks import Remarks
from deckproof.sources.spreadsheets.sheet import PRUNE, Cell, Sheet, filled_rows
from deckproof.wording import quoted

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_COMMAND = [sys.executable, "-P", "-m", "deckproof.sources.spreadsheets.workbook_process"]
# Only for a system that cannot limit a process's processor time.
_PATIENCE_SECONDS = 30
_MOST_PROCESSES = 3
_EXHAUSTED = ("the workbook passes the limit of time or memory for reading it", PRUNE)


def is_workbook(data: bytes) -> bool:
    """By its first bytes, since people rename files."""
    return data.startswith((_ZIP, _XLS))


class Workbook:
    """A sheet that is too large does not keep the others from being read."""

    def __init__(self, data: bytes, remarks: Remarks) -> None:
        self.data = data
        self.processes = 1
        self.answers = list(_answers(data, None))
        first: dict[str, Any] = self.answers[0] if self.answers else {"refusal": _EXHAUSTED}
        if "refusal" in first:
            raise remarks.refusal(*first["refusal"][:2])
        self.names: dict[str, bool] = first["names"]
        """Whether each sheet is shown."""
        self.has_pictures: bool = first["has_pictures"]
        if data.startswith(_XLS):
            remarks.note("in Excel's older format, a cell that holds an error reads as empty")

    def sheet(self, name: str, remarks: Remarks) -> Sheet:
        answer = self._answer(name)
        if "refusal" in answer:
            message, hint, *corner = answer["refusal"]
            raise remarks.refusal(message, hint, remarks.place(*corner))
        rows = filled_rows((Cell(*cell) for cell in answer["cells"]), remarks)
        return Sheet(rows, has_pictures=self.has_pictures)

    def _answer(self, name: str) -> dict[str, Any]:
        known = {answer["sheet"]: answer for answer in self.answers if "sheet" in answer}
        if name in known:
            return dict(known[name])
        last = self.answers[-1]
        unread = [
            other for other, is_shown in self.names.items() if is_shown and other not in known
        ]
        # The first that is unread is the one that stopped the process.
        if unread[:1] != [name] and self.processes < _MOST_PROCESSES:
            self.processes += 1
            last = (*self.answers[:1], *_answers(self.data, name))[-1]
        if last.get("sheet") == name or last.keys() == {"refusal"}:
            return dict(last)
        return {"refusal": _EXHAUSTED}


@lru_cache(maxsize=8)
def _answers(data: bytes, wanted: str | None) -> tuple[Any, ...]:
    """All that the process printed before it ended or was stopped."""
    command = [*_COMMAND, json.dumps(wanted)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired as late:
        printed = late.stdout or b""
    except OSError as error:
        raise _broken(str(error)) from error
    else:
        printed, said = done.stdout, done.stderr.decode(errors="replace").strip()
        if done.returncode and not _is_exhausted(done.returncode, said):
            raise _broken(said.rpartition("\n")[2] or f"status {done.returncode}")
    return tuple(map(json.loads, printed.split(b"\n")[:-1]))


def _is_exhausted(status: int, said: str) -> bool:
    timer = getattr(signal, "SIGPROF", 0)
    return status == -timer or "MemoryError" in said or "memory allocation of" in said


def _broken(cause: str) -> Failure:
    message = f"the program that reads workbooks failed: {quoted(cause, 200)}"
    return Failure(message, "install deckproof again, or save the sheet as CSV")
