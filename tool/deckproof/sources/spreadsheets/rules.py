"""A table as the `rules` section. Predicates are copied as they stand, for `check` to judge."""

import re
import unicodedata

from deckproof import limits
from deckproof.kinds import LEVELS
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.cards import card_node, fields_in, id_nodes, own_text
from deckproof.sources.spreadsheets.headings import meaning_of
from deckproof.sources.spreadsheets.remarks import Doubt
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import loosely, most
from deckproof.wording import did_you_mean, quoted

_EXAMPLE = ("line", "accepts", "rejects")
_NUMBERED_LEVELS = {str(number): level for number, level in enumerate(LEVELS, 1)}
_CURLY_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_ID_WORDS = 6
# What most cells of a column look like, where no heading gives its role.
_LOOKS = {
    "predicate": r".*(\b(card|prev|first)\.\w|\bline\[|\bposition *[%<>=!]).*",
    "level": "(?i)basic|easy|medium|hard|difficult",
    "text": r".*\w\s+\w.*|.*[^\0-\x7f].*",
    "id": r"[\w-]+",
}


def settle_rules(table: SheetTable) -> None:
    for column in table.having("rule"):
        column.role = _role_of_rule_column(table, column)
    _refuse_spilt_cells(table)
    for role, look in _LOOKS.items():
        if not table.only(role) and (role in ("text", "predicate") or not table.headings):
            _find_by_cells(table, role, look)
    if not table.having("text"):
        raise Doubt(
            "cannot tell which column holds the rules' sentences",
            "add a column headed `text` that gives each rule its wording; "
            f"if there is one, name it with {table.remarks.column_option('LETTER', 'text')}",
        )
    for column in table.having(None):
        table.leave_out(column, f"to keep it, give {table.option(column, 'ROLE')}")
    table.keep_cards(table.having("text") + table.having("predicate"), limits.RULES)


def _role_of_rule_column(table: SheetTable, column: Column) -> str:
    """`Rule` heads whichever of the three the sheet lacks."""
    if not table.having("predicate") and _looks_like(table, column, _LOOKS["predicate"]):
        return "predicate"
    return "id" if table.having("text") else "text"


def _refuse_spilt_cells(table: SheetTable) -> None:
    """Sentences and predicates hold commas, which split them where a CSV was typed by hand."""
    last = table.columns[-1]
    if table.header and table.sheet.is_text and not (last.heading or last.role):
        for row in (row for row in table.rows if last.number in row.cells):
            message = f"row {row.number} has more cells than the header"
            hint = f"quote any cell that holds the separator, or give {table.option(last, 'skip')}"
            raise table.remarks.refusal(message, hint, table.place(row, last))


def _looks_like(table: SheetTable, column: Column, look: str) -> bool:
    texts = [" ".join(text[:200].split()) for text in table.texts(column)]
    return most(re.compile(look).fullmatch, texts)


def _find_by_cells(table: SheetTable, role: str, look: str) -> None:
    for column in table.having(None):
        if _looks_like(table, column, look):
            column.role = role
            table.remarks.note(f"took `{role}` from {column.name}")
            return


def rule_cards(table: SheetTable) -> list[Node]:
    """A rule whose row has no predicate has none here, so that its sentence is read instead."""
    (text_column,) = table.having("text")
    for row in table.rows:
        if not any(it.number in row.cells for it in table.versions(text_column).values()):
            hint = "give the rule its wording, or remove the row"
            table.fault(row, text_column, "is empty", hint)
    texts = {row.number: table.printed(row, text_column) for row in table.rows}
    rows = [row for row in table.rows if texts[row.number].value]
    mains = [texts[row.number] for row in rows]
    ids = id_nodes(table, rows, mains, [_id_from(own_text(it, table.language)) for it in mains])
    return [
        card_node(text, {"id": rule_id, "text": text, **_keys(table, row)})
        for row, text, rule_id in zip(rows, mains, ids, strict=True)
    ]


def _keys(table: SheetTable, row: Row) -> dict[str, Node | None]:
    example = {role: node for role in _EXAMPLE if (node := table.listed(row, role))}
    first = next(iter(example.values()), None)
    return {
        "predicate": _predicate(table, row),
        "level": _level(table, row),
        "examples": first.holding((first.holding(example),)) if first else None,
        **fields_in(table, row),
    }


def _predicate(table: SheetTable, row: Row) -> Node | None:
    def as_typed(row: Row, column: Column) -> str:
        # Spaces inside quotes matter, and a spreadsheet curls quotes unasked.
        text = re.sub(r" *[\t\n\r]\s*", " ", table.raw(row, column))
        return text if re.search("[\"']", text) else text.translate(_CURLY_QUOTES)

    column = table.only("predicate")
    node = table.printed(row, column, as_typed) if column else None
    return node if node and node.value else None


def _id_from(text: str) -> str:
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text[:100].lower())
    return "-".join(spaced.split()[:_ID_WORDS]) or "rule"


def _level(table: SheetTable, row: Row) -> Node | None:
    column = table.only("level")
    if not column or not (text := table.raw(row, column)):
        return None
    level = _NUMBERED_LEVELS.get(loosely(text)) or meaning_of(text)
    if level in LEVELS:
        return table.node(row, column, level)
    table.fault(
        row, column, f"holds {quoted(text)}, which is not a level", did_you_mean(text, LEVELS)
    )
    return None
