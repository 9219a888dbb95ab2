"""Which sheets of a file hold cards, and of which kind."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.spreadsheets.header import heads_traits, known_header
from deckproof.sources.spreadsheets.headings import column_role, meaning_of, meanings_in
from deckproof.sources.spreadsheets.remarks import Doubt, Remarks
from deckproof.sources.spreadsheets.sheet import Cell, Row, Sheet
from deckproof.sources.spreadsheets.values import flag, is_sentence, most, whole_number
from deckproof.wording import listed, quoted

_KINDS = {"word": Kind.WORD, "character": Kind.CHARACTER, "cast": Kind.CHARACTER, "rule": Kind.RULE}
_ASIDE = {"notes", "aside"}


def kind_named(name: str) -> Kind | None:
    """What the name of a sheet or a file says that it holds."""
    kinds = {_KINDS[meaning] for meaning in meanings_in(name) if meaning in _KINDS}
    return kinds.pop() if len(kinds) == 1 else None


def is_aside(name: str) -> bool:
    """Such as `Notes` or `Old words`."""
    return bool(_ASIDE.intersection(meanings_in(name)))


def kind_of(name: str, sheet: Sheet, is_alone: bool, file: str) -> Kind | None:
    """By the sheet's name, the file's name, or the headings. Beside others, it needs a header."""
    by_file = kind_named(PurePosixPath(file).stem)
    if named := kind_named(name) or (by_file if is_alone else None):
        return named
    if sheet.holds:
        return sheet.holds
    rows = _with_header(sheet)
    if by_file and known_header(rows, by_file) is not None:
        return by_file
    return _kind_by_headings(rows) or (_kind_by_cells(rows) if is_alone else None)


def _with_header(sheet: Sheet) -> list[Row]:
    cells = {column: Cell(text, 0, column) for column, text in (sheet.headings or {}).items()}
    return [Row(0, cells), *sheet.rows] if cells else sheet.rows


def _kind_by_headings(rows: list[Row]) -> Kind | None:
    found = {kind: known_header(rows, kind) for kind in WRITTEN_KINDS}
    headers = {kind: rows[index].texts for kind, index in found.items() if index is not None}
    of_words, of_characters, of_rules = (
        {column_role(kind, text) for text in headers.get(kind, ())}
        for kind in (Kind.WORD, Kind.CHARACTER, Kind.RULE)
    )
    has_names = "name" in of_characters
    meanings = {meaning_of(text) for text in headers.get(Kind.CHARACTER, ())}
    if "predicate" in of_rules and (_has_predicates(rows) or not has_names):
        return Kind.RULE
    if {"word", "clues", "family"} & of_words and not has_names:
        return Kind.WORD
    if has_names:
        is_of_words = meanings & {"word", "clues", "forbidden", "definition", "translation"}
        return Kind.WORD if is_of_words and None not in of_words else Kind.CHARACTER
    if "rule" in of_rules or ("text" in of_rules and None not in of_rules and _has_sentences(rows)):
        return Kind.RULE
    return Kind.WORD if of_words and (None not in of_words or not _has_traits(rows)) else None


def _has_predicates(rows: list[Row]) -> bool:
    return any(re.search(r"\bcard\.\w", text) for row in rows[:50] for text in row.texts)


def _has_sentences(rows: list[Row]) -> bool:
    return sum(any(map(is_sentence, row.texts)) for row in rows[1:50]) * 2 > len(rows[1:50])


def _has_traits(rows: list[Row]) -> bool:
    """Whether some column after the first holds numbers, flags or values that repeat."""
    for column in sorted({column for row in rows[:50] for column in row.cells})[1:100]:
        texts = [row.cells[column].text for row in rows[1:] if column in row.cells]
        is_counted = most(lambda it: whole_number(it) is not None or flag(it) is not None, texts)
        if (is_counted and texts[1:]) or len(set(texts)) * 4 <= len(texts) * 3 > 0:
            return True
    return False


def _kind_by_cells(rows: list[Row]) -> Kind | None:
    if _has_predicates(rows):
        return Kind.RULE
    if _has_traits(rows):
        table = [row for row in rows if len(row.cells) > 1] or rows
        return Kind.CHARACTER if len(table[0].cells) > 2 and heads_traits(table) else None
    return None if most(is_sentence, [row.texts[0] for row in rows]) else Kind.WORD


def sheet_for(
    kind: Kind, names: list[str], opened: Callable[[str], Sheet | None], remarks: Remarks
) -> str:
    """The one sheet that holds this kind. `opened` gives None for one that cannot be read."""
    for likely in _candidates(kind, names, opened):
        if len(likely) == 1:
            return likely[0]
        if likely:
            option = "`sheet`" if remarks.is_live else "`--sheet`"
            hint = f"give {option} one of {listed(map(quoted, likely), 'or')}"
            raise Doubt(f"cannot tell which sheet holds the {kind}", hint)
    return names[0]


def _candidates(
    kind: Kind, names: list[str], opened: Callable[[str], Sheet | None]
) -> Iterator[list[str]]:
    """The surest first."""
    named = [name for name in names if _KINDS.get(meaning_of(name) or "") == kind]
    yield [name for name in named if (sheet := opened(name)) is None or sheet.rows]
    sheets = {name: opened(name) for name in names}
    filled = [name for name, sheet in sheets.items() if sheet is None or sheet.rows]
    # A sheet called `Word list` or `Rules` holds no characters.
    filled = [name for name in filled if kind_named(name) in (kind, None)] or filled
    filled = [name for name in filled if not is_aside(name)] or filled
    headers = {name: known_header(it.rows, kind) for name in filled if (it := sheets[name])}
    yield [name for name, index in headers.items() if index is not None]
    yield filled
