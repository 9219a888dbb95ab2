"""Shows a stranger's text on a terminal without letting it move the cursor or reorder a line."""

import re
import unicodedata
from collections.abc import Container, Sequence

_STEERING = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def harmless(text: str) -> str:
    """The text on one line, with each control character spelt as its escape."""
    return _STEERING.sub(lambda match: match[0].encode("unicode_escape").decode("ascii"), text)


def width(text: str) -> int:
    """How many cells of a terminal the text takes."""
    return sum(map(_cells, text))


def columns(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """Rows of cells as aligned lines. The columns numbered in `right` are flush right."""
    cells = [[harmless(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - width(cell))
        return gap + cell if column in right else cell + gap

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]


def folded_columns(rows: Sequence[Sequence[str]], room: int) -> list[str]:
    """`columns`, where those that pass the room go on to a further line, and stay aligned."""
    lines = columns(rows)
    # The first two columns say whose row it is.
    kept = len(rows[0]) if rows else 0
    while kept > 2 and max(map(width, lines)) > room:
        kept -= 1
        lines = columns([row[:kept] for row in rows])
    if not rows or kept == len(rows[0]):
        return lines
    rest = folded_columns([[" " * 4, *row[kept:]] for row in rows], room)
    each = len(rest) // len(rows)
    return [
        part for n, line in enumerate(lines) for part in (line, *rest[n * each : (n + 1) * each])
    ]


def _cells(letter: str) -> int:
    joins_hangul_syllable = "\u1160" <= letter <= "\u11ff"
    if joins_hangul_syllable or unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1
