"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
from typing import NamedTuple

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Decoded(NamedTuple):
    text: str
    """With no byte-order mark, and `\\n` for every line end."""
    guessed: str | None = None
    """The encoding's name, if the bytes left it in doubt."""


def decode(data: bytes) -> Decoded:
    certain = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        text, guessed = data.decode(certain), None
    except UnicodeDecodeError:
        guessed = _legacy(data) if certain == "utf-8" else certain
        text = data.removeprefix(codecs.BOM_UTF8).decode(guessed, errors="replace")
    return Decoded(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), guessed)


def _unmarked(data: bytes) -> str:
    """UTF-16 with no mark shows as a zero in every other byte."""
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 8 > min(len(data), 2000) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _legacy(data: bytes) -> str:
    """Western text has its accents one at a time; other scripts come in runs."""
    sample = data[:50_000]
    runs = re.findall(rb"[\x80-\xff]+", sample)
    if sum(len(run) for run in runs if len(run) > 2) * 2 > sum(map(len, runs)):
        from charset_normalizer import from_bytes

        likely = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
        if match := from_bytes(sample, cp_isolation=likely).best():
            return codecs.lookup(match.encoding).name.replace("cp125", "windows-125")
    return max(("windows-1252", "mac-roman"), key=lambda name: _plausibility(sample, name))


def _plausibility(data: bytes, encoding: str) -> int:
    """How many accents read as small Western letters."""
    return len(re.findall("[à-öø-üß]", data.decode(encoding, errors="replace")))
