"""Reads a deck's spreadsheets as documents like those of its YAML files."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from deckproof import limits
from deckproof.content.draft import Draft
from deckproof.content.schema_errors import bad_field
from deckproof.content.sheet_additions import with_additions
from deckproof.failure import Failure
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.files import FileError, Files
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.declarations import Declared, Options, declared_in, options_of
from deckproof.sources.spreadsheets.reader import documents, read_tables, values_in
from deckproof.sources.spreadsheets.remarks import Doubt, Refused, Remarks
from deckproof.sources.spreadsheets.saving import read_saved
from deckproof.sources.spreadsheets.table import SheetTable
from deckproof.sources.yaml_reader import Allowance
from deckproof.terminal import harmless
from deckproof.wording import quoted


class SheetReader:
    def __init__(self, files: Files, draft: Draft, allowance: Allowance) -> None:
        self.files, self.draft, self.allowance = files, draft, allowance
        self.findings: list[Finding] = []
        self.bytes_left = limits.SPREADSHEET_UNPACKED_BYTES
        self.cells_left = limits.SPREADSHEET_CELLS

    def whole_deck(self, path: Path) -> list[Node]:
        """For a spreadsheet that is the content. Only a declaration can settle a doubt in it."""
        try:
            tables = self._tables(path, Options(), Declared(), None)
        except Doubt as doubt:
            hint = (
                f"{doubt.hint}\nsuch keys go in a YAML file beside it, as in "
                f"`sheets: [{{file: {harmless(path.name)}, …}}]`; then give the folder"
            )
            raise Failure(harmless(f"{path}: {doubt.message}"), hint) from None
        found = self._documents(tables)
        mains = (table.having(table.kind.main_key)[0] for table in tables)
        # With `Word (de)` and `Word (fr)` alone, the deck is in German.
        if found and (language := next(mains).language):
            place = found[0].place
            found.append(Node({"deck": Node({"language": Node(language, place)}, place)}, place))
        return found

    def joined(self, written: list[Node], declarations: list[tuple[Node, ...]]) -> list[Node]:
        """Each YAML document, followed by the sheets that it declares."""
        declared = declared_in(written)
        tables: list[list[SheetTable]] = [[] for _ in written]
        items = [(index, item) for index, own in enumerate(declarations) for item in own]
        for number, (index, item) in enumerate(items, 1):
            if number > limits.SHEETS or min(self.bytes_left, self.cells_left) < 0:
                message = f"the deck passes the limit of {limits.SHEETS} sheets, or of their size"
                self.findings.append(Finding("bad-table", message, "join some", item.place))
                self._lose(None)
                break
            tables[index] += self._declared_tables(item, declared)
            if any("passes the limit" in finding.message for finding in self.findings):
                self._lose(None)
                break
        found = self._documents([table for own in tables for table in own])
        written, found = with_additions(written, found, declared.language or "en", self.draft)
        return list(_in_turn(written, found, tables))

    def _declared_tables(self, item: Node, declared: Declared) -> list[SheetTable]:
        parts = [*item.fields.values(), *item.get("columns").fields.values()]
        if not item.get("file").text or any(part.rejected for part in parts):
            self._lose(item.get("holds").text)
            return []
        try:
            return self._tables(item.get("file").text, options_of(item), declared, item)
        except Doubt as doubt:
            self.findings.append(_as_finding(doubt, item))
            self._lose(item.get("holds").text)
            return []

    def _tables(
        self, file: Path | str, options: Options, declared: Declared, item: Node | None
    ) -> list[SheetTable]:
        remarks = Remarks(str(file), is_live=True, findings=self.findings)
        try:
            remarks.file = (self.files.path_of(file) if isinstance(file, str) else file).as_posix()
            data = read_saved(self.files, file)
            self.bytes_left -= len(data)
            tables = read_tables(data, options, declared, remarks)
            self.cells_left -= sum(len(row.cells) for table in tables for row in table.sheet.rows)
            return tables
        except FileError as error:
            remarks.fault(error.message, error.hint, item.get("file").place if item else None)
        except Refused:
            pass
        self._lose(options.holds)
        return []

    def _documents(self, tables: list[SheetTable]) -> list[Node]:
        try:
            found = documents(tables, self.allowance.values)
        except Refused:
            found = []
            self._lose(None)
        self.allowance.values -= sum(map(values_in, found))
        for table in tables:
            faulty = (it.place for it in self.findings if it.severity == "error")
            if (table.remarks.file, table.remarks.sheet) in ((it.file, it.sheet) for it in faulty):
                self.draft.losses.lose(table.kind)
        for finding in dict.fromkeys(self.findings):
            self.draft.add(finding)
        return found

    def _lose(self, holds: str | None) -> None:
        kinds: list[str] = [holds] if holds else [*WRITTEN_KINDS]
        for kind in (*kinds, "fields", *(["traits"] if Kind.CHARACTER in kinds else [])):
            self.draft.losses.lose(kind)


def _as_finding(doubt: Doubt, item: Node) -> Finding:
    """At the key that is wrong, or the row in doubt, or else the item that needs another key."""
    if doubt.option:
        return bad_field(doubt.message, doubt.hint, reduce(Node.get, doubt.option, item).place)
    if doubt.place and doubt.place.row and doubt.place.row.cells:
        return Finding("bad-table", doubt.message, doubt.hint, doubt.place)
    sheet = (
        f"in the sheet {quoted(doubt.place.sheet)}, " if doubt.place and doubt.place.sheet else ""
    )
    return Finding("bad-table", sheet + doubt.message, doubt.hint, item.get("file").place)


def _in_turn(
    written: list[Node], found: list[Node], tables: list[list[SheetTable]]
) -> Iterator[Node]:
    for document, own in zip(written, tables, strict=True):
        yield document
        yield from found[: len(own)]
        found = found[len(own) :]
