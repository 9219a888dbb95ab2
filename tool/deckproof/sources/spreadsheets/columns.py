"""Makes a sheet a table: finds its columns, and gives them the roles that all kinds share."""

import re
from collections.abc import Iterator

from deckproof import limits
from deckproof.engine.text import caseless, loose
from deckproof.findings import column_letter
from deckproof.kinds import Kind
from deckproof.sources.languages import as_tag
from deckproof.sources.spreadsheets.declarations import Declared, Options
from deckproof.sources.spreadsheets.header import split_at_header
from deckproof.sources.spreadsheets.headings import column_role, meaning_of, split_language
from deckproof.sources.spreadsheets.ids import key_of
from deckproof.sources.spreadsheets.remarks import Doubt, Remarks
from deckproof.sources.spreadsheets.sheet import PRUNE, Row, Sheet
from deckproof.sources.spreadsheets.table import Column, SheetTable
from deckproof.sources.spreadsheets.values import loosely, most, whole_number
from deckproof.wording import did_you_mean, quoted

TRAIT_ROLES = ("choice", "number", "flag", "set")
ROLES: dict[str, tuple[str, ...]] = {
    Kind.WORD: ("word", "clues", "family", "field", "id", "skip"),
    Kind.CHARACTER: ("name", *TRAIT_ROLES, "field", "art", "id", "skip"),
    Kind.RULE: ("text", "predicate", "level", "line", "accepts", "rejects", "field", "id", "skip"),
}
_MAIN_ROLES = ("word", "name", "text")
_NAMED_ROLES = (*_MAIN_ROLES, "clues", "family", "predicate")
"""A declared field does not take the column of one of these."""
_WEAK_ROLES = {"term": "word", "rule": "text"}
"""A heading gives these, and they become the other role only if no column has it."""
_UNPRINTED_ROLES = ("id", "art", "level", "line", "accepts", "rejects")


def is_language(role: str | None) -> bool:
    """A column of words with this role holds translations that no clue may be."""
    is_own_role = any(role in roles for roles in ROLES.values())
    return bool(role and not is_own_role and as_tag(role, known_only=False))


def read_table(
    sheet: Sheet, kind: Kind, options: Options, declared: Declared, remarks: Remarks
) -> SheetTable:
    above, header, body = split_at_header(sheet, kind, options.header, remarks)
    headings = _headings(header) if header else dict(sheet.headings or {})
    numbers = sorted({number for row in body for number in row.cells} | headings.keys())
    is_one_line = kind == Kind.WORD and not headings and len(body) == 1
    if len(numbers) > (limits.WORDS if is_one_line else limits.SPREADSHEET_COLUMNS):
        message = f"the sheet passes the limit of {limits.SPREADSHEET_COLUMNS} columns"
        raise remarks.refusal(message, "remove those that you do not need")
    if len(numbers) * len(body) > limits.SPREADSHEET_CELLS:
        message = f"the sheet passes the limit of {limits.SPREADSHEET_CELLS:,} cells"
        raise remarks.refusal(f"{message}, counting the empty ones between", PRUNE)
    columns = [Column(number, " ".join(headings.get(number, "").split())) for number in numbers]
    table = SheetTable(kind, sheet, header, columns, [], declared, remarks)
    for row in above:
        table.leave_out_row(row, "it stands above the table")
    if header:
        remarks.note(f"row {header.number} is the header")
    elif options.header is None and sheet.headings is None:
        first = f"row {body[0].number}, {quoted(', '.join(body[0].texts))}"
        option = remarks.option("header", "ROW")
        remarks.note(f"found no header, so {first}, is a card; {option} names one")
    table.rows = list(_card_rows(table, body))
    for column in columns:
        column.title, column.role = column.heading, column_role(kind, column.heading)
    _give_roles(table, options)
    _pair_translations(table)
    _follow_declarations(table)
    _leave_out_unwanted(table)
    return table


def _headings(header: Row) -> dict[int, str]:
    """A heading that is merged over several columns heads them all."""
    cells = header.cells.values()
    return {cell.column + step: cell.text for cell in cells for step in range(cell.width)}


def _card_rows(table: SheetTable, body: list[Row]) -> Iterator[Row]:
    for row in body:
        first, *others = row.cells.values()
        if table.header and others and row.texts == table.header.texts:
            table.leave_out_row(row, "it repeats the header")
        elif not others and first.width >= len(table.columns) > 1:
            table.leave_out_row(row, "it is merged across the table")
        elif others and any(cell.width > 1 for cell in others):
            spread = {cell.column + step: cell for cell in others for step in range(cell.width)}
            yield row._replace(cells={first.column: first} | spread)
        else:
            yield row


def _give_roles(table: SheetTable, options: Options) -> None:
    roles = ROLES[table.kind]
    for name, typed in options.columns:
        named, language = split_language(typed) if "(" in typed else (typed, None)
        role = named.lower()
        if role not in roles and not (table.kind == Kind.WORD and is_language(role)):
            message = f"{quoted(typed)} is not a role for {table.kind}"
            raise Doubt(message, did_you_mean(role, roles), option=("columns", name))
        for column in _named(table.columns, name):
            column.role, column.given, column.language = role, True, language


def _named(columns: list[Column], name: str) -> list[Column]:
    names = {column.letter: column for column in columns}
    names |= {column.heading: column for column in reversed(columns) if column.heading}
    if found := {caseless(text): column for text, column in names.items()}.get(caseless(name)):
        return [found]
    if span := re.fullmatch(r"([A-Z]{1,3}):([A-Z]{1,3})", name.upper()):
        first, last = ((len(letters), letters) for letters in span.groups())
        if within := [it for it in columns if first <= (len(it.letter), it.letter) <= last]:
            return within
    message = f"there is no column {quoted(name)}"
    raise Doubt(message, did_you_mean(name, names), option=("columns", name))


def _pair_translations(table: SheetTable) -> None:
    """Finds the columns that are in a language, and the column that each one translates."""
    splits = {column: split_language(column.heading) for column in table.columns}
    titles = [loose(title) for title, _ in splits.values()]
    for column, (title, language) in splits.items():
        is_own_language = column.given and column.role in (*_MAIN_ROLES, "skip")
        if not language or column.language or is_own_language or is_language(column.role):
            continue
        is_text = column_role(table.kind, title) or titles.count(loose(title)) > 1
        # `km` and `lb` are the tags of languages too.
        if is_text and not most(lambda text: re.match(r"[-+]?\d", text), table.texts(column)):
            column.title, column.language = title, language
            column.role = column.role if column.given else column_role(table.kind, title)
    # Where no column is plain, the original is the one in the deck's own language.
    ranked = sorted(
        table.columns,
        key=lambda it: (bool(it.language), it.language != table.language, it.role in _WEAK_ROLES),
    )
    for column in (column for column in ranked if column.language and column.role != "skip"):
        original = _original(column, [other for other in ranked if not other.original])
        if original.language != column.language:
            _require_other_language(table, column, original)
            column.translate(original)


def _original(column: Column, originals: list[Column]) -> Column:
    """The first with the same heading, or else the same role: `Word` for `Mot (fr)`."""
    same = next(
        (it for it in originals if it.title and loose(it.title) == loose(column.title)), column
    )
    role = _WEAK_ROLES.get(column.role or "", column.role)
    if same is not column or role not in (*_MAIN_ROLES, "predicate"):
        return same
    return next(it for it in originals if _WEAK_ROLES.get(it.role or "", it.role) == role)


def _require_other_language(table: SheetTable, column: Column, original: Column) -> None:
    if (taken := table.versions(original).get(column.language or "")) is None:
        return
    hint = f"leave one out, as with {table.option(column, 'skip')}"
    if not taken.language:
        hint = (
            f"{quoted(taken.heading)} is in the deck's own language, so set `deck.language`, "
            f"or end that heading with its language, as in {quoted(taken.heading + ' (fr)')}"
        )
    message = f"{taken.name} and {column.name} are both in {quoted(column.language)}"
    raise Doubt(message, hint, table.heading_place(column))


def _follow_declarations(table: SheetTable) -> None:
    """A column that is named for a declared trait or field is that trait or field."""
    traits = table.declared.traits if table.kind == Kind.CHARACTER else {}
    free = [*traits, *table.declared.fields]
    labels = {
        key: key_of(label, 1) for key, it in traits.items() if (label := it.get("label").text)
    }
    for column in (column for column in table.columns if not column.original):
        names = {loose(key_of(column.title, column.number, noun)) for noun in ("trait", "field")}
        keys = [key for key in free if loose(key) in names]
        if column.role in (None, *TRAIT_ROLES):
            keys += [key for key in free if loose(labels.get(key, "")) in names]
        if not keys or (column.role in _NAMED_ROLES and keys[0] not in traits):
            continue
        free.remove(key := keys[0])
        if key in traits and traits[key].get("from").value:
            column.role, column.given = "skip", True
        elif not column.given:
            column.role, column.given, column.key = None if key in traits else "field", True, key
        elif column.role in (TRAIT_ROLES if key in traits else ("field",)):
            column.key = key


def _leave_out_unwanted(table: SheetTable) -> None:
    for column in table.columns:
        if column.original:
            if column.original.role in _UNPRINTED_ROLES:
                hint = f"give {table.option(column, 'skip')}"
                table.leave_out(column, "only printed text has translations", hint)
        elif column.role == "skip":
            table.leave_out(column, "as asked" if column.given else "it holds notes")
        elif column.role or column.given or len(table.columns) == 1:
            continue
        elif _numbers_rows(column, table):
            table.leave_out(column, "it only numbers the rows")
        elif meaning_of(column.heading) in ("copies", "count"):
            _leave_out_copies(column, table)


def _numbers_rows(column: Column, table: SheetTable) -> bool:
    """In any order, and with gaps where rows were deleted."""
    is_marked = bool(re.fullmatch(r"(?i)(card )?#|n[°º]\.?|№|unnamed: 0", column.heading))
    is_first = column is table.columns[0]
    if not (
        is_marked or meaning_of(column.heading) == "serial" or (is_first and not column.heading)
    ):
        return False
    numbers = [whole_number(text[:50].lstrip("#")) for text in table.texts(column)]
    known = {number for number in numbers if number is not None}
    is_dense = bool(known) and max(known) - min(known) < len(known) * 1.5
    return len(known) == len(numbers) > 0 and (
        is_marked or is_dense or (is_first and bool(column.heading))
    )


def _leave_out_copies(column: Column, table: SheetTable) -> None:
    counts = [whole_number(loosely(text).strip("x× ")) for text in table.texts(column)]
    if not counts or None in counts:
        return
    skip = f"give {table.option(column, 'skip')}"
    trait = f", or {table.option(column, 'number')} for a trait" * (table.kind == Kind.CHARACTER)
    is_trait = (
        trait and meaning_of(column.heading) == "count" and counts.count(1) * 2 <= len(counts)
    )
    if is_trait:
        message = f"read {column.name} as a trait, since each card prints once"
        table.remarks.warn(message, skip + trait, table.heading_place(column))
    else:
        hint = skip + trait if set(counts) != {1} else ""
        table.leave_out(column, "each card prints once, whatever its number of copies", hint)


def range_of(columns: list[Column]) -> str:
    """Such as `A:D`."""
    return f"{column_letter(columns[0].number)}:{column_letter(columns[-1].number)}"
