"""Reads XLSX and ODS workbooks, through a process that a hostile file can exhaust harmlessly."""

import json
import subprocess
import sys

from deckproof.sources.spreadsheets.remarks import Remarks
from deckproof.sources.spreadsheets.sheet import PRUNE, Cell, Row, filled_rows

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Only for a system that cannot limit a process's processor time.
_PATIENCE_SECONDS = 30


def is_workbook(data: bytes) -> bool:
    """By its first bytes, since people rename files."""
    return data.startswith((_ZIP, _XLS))


def read_workbook(data: bytes, wanted: str | None, remarks: Remarks) -> dict[str, list[Row]]:
    """Each sheet by name. One that is hidden, or is not the wanted one, has no rows."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "deckproof.sources.spreadsheets.workbook_process",
        wanted or "",
    ]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, check=True, timeout=_PATIENCE_SECONDS
        )
    except subprocess.SubprocessError as error:
        message = "the workbook passes the limit of time or memory for reading it"
        raise remarks.refusal(message, PRUNE) from error
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        raise remarks.refusal(*answer["refusal"])
    if data.startswith(_XLS):
        remarks.note("in Excel's older format, a cell that holds an error reads as empty")
    return {
        name: filled_rows((Cell(*cell) for cell in cells), remarks)
        for name, cells in answer["sheets"].items()
    }
