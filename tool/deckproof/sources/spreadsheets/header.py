"""Finds where a table starts, and whether its first row names the columns."""

import re
from collections import Counter
from typing import NamedTuple

from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.sources.spreadsheets.roles import role_of
from deckproof.sources.spreadsheets.sheet import Row
from deckproof.sources.spreadsheets.values import flag, loosely, whole_number
from deckproof.wording import quoted

KEY_ROLES: dict[str, str] = {Kind.WORD: "word", Kind.CHARACTER: "name", Kind.RULE: "predicate"}

_TELLING_ROLES = {"clues", "text", "rule"}
_MOST_TITLE_ROWS = 20
_TITLE = re.compile(r"# .*|.*:|(\S+\s+){3}.*|.+\b(words|list|characters|rules)\b.*", re.IGNORECASE)


class Parts(NamedTuple):
    above: list[Row]
    header: Row | None
    body: list[Row]


def split_at_header(rows: list[Row], kind: str, given: int | None, file: str) -> Parts:
    if given == 0:
        return Parts([], None, rows)
    if given:
        index = next((index for index, row in enumerate(rows) if row.number == given), None)
        if index is None:
            raise Failure(f"row {given} of {file} is empty", "give `--header` the header's row")
    elif (index := known_header(rows, kind)) is None:
        index = _title_rows(rows, kind)
        if kind != Kind.CHARACTER or not _heads_traits(rows[index:], file):
            return Parts(rows[:index], None, rows[index:])
    return Parts(rows[:index], rows[index], rows[index + 1 :])


def known_header(rows: list[Row], kind: str) -> int | None:
    """The place of the row whose headings are best known."""
    scores = {}
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        roles = {role_of(kind, text) for text in row.texts[:100]} - {None}
        has_key = KEY_ROLES[kind] in roles
        # One such word among others may well be an entry, or an entry's clue.
        is_likely = has_key or len(roles) > 1 or (len(row.cells) > 1 and roles & _TELLING_ROLES)
        if (has_key and len(roles) > 1) or (is_likely and _may_start_table(rows, index)):
            scores[index] = (has_key, len(row.cells), len(roles))
    return max(scores, key=scores.__getitem__, default=None)


def _may_start_table(rows: list[Row], index: int) -> bool:
    above, row = rows[:index], rows[index]
    if all(len(title.cells) < len(row.cells) for title in above):
        return True
    follows_gap = above[-1].number < row.number - 1
    if follows_gap and (index == 1 or len(row.cells) > 1):
        return True
    title = above[0].texts[0][:200]
    return " " in title if index == 1 else follows_gap and bool(_TITLE.fullmatch(title))


def _title_rows(rows: list[Row], kind: str) -> int:
    """How many rows stand above a table whose header is unknown or missing."""
    widths = Counter(len(row.cells) for row in rows)
    usual = max(widths, key=lambda width: (widths[width], width))
    if kind != Kind.WORD and usual > 1:
        full = (index for index, row in enumerate(rows) if len(row.cells) > max(usual / 2, 1))
        return next(full)
    stands_apart = len(rows) > 1 and (rows[1].number > rows[0].number + 1 or usual > 1)
    text = rows[0].texts[0][:200]
    is_title = _TITLE.fullmatch(text) and (stands_apart or text.endswith(":") or text[0] == "#")
    return int(len(rows) > 1 and len(rows[0].cells) == 1 and bool(is_title))


def _heads_traits(rows: list[Row], file: str) -> bool:
    """A heading is unlike the values below it, and a value is like them."""
    first, below = rows[0], rows[1:200]
    if len(first.cells) == 1:
        return False
    like = unlike = 0
    for column, cell in list(first.cells.items())[:100]:
        values = [_likeness(row.cells[column].text) for row in below if column in row.cells]
        if _likeness(cell.text) in [*values, ""]:
            like += 1
        elif "" in values or len(set(values)) < len(values):
            unlike += 1
    if not like and not unlike:
        raise Failure(
            f"{file}: cannot tell if row {first.number}, "
            f"{quoted(', '.join(first.texts))}, is a header or a character",
            f"give `--header {first.number}` or `--header 0`",
        )
    return unlike > like * 2


def _likeness(text: str) -> str:
    """Flags and numbers are all alike."""
    return "" if flag(text) is not None or whole_number(text) is not None else loosely(text)
