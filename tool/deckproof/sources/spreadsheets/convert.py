"""One import, from a file's bytes to sections of content."""

from collections.abc import Callable
from pathlib import Path

from deckproof import limits
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.sources.spreadsheets import characters, rules, words
from deckproof.sources.spreadsheets.delimited import read_delimited
from deckproof.sources.spreadsheets.header import known_header
from deckproof.sources.spreadsheets.remarks import Options, Refused, Remarks
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import SheetTable, read_table
from deckproof.sources.spreadsheets.workbook import is_workbook, read_workbook
from deckproof.sources.yaml_writer import Sections
from deckproof.wording import did_you_mean, listed, quoted

_KINDS: dict[str, tuple[Callable[[SheetTable], Sections], tuple[str, ...]]] = {
    Kind.WORD: (words.word_sections, words.ROLES),
    Kind.CHARACTER: (characters.character_sections, characters.ROLES),
    Kind.RULE: (rules.rule_sections, rules.ROLES),
}


def convert(kind: str, path: Path, options: Options, remarks: Remarks) -> Sections:
    """Raises Refused for a fault in the file, and Failure where an option must settle a doubt."""
    sections_of, roles = _KINDS[kind]
    for _, role in options.columns:
        if role not in roles and not (kind == Kind.WORD and words.is_language(role)):
            raise Failure(f"{quoted(role)} is not a role for {kind}", did_you_mean(role, roles))
    rows = _rows(kind, path, options, remarks)
    if not rows:
        raise remarks.refusal("the file is empty", "see that it was saved or exported whole")
    table = read_table(rows, kind, options, remarks)
    sections = sections_of(table)
    table.finish()
    if _seems_foreign(rows):
        remarks.note("if the deck is not in English, say so in it, as in `deck: {language: fr}`")
    if not sections[kind] and not remarks.faults:
        remarks.fault(f"the table holds no {kind}", "add a row for each", rows[-1].number)
    if _values(sections) > limits.YAML_VALUES:
        message = f"the table passes the limit of {limits.YAML_VALUES:,} values for a deck"
        remarks.fault(message, "import a part of it", rows[-1].number)
    if remarks.faults:
        raise Refused
    return sections


def _values(data: object) -> int:
    """As the loader will count them."""
    if isinstance(data, dict):
        return 1 + len(data) + sum(map(_values, data.values()))
    return 1 + (sum(map(_values, data)) if isinstance(data, list) else 0)


def _rows(kind: str, path: Path, options: Options, remarks: Remarks) -> list[Row]:
    with path.open("rb") as file:
        data = file.read(limits.SPREADSHEET_BYTES + 1)
    if len(data) > limits.SPREADSHEET_BYTES:
        message = f"the file passes the limit of {limits.SPREADSHEET_BYTES // limits.MIB} MiB"
        raise remarks.refusal(message, "save the table alone, as CSV")
    if not is_workbook(data):
        return read_delimited(data, options, remarks)
    sheets = read_workbook(data, options.sheet, remarks)
    name = _chosen_sheet(sheets, kind, options.sheet, remarks.file)
    if name and len(sheets) > 1:
        others = listed(quoted(other) for other in sheets if other != name)
        remarks.note(f"read the sheet {quoted(name)}, and left out {others}")
    return sheets.get(name, [])


def _chosen_sheet(sheets: dict[str, list[Row]], kind: str, wanted: str | None, file: str) -> str:
    if wanted:
        for name in sheets:
            if name.casefold() == wanted.casefold():
                return name
        raise Failure(f"{file} has no sheet {quoted(wanted)}", did_you_mean(wanted, sheets))
    filled = [name for name, rows in sheets.items() if rows]
    named = [name for name in filled if name.strip().casefold() in (kind, kind[:-1])]
    # A sheet called `Word list` or `Rules` holds no characters.
    filled = [name for name in filled if _kinds_named(name) <= {kind}] or filled
    headed = [name for name in filled if known_header(sheets[name], kind) is not None]
    if len(likely := named or headed or filled) > 1:
        raise Failure(
            f"{file}: cannot tell which sheet holds the {kind}",
            f"give `--sheet` one of {listed(map(quoted, likely), 'or')}",
        )
    return likely[0] if likely else ""


def _kinds_named(sheet: str) -> set[str]:
    words = sheet.casefold().split()
    return {kind for kind in _KINDS if kind in words or kind[:-1] in words}


def _seems_foreign(rows: list[Row]) -> bool:
    """An English table has an accent here and there at most."""
    letters = "".join(filter(str.isalpha, "".join(t[:50] for row in rows[:100] for t in row.texts)))
    return sum(not letter.isascii() for letter in letters) > max(len(letters) / 50, 4)
