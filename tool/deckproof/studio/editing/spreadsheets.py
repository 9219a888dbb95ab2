"""A spreadsheet's sheets and columns, as the page shows them for the designer to correct."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from deckproof import limits
from deckproof.failure import Failure
from deckproof.kinds import WRITTEN_KINDS
from deckproof.sources.files import FileError, Files
from deckproof.sources.scalars import as_integer
from deckproof.sources.spreadsheets.survey import survey
from deckproof.studio.editing.documents import is_spreadsheet
from deckproof.studio.messages import part, wrong_request

_MOST_FINDINGS = 8


def read_spreadsheet(content: Path, name: str) -> tuple[str, bytes]:
    if not is_spreadsheet(Path(name)):
        raise wrong_request()
    try:
        return name, Files(content).read(name, limits.SPREADSHEET_BYTES)
    except FileError as error:
        raise Failure(error.message, error.hint) from None


def surveyed(
    name: str, data: bytes, declarations: list[Any], language: str
) -> list[dict[str, object]]:
    return [
        {
            "sheet": sheet.sheet,
            "holds": sheet.holds,
            "header": sheet.header,
            "cards": sheet.cards,
            "columns": [asdict(column) for column in sheet.columns],
            "roles": sheet.roles,
            "notes": sheet.notes,
            "findings": [
                {
                    "severity": it.severity,
                    "message": it.message,
                    "hint": it.hint,
                    "cell": it.place.cell,
                }
                for it in sheet.findings[:_MOST_FINDINGS]
            ],
            "declaration": sheet.declaration,
        }
        for sheet in survey(name, data, [_checked(each) for each in declarations], language)
    ]


def _checked(given: Any) -> dict[str, object]:
    columns = part(given, "columns", dict, {})
    typed = {key: part(given, key, str, "") for key in ("sheet", "encoding", "separator")}
    declaration: dict[str, object] = {key: value for key, value in typed.items() if value}
    if "holds" in given:
        declaration["holds"] = part(given, "holds", str, "").lower() or None
        if declaration["holds"] not in (None, *WRITTEN_KINDS):
            raise wrong_request()
    if "header" in given:
        declaration["header"] = max(as_integer(str(given["header"])) or 0, 0)
    return declaration | {"columns": {key: part(columns, key, str) for key in columns}}
