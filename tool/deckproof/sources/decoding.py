"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
from typing import NamedTuple

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_AS_WESTERN = dict(enumerate(bytes(range(128, 256)).decode("cp1252", "replace"), 0xDC80))


class Decoded(NamedTuple):
    text: str
    """With no byte-order mark, and `\\n` for every line end."""
    guessed: str | None = None
    """The encoding's name, if the bytes left it in doubt."""
    rivals: tuple[str, ...] = ()
    """Encodings that are as likely, and give other letters."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Only an encoding that is given can fail."""
    found = Decoded(data.decode(encoding)) if encoding else _detect(data)
    text = found.text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return found._replace(text=text)


def _detect(data: bytes) -> Decoded:
    likely = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return Decoded(data.decode(likely))
    except UnicodeDecodeError:
        if likely != "utf-8":
            return Decoded(data.decode(likely, errors="replace"), f"damaged {likely}")
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(errors="surrogateescape")
    sound = data.decode(errors="ignore")
    sound_accents = len(sound) - len(data.decode("ascii", errors="ignore"))
    if sound_accents >= len(text) - len(sound):
        # Lines pasted in from an older program; the rest is sound.
        return Decoded(text.translate(_STRAY_AS_WESTERN), "utf-8 mixed with windows-1252")
    from deckproof.sources.old_encodings import likely_encodings

    guessed, *rivals = likely_encodings(data)
    return Decoded(data.decode(guessed, errors="replace"), guessed, tuple(rivals))


def _unmarked(data: bytes) -> str:
    """UTF-16 with no mark shows as a zero in every other byte."""
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 8 > min(len(data), 2000) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
