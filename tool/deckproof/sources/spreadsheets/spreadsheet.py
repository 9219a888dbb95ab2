"""One file as named sheets, whichever format it is in."""

from deckproof import limits
from deckproof.sources.spreadsheets.declarations import Options
from deckproof.sources.spreadsheets.delimited import decoded_text, read_delimited
from deckproof.sources.spreadsheets.json_lists import read_json
from deckproof.sources.spreadsheets.remarks import Refused, Remarks
from deckproof.sources.spreadsheets.sheet import Sheet
from deckproof.sources.spreadsheets.workbook import Workbook, is_workbook


class Spreadsheet:
    """A text file has one sheet, whose name is empty."""

    def __init__(self, data: bytes, options: Options, remarks: Remarks) -> None:
        self._remarks = remarks
        self._sheets: dict[str, Sheet] = {}
        self._refusals: dict[str, Remarks] = {}
        if len(data) > limits.SPREADSHEET_BYTES:
            message = f"the file passes the limit of {limits.SPREADSHEET_BYTES // limits.MIB} MiB"
            raise remarks.refusal(message, "save the table alone, as CSV")
        self._workbook = Workbook(data, remarks) if is_workbook(data) else None
        if self._workbook is None:
            text = decoded_text(data, options.encoding, remarks)
            lists = read_json(text, remarks) if options.separator is None else None
            self._sheets = lists or {"": read_delimited(text, options, remarks)}
        self.names = self._workbook.names if self._workbook else dict.fromkeys(self._sheets, True)
        """Whether each sheet is shown."""

    def readable(self, name: str) -> Sheet | None:
        """None for a sheet with a fault, which matters only if the sheet is wanted."""
        if self._workbook and name not in self._sheets and name not in self._refusals:
            remarks = Remarks(self._remarks.file, sheet=name)
            try:
                self._sheets[name] = self._workbook.sheet(name, remarks)
            except Refused:
                self._refusals[name] = remarks
        return self._sheets.get(name)

    def sheet(self, name: str, remarks: Remarks | None = None) -> Sheet:
        if (sheet := self.readable(name)) is None:
            (remarks or self._remarks).findings.extend(self._refusals[name].findings)
            raise Refused
        return sheet
