"""How a spreadsheet is read, column by column, for a page on which its roles can be changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deckproof.findings import Finding
from deckproof.kinds import Kind
from deckproof.sources.spreadsheets.columns import ROLES, read_table
from deckproof.sources.spreadsheets.declarations import KINDS, Declared, Options, separator_named
from deckproof.sources.spreadsheets.reader import chosen_sheets, documents, settled_table
from deckproof.sources.spreadsheets.remarks import Doubt, Refused, Remarks
from deckproof.sources.spreadsheets.spreadsheet import Spreadsheet
from deckproof.sources.spreadsheets.table import Column, SheetTable

_SAMPLES = 5


@dataclass(frozen=True)
class SurveyColumn:
    letter: str
    heading: str
    role: str
    """One of its sheet's `roles`; or a language, alone or in brackets after a role."""
    samples: list[str]
    key: str
    """What to call it under `columns`."""


@dataclass(frozen=True)
class SheetSurvey:
    sheet: str
    holds: str | None
    """None if the sheet is left out."""
    declaration: dict[str, Any]
    """An item for `sheets` that reads it so."""
    header: int = 0
    cards: int = 0
    columns: list[SurveyColumn] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def roles(self) -> tuple[str, ...]:
        return ROLES.get(self.holds or "", ())


def survey(
    name: str, data: bytes, declarations: Sequence[Mapping[str, Any]] = (), language: str = ""
) -> list[SheetSurvey]:
    """Each sheet that is not hidden. A fault in the file is a finding.

    `declarations` are items of `sheets`. One with `holds: None` leaves its sheet out.
    """
    given = {item.get("sheet") or "": {**item} for item in declarations}
    remarks = Remarks(name, is_live=True)
    try:
        book = Spreadsheet(data, _options(given.get("", {})), remarks)
    except (Doubt, Refused) as stop:
        _record(stop, remarks)
        return [
            SheetSurvey("", None, {"file": name} | given.get("", {}), findings=remarks.findings)
        ]
    try:
        kinds = chosen_sheets(book, Options(), remarks)
    except (Doubt, Refused) as stop:
        kinds = {}
        _record(stop, remarks)
    if not kinds and not remarks.has_faults:
        remarks.fault("the file is empty", "see that it was saved or exported whole")
    surveys = []
    for sheet in (sheet for sheet, is_shown in book.names.items() if is_shown):
        item: dict[str, Any] = {"file": name, "sheet": sheet, "holds": kinds.get(sheet)}
        item |= given.get(sheet, {})
        item["holds"] = item["holds"] and str(item["holds"])
        item = {key: value for key, value in item.items() if value or value == 0}
        about_file = [it for it in remarks.findings if it.place.sheet in ("", sheet)]
        if "holds" in item:
            kept = [it for it in about_file if it.code == "guessed-encoding"]
            own = Remarks(name, True, sheet, findings=kept)
            surveys.append(_surveyed(book, item, Declared(language), own))
        else:
            surveys.append(SheetSurvey(sheet, None, item, findings=[] if given else about_file))
    return surveys


def _options(item: Mapping[str, Any]) -> Options:
    separator = item.get("separator")
    return Options(
        encoding=item.get("encoding"),
        separator=None if separator is None else separator_named(separator),
        header=item.get("header"),
        columns=tuple((item.get("columns") or {}).items()),
    )


def _record(stop: Exception, remarks: Remarks) -> None:
    if isinstance(stop, Doubt):
        remarks.fault(stop.message, stop.hint, stop.place)


def _surveyed(
    book: Spreadsheet, item: dict[str, Any], declared: Declared, remarks: Remarks
) -> SheetSurvey:
    kind, table, types, cards = KINDS[item["holds"]], None, {}, 0
    try:
        sheet = book.sheet(remarks.sheet, remarks)
        if not sheet.rows:
            raise remarks.refusal("the sheet is empty", "add a row for each card")
        # Whatever stops the reader, the columns must be there to be put right.
        table = read_table(sheet, kind, Options(header=0), declared, Remarks(""))
        table = read_table(sheet, kind, _options(item), declared, Remarks(""))
        table = settled_table(book, remarks.sheet, kind, _options(item), declared, remarks)
        (document,) = documents([table])
        types = {key: node.get("type").text for key, node in document.get("traits").fields.items()}
        cards = len(document.get(kind).items)
    except (Doubt, Refused) as stop:
        _record(stop, remarks)
    return SheetSurvey(
        sheet=remarks.sheet,
        holds=kind.value,
        declaration=item,
        header=table.header.number if table and table.header else 0,
        cards=cards,
        columns=[_column(table, column, types) for column in table.columns] if table else [],
        notes=remarks.notes,
        findings=list(dict.fromkeys(remarks.findings)),
    )


def _column(table: SheetTable, column: Column, types: Mapping[str, str]) -> SurveyColumn:
    original = column.original or column
    role = original.role or types.get(original.key)
    if role in (None, "term", "rule"):
        role = "choice" if table.kind == Kind.CHARACTER else "skip"
    if column.language and role != "skip":
        role = f"{role} ({column.language})"
    headings = [other.heading.casefold() for other in table.columns]
    is_unique = column.heading and headings.count(column.heading.casefold()) == 1
    samples = list(dict.fromkeys(table.texts(column)))[:_SAMPLES]
    key = column.heading if is_unique else column.letter
    return SurveyColumn(column.letter, column.heading, role or "", samples, key)
