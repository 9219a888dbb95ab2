"""A table as the `rules` section. Predicates are copied as they stand, for `check` to judge."""

import re
import unicodedata

from deckproof import limits
from deckproof.failure import Failure
from deckproof.kinds import LEVELS
from deckproof.sources.spreadsheets.ids import Ids
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import loosely
from deckproof.sources.yaml_writer import OneLine, Sections
from deckproof.wording import did_you_mean, quoted

_EXAMPLE = ("line", "accepts", "rejects")
ROLES = ("text", "predicate", "id", "level", *_EXAMPLE, "skip")

_LEVELS = {level: level for level in LEVELS} | {"easy": "basic", "difficult": "hard"}
_LEVELS |= {str(number): level for number, level in enumerate(LEVELS, 1)}
_ID_WORDS = 6
# What most cells of a column look like, where no heading gives its role.
_LOOKS = {
    "predicate": r".*(\b(card|prev|first)\.\w|\bline\[|\bposition *[%<>=!]).*",
    "level": f"(?i){'|'.join(name for name in _LEVELS if name.isalpha())}",
    "text": r".*\w\s+\w.*|.*[^\0-\x7f].*",
    "id": r"[\w-]+",
}


def rule_sections(table: SheetTable) -> Sections:
    columns = _settle_columns(table)
    table.keep_entries([columns["text"], columns["predicate"]], "rule")
    table.require_at_most(limits.RULES, "rules", [columns["text"]])
    ids = Ids()
    return {"rules": [_entry(table, row, columns, ids) for row in table.rows]}


def _settle_columns(table: SheetTable) -> dict[str, Column]:
    for column in table.having("rule"):
        column.role = "id" if table.having("text") else "text"
    _refuse_spilt_cells(table)
    columns = {}
    for role, look in _LOOKS.items():
        guessable = role in ("text", "predicate") or not table.has_header
        if found := table.only(role) or (guessable and _looking_like(table, role, look)):
            columns[role] = found
    for role, noun in (("predicate", "predicates"), ("text", "sentences")):
        if role not in columns:
            holds = (
                "a test such as `card.hat != prev.hat`" if role == "predicate" else "its wording"
            )
            raise Failure(
                f"{table.remarks.file}: cannot tell which column holds the rules' {noun}",
                f"add a column headed `{role}` that gives each rule {holds}; "
                f"if there is one, name it with `--column LETTER={role}`",
            )
    for column in table.having(None):
        table.leave_out(column, f"to keep it, give {column.option('ROLE')}")
    return columns


def _refuse_spilt_cells(table: SheetTable) -> None:
    """Sentences and predicates hold commas, which split them where a CSV was typed by hand."""
    last = table.columns[-1]
    is_spilt = table.has_header and table.remarks.source and not (last.heading or last.role)
    if is_spilt and (cell := next(iter(table.cells(last)), None)):
        message = f"row {cell.row} has more cells than the header"
        hint = f"quote any cell that holds the separator, or give {last.option('skip')}"
        raise table.remarks.refusal(message, hint, cell.row, cell.offset)


def _looking_like(table: SheetTable, role: str, look: str) -> Column | None:
    for column in table.having(None):
        texts = [" ".join(cell.text[:200].split()) for cell in table.cells(column)[:100]]
        if sum(bool(re.fullmatch(look, text)) for text in texts) * 2 > len(texts):
            column.role = role
            table.remarks.note(f"took `{role}` from {column.name}")
            return column
    return None


def _entry(table: SheetTable, row: Row, columns: dict[str, Column], ids: Ids) -> dict[str, object]:
    text, given_id = table.text(row, columns["text"]), table.text(row, columns.get("id"))
    # Spaces inside a predicate's quotes matter.
    predicate = re.sub(r" *[\t\n\r]\s*", " ", table.raw(row, columns["predicate"]))
    for role in ("text", "predicate"):
        if columns[role].number not in row.cells:
            message = f"row {row.number} has no `{role}` in {columns[role].name}"
            table.remarks.fault(message, "fill it in, or remove the row", row.number)
    rule_id = ids.claim(given_id or _id_from(text))
    if given_id and rule_id != given_id:
        table.remarks.note(f"row {row.number}: its id was taken, so it is {quoted(rule_id)}")
    example = OneLine({role: held for role in _EXAMPLE if (held := table.items(row, role))})
    entry = {
        "id": rule_id,
        "text": text,
        "predicate": predicate,
        "level": _level(table, row, columns.get("level")),
        "examples": [example] if example else [],
    }
    return {key: value for key, value in entry.items() if value}


def _id_from(text: str) -> str:
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text[:100].lower())
    return "-".join(spaced.split()[:_ID_WORDS]) or "rule"


def _level(table: SheetTable, row: Row, column: Column | None) -> str | None:
    text = table.raw(row, column)
    if column and text and loosely(text) not in _LEVELS:
        problem = f"holds {quoted(text)}, which is not a level"
        table.fault(row.cells[column.number], problem, did_you_mean(text, LEVELS))
    return _LEVELS.get(loosely(text))
