"""A process that takes a workbook on standard input, and prints its cells as lines of JSON.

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
from collections.abc import Iterator
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from deckproof import limits
from deckproof.sources.spreadsheets.sheet import PRUNE, UNWORKED_FORMULA

CellFields = tuple[str, int, int, bool, int, int]
Merges = dict[tuple[int, int], tuple[int, int]]
"""The height and the width of each merged cell, by its row and its column."""

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_PICTURE = re.compile(r"(xl/media|Pictures)/.")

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


def answers(data: bytes, wanted: str | None) -> Iterator[dict[str, object]]:
    """The names of the sheets, and then the wanted sheet, or else each that is not hidden."""
    try:
        yield from _answers(data, wanted)
    except _Refusal as refusal:
        yield {"refusal": refusal.args}
    except PasswordError:
        yield {"refusal": ("the workbook has a password", "save a copy without one")}
    except (MemoryError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # A panic in calamine is no `Exception`.
        message = "this file is damaged or half saved, or is not a spreadsheet"
        damaged = (message, "open it, and save it again as XLSX, ODS or CSV")
        yield {"refusal": _too_many_cells().args if "limit" in str(error).lower() else damaged}


def _answers(data: bytes, wanted: str | None) -> Iterator[dict[str, object]]:
    parts = _parts(data) if data[:2] == b"PK" else {}
    book = CalamineWorkbook.from_filelike(_archive(parts) if parts else io.BytesIO(data))
    tables = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    shown = {about.name: about.visible == SheetVisibleEnum.Visible for about in tables}
    yield {"names": shown, "has_pictures": any(map(_PICTURE.match, parts))}
    ods_merges = _ods_merges(parts.get("content.xml", b""))
    for name, is_shown in shown.items():
        if is_shown if wanted is None else name == wanted:
            sheet = book.get_sheet_by_name(name)
            try:
                yield {"sheet": name, "cells": _cells(sheet, ods_merges.get(name, {}))}
            except _Refusal as refusal:
                yield {"sheet": name, "refusal": refusal.args}


def _too_many_cells(*corner: int) -> _Refusal:
    message = f"the sheet passes the limit of {limits.SPREADSHEET_CELLS:,} cells"
    return _Refusal(f"{message}, counting the empty ones between", PRUNE, *corner)


def _parts(data: bytes) -> dict[str, bytes]:
    """No larger than the archive claims, with errors as text, and with pictures emptied."""
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        parts = dict.fromkeys(packed.namelist(), b"")
        needed = [part for part in packed.infolist() if not _PICTURE.match(part.filename)]
        if sum(part.file_size for part in needed) > limits.SPREADSHEET_UNPACKED_BYTES:
            most = limits.SPREADSHEET_UNPACKED_BYTES // limits.MIB
            raise _Refusal(f"unpacked, the workbook passes the limit of {most} MiB", PRUNE)
        for part in needed:
            with packed.open(part) as file:
                body = file.read(part.file_size)
            if re.fullmatch(r"content\.xml|xl/worksheets/[^/]+\.xml", part.filename):
                for pattern, replacement in _ERRORS_AS_TEXT:
                    body = re.sub(pattern, replacement, body)
            parts[part.filename] = body
    return parts


def _archive(parts: dict[str, bytes]) -> io.BytesIO:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, body in parts.items():
            archive.writestr(name, body)
    file.seek(0)
    return file


def _ods_merges(content: bytes) -> dict[str, Merges]:
    """calamine gives those of the other formats."""
    merges: dict[str, Merges] = {}
    if b"-spanned" not in content:
        return merges
    for sheet in ElementTree.fromstring(content).iter(f"{_ODS}table"):
        found = merges[sheet.get(f"{_ODS}name", "")] = {}
        row = 1
        for cells in sheet.iter(f"{_ODS}table-row"):
            column = 1
            for cell in cells:
                size = _ods_count(cell, "rows-spanned"), _ods_count(cell, "columns-spanned")
                if size != (1, 1):
                    found[row, column] = size
                column += _ods_count(cell, "columns-repeated")
            row += _ods_count(cells, "rows-repeated")
    return merges


def _ods_count(element: ElementTree.Element, name: str) -> int:
    return int(element.get(f"{_ODS}number-{name}", 1))


def _cells(sheet: CalamineSheet, merges: Merges) -> list[CellFields]:
    (top, left), (bottom, right) = sheet.start or (0, 0), sheet.end or (0, 0)
    if sheet.height * sheet.width > limits.SPREADSHEET_CELLS:
        raise _too_many_cells(bottom + 1, right + 1)
    for (row, column), (last_row, last_column) in sheet.merged_cell_ranges or ():
        merges[row + 1, column + 1] = last_row - row + 1, last_column - column + 1
    cells = []
    for row, values in enumerate(sheet.to_python(), top + 1):
        for column, value in enumerate(values, left + 1):
            if value != "":
                height, width = merges.get((row, column), (1, 1))
                size = max(min(height, bottom + 2 - row), 1), max(min(width, right + 2 - column), 1)
                cells.append((_text(value), row, column, not isinstance(value, str | bool), *size))
    if sum(height * width for *_, height, width in cells) > limits.SPREADSHEET_CELLS:
        raise _too_many_cells()
    if sum(len(text) * height * width for text, *_, height, width in cells) > limits.DECK_BYTES:
        most = limits.DECK_BYTES // limits.MIB
        raise _Refusal(f"the sheet passes the limit of {most} MiB of text", PRUNE)
    return cells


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
    for answer in answers(sys.stdin.buffer.read(), json.loads(sys.argv[1])):
        print(json.dumps(answer), flush=True)
