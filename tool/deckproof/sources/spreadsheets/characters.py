"""A table as the `traits` and `characters` sections."""

import re
import unicodedata

from deckproof import limits
from deckproof.engine.text import caseless
from deckproof.failure import Failure
from deckproof.kinds import RESERVED_KEYS
from deckproof.sources.scalars import default_id
from deckproof.sources.spreadsheets.ids import Ids
from deckproof.sources.spreadsheets.inference import TYPES, Inferred, infer
from deckproof.sources.spreadsheets.sheet import Row, column_letter
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.yaml_writer import OneLine, Sections
from deckproof.wording import quoted

ROLES = ("name", *TYPES, "id", "art", "skip")


def character_sections(table: SheetTable) -> Sections:
    name_column, id_column, art_column = _name_column(table), table.only("id"), table.only("art")
    table.keep_entries([name_column], "name")
    table.require_at_most(limits.CHARACTERS, "characters", [name_column])
    _leave_out_repeats(table, name_column)
    traits = _traits(table)
    ids = Ids()
    characters = []
    for index, row in enumerate(table.rows):
        name, given_id = table.text(row, name_column), table.text(row, id_column)
        own_id = ids.claim(given_id or default_id(name))
        if name and own_id != (given_id or default_id(name)):
            table.remarks.note(f"row {row.number}: its id was taken, so it is {quoted(own_id)}")
        entry = OneLine({} if own_id == default_id(name) else {"id": own_id}, name=name)
        entry |= {key: trait.values[index] for key, trait in traits.items()}
        if art := table.text(row, art_column):
            entry["art"] = art
        characters.append(entry)
    declared = {key: trait.declaration for key, trait in traits.items()}
    return ({"traits": declared} if declared else {}) | {"characters": characters}


def _name_column(table: SheetTable) -> Column:
    if column := table.only("name"):
        return column
    for column in table.having(None):
        names = [caseless(cell.text) for cell in table.cells(column)]
        is_varied = len(set(names)) * 10 > len(table.rows) * 9 or len(table.columns) == 1
        if is_varied and any(map(str.isalpha, "".join(names))):
            column.role = "name"
            table.remarks.note(f"took the names from {column.name}")
            return column
    message = f"{table.remarks.file}: cannot tell which column holds the names"
    raise Failure(message, "name it, as in `--column A=name`")


def _leave_out_repeats(table: SheetTable, names: Column) -> None:
    """Two different characters under one name are for the designer to settle."""
    kept: dict[str, Row] = {}
    for row in table.rows:
        cell = row.cells[names.number]
        if (earlier := kept.setdefault(caseless(cell.text), row)) is row:
            continue
        if _spelling(earlier) == _spelling(row):
            table.leave_out_row(row, f"it repeats row {earlier.number}")
        else:
            problem = f"repeats the name {quoted(cell.text)} of row {earlier.number}"
            table.fault(cell, problem, "give each character a name of its own")
    table.rows = list(kept.values())


def _spelling(row: Row) -> dict[int, str]:
    return {number: caseless(cell.text) for number, cell in row.cells.items()}


def _traits(table: SheetTable) -> dict[str, Inferred]:
    keys = Ids(joiner="_")
    keys.taken.update(RESERVED_KEYS)
    traits = {}
    for column in table.columns:
        if column.role not in (None, *TYPES):
            continue
        if table.has_header and not column.heading and not column.given:
            table.leave_out(column, f"it has no heading; {column.option('choice')} keeps it")
        elif trait := infer(table, column):
            key = keys.claim(_key(column))
            label = _label(column.heading)
            if label and caseless(label.replace("_", " ")) != caseless(key.replace("_", " ")):
                trait.declaration["label"] = label
            table.remarks.note(f"{column.name} is the trait {quoted(key)}: {trait.summary}")
            traits[key] = trait
        if len(traits) > limits.TRAITS:
            message = f"the sheet passes the limit of {limits.TRAITS} traits"
            raise table.remarks.refusal(message, f"leave some out, as in {column.option('skip')}")
    return traits


def _label(heading: str) -> str:
    """Without title case, like the labels that cards make from the other traits' names."""
    words = "".join(filter(str.isprintable, heading[:200])).split()
    return " ".join(word.lower() if word.istitle() and word[1:] else word for word in words)


def _key(column: Column) -> str:
    """A name that a predicate can spell."""
    heading = unicodedata.normalize("NFKC", column.heading[:60]).lower()
    spelt = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in heading)
    key = re.sub("_+", "_", spelt).strip("_")
    return key if key.isidentifier() else f"trait_{key or column_letter(column.number).lower()}"
