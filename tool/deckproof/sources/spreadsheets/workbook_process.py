"""A process that takes a workbook on standard input, and prints its cells as JSON.

calamine gives every cell between the corners of a sheet its own memory, and every use of a shared
text its own copy. A few bytes can so ask for gigabytes, and nothing but a process can be stopped.
"""

import datetime
import io
import json
import re
import signal
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from deckproof import limits
from deckproof.sources.spreadsheets.sheet import PRUNE, UNWORKED_FORMULA

CellFields = tuple[str, int, int, int, bool]


# calamine reads an error, or a formula that was never worked out, as an empty cell.
_ERRORS_AS_TEXT = (
    (rb' t="e"', b' t="str"'),
    (
        rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>',
        rb'<c \1 t="str"><v>%s</v></c>' % UNWORKED_FORMULA.encode(),
    ),
    (rb' office:string-value="" calcext:value-type="error"', b""),
)


class _Refusal(Exception):
    """Its arguments are a message, a hint, and perhaps a row and a column."""


def answer(data: bytes, wanted: str) -> dict[str, object]:
    try:
        return {"sheets": _sheets(data, wanted)}
    except _Refusal as refusal:
        return {"refusal": refusal.args}
    except PasswordError:
        return {"refusal": ("the workbook has a password", "save a copy without one")}
    except (MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine is no `Exception`.
        if "limit" in str(error).lower():
            return {"refusal": _too_many_cells().args}
        message = "this file is damaged, or is not a spreadsheet"
        return {"refusal": (message, "open it, and save it again as XLSX, ODS or CSV")}


def _sheets(data: bytes, wanted: str) -> dict[str, list[CellFields]]:
    book = CalamineWorkbook.from_filelike(
        _unpacked(data) if data[:2] == b"PK" else io.BytesIO(data)
    )
    sheets: dict[str, list[CellFields]] = {}
    area = 0
    for about in book.sheets_metadata:
        sheets[about.name] = []
        shown = about.visible == SheetVisibleEnum.Visible
        if about.name.casefold() == wanted.casefold() if wanted else shown:
            sheet = book.get_sheet_by_name(about.name)
            area += sheet.height * sheet.width
            if area > limits.SPREADSHEET_CELLS:
                raise _too_many_cells(*(index + 1 for index in sheet.end or ()))
            sheets[about.name] = _cells(sheet)
    letters = sum(len(cell[0]) for cells in sheets.values() for cell in cells)
    if letters > limits.SPREADSHEET_BYTES:
        most = limits.SPREADSHEET_BYTES // limits.MIB
        raise _Refusal(f"the workbook passes the limit of {most} MiB of text", PRUNE)
    return sheets


def _too_many_cells(*corner: int) -> _Refusal:
    message = f"the workbook passes the limit of {limits.SPREADSHEET_CELLS:,} cells"
    return _Refusal(f"{message}, counting the empty ones between", PRUNE, *corner)


def _unpacked(data: bytes) -> io.BytesIO:
    """The same archive, no larger than it claims to be, and with its errors as text."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        if sum(part.file_size for part in packed.infolist()) > limits.SPREADSHEET_UNPACKED_BYTES:
            most = limits.SPREADSHEET_UNPACKED_BYTES // limits.MIB
            raise _Refusal(f"unpacked, the workbook passes the limit of {most} MiB", PRUNE)
        for part in packed.infolist():
            with packed.open(part) as file:
                body = file.read(part.file_size)
            if re.fullmatch(r"content\.xml|xl/worksheets/[^/]+\.xml", part.filename):
                for pattern, replacement in _ERRORS_AS_TEXT:
                    body = re.sub(pattern, replacement, body)
            unpacked.writestr(part.filename, body)
    copy.seek(0)
    return copy


def _cells(sheet: CalamineSheet) -> list[CellFields]:
    top, left = sheet.start or (0, 0)
    return [
        (_text(value), row, column, column, not isinstance(value, str | bool))
        for row, values in enumerate(sheet.to_python(), top + 1)
        for column, value in enumerate(values, left + 1)
        if value != ""
    ]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # A spreadsheet shows 15 digits, and 7 for 7.0.
        return f"{value:.15g}"
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return str(value)


def _limit_this_process() -> None:
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, limits.SPREADSHEET_SECONDS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse, and the timer still holds.
            resource.setrlimit(resource.RLIMIT_AS, (limits.SPREADSHEET_MEMORY_BYTES,) * 2)


if __name__ == "__main__":
    _limit_this_process()
    print(json.dumps(answer(sys.stdin.buffer.read(), sys.argv[1])))
