"""Reads CSV, TSV and plain lists."""

import re
from collections.abc import Iterator
from itertools import takewhile

from deckproof import limits
from deckproof.failure import Failure
from deckproof.sources.decoding import decode
from deckproof.sources.spreadsheets.remarks import Options, Remarks
from deckproof.sources.spreadsheets.sheet import Cell, Row, filled_rows
from deckproof.wording import quoted

_MARKS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
_SAMPLE_LETTERS = 20_000
# Excel's separator line, and the code fence and table rule of text copied from Markdown.
_NOT_DATA = re.compile(r'^(?:"?sep=(.)"?|```\w*|\|[-:| ]+\|) *$', re.MULTILINE | re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\n\t;,| =])"(?:[^"]++|"")*+"')
_OTHER_FORMAT = re.compile(r"%PDF|\{\\rtf|\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*•–]|\d+[.)])\s+(?=\S)")


class _UnclosedQuote(Exception):
    """Its arguments are the row and the offset."""


def read_delimited(data: bytes, options: Options, remarks: Remarks) -> list[Row]:
    remarks.source = _decoded(data, options.encoding, remarks)
    _require_within_limit(remarks.source, "", remarks)
    declared = next(filter(None, _NOT_DATA.findall(remarks.source[:100])), None)
    text = _NOT_DATA.sub("", remarks.source)
    separator = options.separator
    if separator is None:
        separator = declared or _separator(text, remarks.file)
    _require_within_limit(text, separator, remarks)
    try:
        rows = filled_rows(_cells(text, separator), remarks)
    except _UnclosedQuote as error:
        hint = "close it, and double any quote inside it"
        raise remarks.refusal("this quote is never closed", hint, *error.args) from error
    return rows if separator else _without_bullets(_without_comments(rows, remarks), remarks)


def _decoded(data: bytes, encoding: str | None, remarks: Remarks) -> str:
    try:
        text, guessed = decode(data, encoding)
    except (LookupError, UnicodeError) as error:
        message = f"{remarks.file} cannot be read as {quoted(encoding)}"
        raise Failure(message, "name its encoding, such as `utf-8` or `windows-1250`") from error
    if guessed:
        remarks.note(
            f"the file is not UTF-8, so it was read as {guessed}; "
            "if its accents look wrong, give `--encoding`"
        )
    if _OTHER_FORMAT.match(text) or len(re.findall("[\x01-\x08]", text[:1000])) > 3:
        message = "this is neither a spreadsheet nor a list"
        raise remarks.refusal(message, "save it as CSV, XLSX, ODS or plain text")
    return text


def _require_within_limit(text: str, separator: str, remarks: Remarks) -> None:
    if text.count("\n") + (text.count(separator) if separator else 0) > limits.SPREADSHEET_CELLS:
        message = f"the sheet passes the limit of {limits.SPREADSHEET_CELLS:,} cells"
        raise remarks.refusal(message, "remove the rows and columns that you do not need")


def _cells(text: str, separator: str) -> Iterator[Cell]:
    """Not the csv module, which drops the quotes of `"a" in card.name` and gives no places."""
    end = re.escape(separator) + r"\n"
    field = re.compile(rf'(?: *+=?"((?:[^"]++|"")*+)" *+|([^{end}]*+))([{end}]|\Z)')
    row = column = offset = 1
    for match in field.finditer(text):
        within_quotes, bare, ending = match.groups()
        if separator and bare and bare.lstrip()[:1] == '"' and bare.count('"') % 2:
            raise _UnclosedQuote(row, offset)
        if bare or within_quotes:
            yield Cell(bare or within_quotes.replace('""', '"'), row, column, offset)
        if ending == "\n":
            row += text.count("\n", match.start() - offset + 1, match.end())
            column = offset = 1
        else:
            column, offset = column + 1, offset + len(match[0])


def _separator(text: str, file: str) -> str:
    """The mark that splits the most rows alike, or none for a plain list."""
    sample = _QUOTED.sub("_", text.lstrip("\n")[:_SAMPLE_LETTERS])
    lines = [line for line in sample.split("\n") if line.strip()]
    scores = {mark: _regularity(lines, mark) for mark in _MARKS}
    best = max(scores, key=scores.__getitem__)
    if any("\t" in line.strip() for line in lines) and scores["\t"][0] * 2 >= scores[best][0]:
        return "\t"
    share = scores[best][0]
    is_table = file.lower().endswith((".csv", ".tsv"))
    if share > 0.7 or (is_table and share and (share >= 0.5 or best in lines[0])):
        return best
    if is_table and share and best != "\t":
        name = _MARKS[best]
        raise Failure(
            f"{file}: only some rows hold a {name}, so it may or may not separate columns",
            f"give `--separator {name}`, or `--separator none` for one entry a line",
        )
    return ""


def _regularity(lines: list[str], mark: str) -> tuple[float, int]:
    """The share of rows that the mark splits, then how early in them it comes."""
    share = sum(mark in line for line in lines) / max(len(lines), 1)
    return share, -sum(len(line.partition(mark)[0]) for line in lines)


def _without_comments(rows: list[Row], remarks: Remarks) -> list[Row]:
    comments = {row.number: row for row in rows if re.match(r"#+ ", row.texts[0])}
    for row in comments.values():
        remarks.note(f"left out row {row.number}, {quoted(row.texts[0])}: it is a comment")
    return [row for row in rows if row.number not in comments]


def _without_bullets(rows: list[Row], remarks: Remarks) -> list[Row]:
    marked = sum(bool(_BULLET.match(row.texts[0])) for row in rows)
    if marked * 2 <= len(rows):
        return rows
    remarks.note("left out the bullet or number before each entry")
    title = list(takewhile(lambda row: not _BULLET.match(row.texts[0]), rows))
    for row in title:
        remarks.note(f"left out row {row.number}, {quoted(row.texts[0])}: it stands above the list")
    for row in rows:
        if bullet := _BULLET.match(row.texts[0]):
            row.cells[1] = row.cells[1]._replace(text=row.texts[0][bullet.end() :])
    return rows[len(title) :]
