"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
from functools import partial
from itertools import islice
from typing import NamedTuple

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_AS_WESTERN = dict(enumerate(bytes(range(128, 256)).decode("cp1252", "replace"), 0xDC80))
_WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ¿¡"
_COMMON_LETTERS = {
    "windows-1252": _WESTERN + "‘’“”–—•™",
    "mac-roman": _WESTERN,
    "windows-1250": "ąćęłńóśźżáčéěíňřťúůőűöü",
    "windows-1251": "оеаинтсрлкыья",
    "windows-1253": "αοιετνηρςάέήίόύ",
    "windows-1255": "יוהלארתבמשנ",
    "windows-1256": "اليمونربتةع",
}


class Decoded(NamedTuple):
    text: str
    """With no byte-order mark, and `\\n` for every line end."""
    guessed: str | None = None
    """The encoding's name, if the bytes left it in doubt."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Only an encoding that is given can fail."""
    text, guessed = (data.decode(encoding), None) if encoding else _detect(data)
    return Decoded(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), guessed)


def _detect(data: bytes) -> tuple[str, str | None]:
    likely = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return data.decode(likely), None
    except UnicodeDecodeError:
        if likely != "utf-8":
            return data.decode(likely, errors="replace"), f"damaged {likely}"
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(errors="surrogateescape")
    sound = data.decode(errors="ignore")
    sound_accents = len(sound) - len(data.decode("ascii", errors="ignore"))
    if sound_accents >= len(text) - len(sound):
        # Lines pasted in from an older program; the rest is sound.
        return text.translate(_STRAY_AS_WESTERN), "utf-8 mixed with windows-1252"
    guessed = _legacy(data)
    return data.decode(guessed, errors="replace"), guessed


def _unmarked(data: bytes) -> str:
    """UTF-16 with no mark shows as a zero in every other byte."""
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 8 > min(len(data), 2000) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _legacy(data: bytes) -> str:
    """Words in the Latin script hold plain letters beside their accents; others hold few."""
    # Whole lines, since half a letter would rule out the right encoding.
    lines = (line for line in data.splitlines() if not line.isascii())
    sample = b"\n".join(islice(lines, 100))[:20_000]
    words = b"".join(w for w in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not w.isascii())
    runs = re.findall(rb"[\x80-\xff]{3,}", sample)
    common = partial(_common_letters, sample)
    if not runs or len(re.findall(rb"[A-Za-z]", words)) * 3 > len(words):
        return max(("windows-1252", "mac-roman", "windows-1250"), key=common)
    # charset-normalizer needs more than a few words to tell these apart.
    alphabet = max(("windows-1251", "windows-1253", "windows-1255", "windows-1256"), key=common)
    if common(alphabet) > 0.6 * len(words):
        return alphabet
    from charset_normalizer import from_bytes

    others = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
    match = from_bytes(sample, cp_isolation=others).best()
    return match.encoding if match and not match.encoding.startswith("cp125") else alphabet


def _common_letters(data: bytes, encoding: str) -> int:
    return sum(map(data.decode(encoding, errors="replace").count, _COMMON_LETTERS[encoding]))
