"""What a reader of spreadsheets has to say."""

import re
from dataclasses import dataclass, field, replace

from deckproof.failure import Failure
from deckproof.findings import Finding, Place, SheetRow


class Refused(Exception):
    """The sheet cannot be read. The reasons are among the findings of its remarks."""


class Doubt(Failure):
    """An option is needed, or is wrong. `option` is the path of keys to a wrong one."""

    def __init__(
        self, message: str, hint: str, place: Place | None = None, option: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message, hint)
        self.place, self.option = place, option


@dataclass
class Remarks:
    file: str
    is_live: bool = False
    """Options are then keys under `sheets`, and not flags of `import`."""
    sheet: str = ""
    notes: list[str] = field(default_factory=list)
    """How the sheet was read, where there was no real doubt."""
    findings: list[Finding] = field(default_factory=list)

    def about(self, sheet: str) -> "Remarks":
        """Notes are each sheet's own, and findings are shared."""
        return replace(self, sheet=sheet, notes=[])

    @property
    def has_faults(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    def place(self, row: int = 1, column: int = 1, shown: SheetRow | None = None) -> Place:
        shown = shown or SheetRow({}, {})
        return Place(self.file, row, column, row, column + 1, self.sheet, row=shown)

    def option(self, name: str, value: object) -> str:
        return f"`{name}: {value}`" if self.is_live else f"`--{name} {value}`"

    def column_option(self, letters: str, role: str, heading: str = "") -> str:
        if not self.is_live:
            return f"`--column {letters}={role}`"
        # A heading stays right when the columns are moved.
        name = heading if re.fullmatch(r"[^\W\d][\w ]{2,30}", heading) else letters
        name = f"'{name}'" if ":" in name else name
        return f"`columns: {{{name}: {role}}}`"

    def note(self, text: str) -> None:
        self.notes.append(text)

    def warn(self, message: str, hint: str, place: Place, code: str = "guessed-table") -> None:
        self.findings.append(Finding(code, message, hint, place, "warning"))

    def fault(self, message: str, hint: str, place: Place | None = None) -> None:
        self.findings.append(Finding("bad-table", message, hint, place or self.place()))

    def refusal(self, message: str, hint: str, place: Place | None = None) -> Refused:
        self.fault(message, hint, place)
        return Refused()
