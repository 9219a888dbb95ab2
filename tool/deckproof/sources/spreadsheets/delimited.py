"""Reads CSV, TSV and plain lists."""

import re
from collections.abc import Iterator
from itertools import takewhile

from deckproof import limits
from deckproof.findings import SheetRow, column_letter
from deckproof.kinds import Kind
from deckproof.sources.decoding import decode
from deckproof.sources.spreadsheets.anki import HTML, anki_settings, without_html
from deckproof.sources.spreadsheets.declarations import SEPARATORS, Options
from deckproof.sources.spreadsheets.remarks import Doubt, Remarks
from deckproof.sources.spreadsheets.sheet import Cell, Row, Sheet, filled_rows
from deckproof.wording import listed, quoted

_MARKS = "\t;,|"
_SAMPLE_LETTERS = 20_000
# Excel's separator line, and the code fence and table rule of text copied from Markdown.
_NOT_DATA = re.compile(r'^(?:"?sep=(.)"?|```\w*|\|[-:| ]+\|) *$', re.MULTILINE | re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\n\t;,| =])"(?:[^"]++|"")*+"')
_OTHER_FORMAT = re.compile(r"%PDF|\{\\rtf|\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
_HAND_SPLITS = {
    r'^(?:(?:[-*•–]|\d+[.)]) +)?([^,;|"\n]{1,60}?)(?: [-–—=] |: )(?=\S)': (
        r"\1\t",
        "its dash or colon",
    ),
    r"(?<=[^\s,;|.)*•–-])  ++(?=[^\s,;|])": (r"\t", "each wide gap"),
}
_BULLET = re.compile(r"(?:[-*•–]|\d+[.)])\s+(?=\S)")


def decoded_text(data: bytes, encoding: str | None, remarks: Remarks) -> str:
    try:
        text, guessed, rivals = decode(data, encoding)
    except (LookupError, ValueError) as error:
        message = f"the file cannot be read as {quoted(encoding)}"
        hint = "name its encoding, such as `utf-8` or `windows-1250`"
        raise Doubt(message, hint, option=("encoding",)) from error
    if _OTHER_FORMAT.match(text) or len(re.findall("[\x01-\x08]", text[:1000])) > 3:
        message = "this is neither a spreadsheet nor a list"
        raise remarks.refusal(message, "save it as CSV, XLSX, ODS or plain text")
    if guessed and rivals:
        raise _encoding_doubt(data, [guessed, *rivals], remarks)
    if guessed:
        message = f"the file is not UTF-8, so it was read as {guessed}"
        option = "`encoding`" if remarks.is_live else "`--encoding`"
        hint = f"see that its accents are right; then save it as UTF-8, or give {option}"
        remarks.warn(message, hint, remarks.place(), "guessed-encoding")
    return text


def _encoding_doubt(data: bytes, names: list[str], remarks: Remarks) -> Doubt:
    """Shows a word as each encoding would have it."""
    words = [word[:40] for word in re.findall(rb'[^\s,;"]+', data[:100_000]) if not word.isascii()]
    word = max(words, key=lambda word: len({word.decode(n, "replace") for n in names}), default=b"")
    options = (
        f"{remarks.option('encoding', name)} for {quoted(word.decode(name, 'replace'))}"
        for name in names
    )
    message = "the file is not UTF-8, and is too short to tell its encoding"
    return Doubt(message, f"save it as UTF-8, or give {listed(options, 'or')}")


def read_delimited(text: str, options: Options, remarks: Remarks) -> Sheet:
    _require_within_limit(text, "", remarks)
    anki = anki_settings(text)
    declared = anki.separator or next(filter(None, _NOT_DATA.findall(text[:100])), None)
    text = "\n" * text.count("\n", 0, anki.length) + _NOT_DATA.sub("", text[anki.length :])
    separator = options.separator
    if separator is None and not declared and (split := _split_by_hand(text, remarks)):
        text, separator = split, "\t"
    elif separator is None:
        separator = declared or _separator(text, remarks)
    _require_within_limit(text, separator, remarks)
    file_lines = {1: 1}
    cells = _cells(text, separator, file_lines, remarks)
    # Older versions of Anki write no settings.
    is_like_anki = anki.values or (separator == "\t" and remarks.file.lower().endswith(".txt"))
    if anki.values.get("html", "true" if is_like_anki and HTML.search(text) else "") == "true":
        remarks.note("left out the HTML in the cells, as in an export of Anki")
        cells = (cell._replace(text=without_html(cell.text)) for cell in cells)
    rows = filled_rows(list(cells), remarks, file_lines)
    if anki.values:
        columns = sorted({column for row in rows for column in row.cells})
        return Sheet(rows, headings=anki.headings(columns, separator), holds=Kind.WORD)
    if not separator:
        rows = _without_bullets(_without_comments(rows, remarks), remarks)
    return Sheet(rows, is_text=True)


def _require_within_limit(text: str, separator: str, remarks: Remarks) -> None:
    if text.count("\n") + (text.count(separator) if separator else 0) > limits.SPREADSHEET_CELLS:
        message = f"the sheet passes the limit of {limits.SPREADSHEET_CELLS:,} cells"
        raise remarks.refusal(message, "remove the rows and columns that you do not need")


def _cells(
    text: str, separator: str, file_lines: dict[int, int], remarks: Remarks
) -> Iterator[Cell]:
    """Not the csv module, which drops the quotes of `"a" in card.name`. Fills in `file_lines`."""
    end = re.escape(separator) + r"\n"
    field = re.compile(rf'(?: *+=?"((?:[^"]++|"")*+)" *+|([^{end}]*+))([{end}]|\Z)')
    row = column = line = 1
    for match in field.finditer(text):
        within_quotes, bare, ending = match.groups()
        if separator and bare and bare.lstrip()[:1] == '"' and bare.count('"') % 2:
            message = f"the quote in cell {column_letter(column)}{row} is never closed"
            place = remarks.place(row, column, SheetRow({column: bare[:200]}, {}, line))
            raise remarks.refusal(message, "close it, and double any quote inside it", place)
        if bare or within_quotes:
            yield Cell(bare or within_quotes.replace('""', '"'), row, column)
        line += match[0].count("\n")
        row, column = (row + 1, 1) if ending == "\n" else (row, column + 1)
        file_lines.setdefault(row, line)


def _split_by_hand(text: str, remarks: Remarks) -> str | None:
    """With tabs, if the lines are typed as `cat - a pet`, or are lined up with spaces."""
    lines = [line for line in text[:_SAMPLE_LETTERS].split("\n") if line.strip()]
    if len(lines) < 2 or "\t" in text or remarks.file.lower().endswith((".csv", ".tsv")):
        return None
    for pattern, (split, name) in _HAND_SPLITS.items():
        marked = sum(bool(re.search(pattern, line, re.MULTILINE)) for line in lines)
        if marked > 1 and marked >= len(lines) * 0.8:
            remarks.note(
                f"split each line at {name}; {remarks.option('separator', 'none')} does not"
            )
            return re.sub(pattern, split, text, flags=re.MULTILINE)
    return None


def _separator(text: str, remarks: Remarks) -> str:
    """The mark that splits the most rows alike, or none for a plain list."""
    sample = _QUOTED.sub("_", text.lstrip("\n")[:_SAMPLE_LETTERS])
    lines = [line for line in sample.split("\n") if line.strip()]
    scores = {mark: _regularity(lines, mark) for mark in _MARKS}
    best = max(scores, key=scores.__getitem__)
    if any("\t" in line.strip() for line in lines) and scores["\t"][0] * 2 >= scores[best][0]:
        return "\t"
    share = scores[best][0]
    is_table = remarks.file.lower().endswith((".csv", ".tsv"))
    # A list that was wrapped may have one entry on its last line.
    is_wrapped = len(lines) > 1 and all(line.count(best) > 1 for line in lines[:-1])
    if share > 0.7 or is_wrapped or (is_table and share and (share >= 0.5 or best in lines[0])):
        return best
    if is_table and share and best != "\t":
        name = next(name for name, mark in SEPARATORS.items() if mark == best)
        raise Doubt(
            f"only some rows hold a {name}, so it may or may not separate columns",
            f"give {remarks.option('separator', name)}, "
            f"or {remarks.option('separator', 'none')} for one entry a line",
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
