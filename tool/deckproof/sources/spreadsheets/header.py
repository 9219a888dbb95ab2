"""Finds where a table starts, and whether its first row names the columns."""

import re
from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from deckproof.kinds import Kind
from deckproof.sources.languages import language_named
from deckproof.sources.spreadsheets.headings import meaning_of, meanings_in, role_of
from deckproof.sources.spreadsheets.remarks import Doubt, Remarks
from deckproof.sources.spreadsheets.sheet import Row, Sheet
from deckproof.sources.spreadsheets.values import (
    flag,
    is_sentence,
    loosely,
    most,
    names_picture,
    whole_number,
)
from deckproof.wording import quoted

_KEY_ROLES: dict[str, set[str]] = {
    Kind.WORD: {"word"},
    Kind.CHARACTER: {"name"},
    Kind.RULE: {"predicate", "text", "rule"},
}
_TELLING = {"clues", "forbidden", "definition", "translation"}
"""One heading with such a meaning shows that a row of a table of words is its header."""
_SELDOM_WORDS = ("term", "terms", "names", "nouns", "phrases", "items", "cards", "english")
_MOST_TITLE_ROWS = 20
_FEWEST_TO_COMPARE = 5
_TITLE = re.compile(r"# .*|.*:|(\S+\s+){3}.*|.+\b(words|list|characters|rules)\b.*", re.IGNORECASE)


class Parts(NamedTuple):
    above: list[Row]
    header: Row | None
    body: list[Row]


def split_at_header(sheet: Sheet, kind: Kind, given: int | None, remarks: Remarks) -> Parts:
    rows = sheet.rows
    if given == 0 or (given is None and sheet.headings is not None):
        return Parts([], None, rows)
    if given:
        index = next((index for index, row in enumerate(rows) if row.number == given), None)
        if index is None:
            raise Doubt(f"row {given} is empty", "give the header's row", option=("header",))
    elif (index := known_header(rows, kind)) is None:
        index = _title_rows(rows, kind)
        heads = {Kind.WORD: _heads_words, Kind.CHARACTER: heads_traits}.get(kind)
        first, is_header = rows[index], heads(rows[index:]) if heads else False
        # `Animals` at the top of animals.csv is more likely its heading than an animal.
        titles = [loosely(name) for name in (PurePosixPath(remarks.file).stem, remarks.sheet)]
        is_title = loosely(first.texts[0]) in titles and len(first.texts[0]) > 3
        if is_header is None or (is_title and not is_header and rows[index + 1 :]):
            raise Doubt(
                f"cannot tell if row {first.number}, {quoted(', '.join(first.texts))}, "
                f"is a header or a {kind.noun}",
                f"give {remarks.option('header', first.number)} or {remarks.option('header', 0)}",
                remarks.place(first.number, min(first.cells), first.shown()),
            )
        if not is_header:
            return Parts(rows[:index], None, rows[index:])
    # Where headings are merged over two rows, the lower row has the finer ones.
    while not given and index + 1 < len(rows) and _share_a_cell(rows[index], rows[index + 1]):
        index += 1
    return Parts(rows[:index], rows[index], rows[index + 1 :])


def _share_a_cell(upper: Row, lower: Row) -> bool:
    return any(cell.row <= upper.number for cell in lower.cells.values())


def known_header(rows: list[Row], kind: str) -> int | None:
    """The place of the row whose headings are best known."""
    scores = {}
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        texts = set(row.texts[:100])
        roles = [role for text in texts if (role := role_of(kind, text))]
        has_key = bool(_KEY_ROLES[kind].intersection(roles))
        # One such word among others may well be an entry, or an entry's clue.
        is_telling = kind == Kind.WORD and any(_is_telling(text) for text in row.texts[1:100])
        is_likely = has_key or is_telling or len(roles) > max(len(texts) / 3, 1)
        if (has_key and len(roles) > 1) or (is_likely and _may_start_table(rows, index)):
            scores[index] = (has_key, len(row.cells), len(roles))
    return max(scores, key=scores.__getitem__, default=None)


def _is_telling(heading: str) -> bool:
    meanings = meanings_in(heading)
    is_whole = len(meanings) == len(heading.split()) or meaning_of(heading)
    return bool(is_whole and _TELLING.intersection(meanings))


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


def heads_traits(rows: list[Row]) -> bool | None:
    """A heading is unlike the values below it, and a value is like them. None if in doubt."""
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
    return unlike > like * 2 if like or unlike else None


def _heads_words(rows: list[Row]) -> bool | None:
    """For a first row whose headings are unknown, or may as well be words. None if in doubt."""
    first, below = rows[0], rows[1:200]
    columns = [
        (cell.text, [row.cells[column].text for row in below if column in row.cells])
        for column, cell in list(first.cells.items())[:100]
    ]
    top, words = columns[0]
    if not words or any(is_sentence(text) or not _likeness(text) for text in first.texts):
        return False
    stands_out = [_stands_out(*column) for column in columns]
    if any(_differs_in_kind(*column) for column in columns[1:]):
        return True
    is_heading = role_of(Kind.WORD, top) and not any(map(language_named, words))
    if is_heading and (not top.islower() or top in _SELDOM_WORDS):
        return True if stands_out[0] or language_named(top) else None
    if all(stands_out) and len(words) * len(columns) >= _FEWEST_TO_COMPARE:
        return True if len(columns) > 1 else None
    return False


def _stands_out(top: str, texts: list[str]) -> bool:
    """By its capitals."""
    if top.isupper() and len(top) > 3:
        return not any(map(str.isupper, texts))
    return top[0].isupper() and all(text[0].islower() for text in texts)


def _differs_in_kind(top: str, texts: list[str]) -> bool:
    if len(texts) > 1 and not any(map(_likeness, texts)):
        return True
    is_label = top[0].isupper() and len(top.split()) == 1
    return is_label and len(texts) > 1 and most(is_sentence, texts)


def _likeness(text: str) -> str:
    """Flags, numbers and pictures are all alike."""
    is_plain = flag(text) is None and whole_number(text) is None and not names_picture(text)
    return loosely(text) if is_plain else ""
