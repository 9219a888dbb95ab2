"""How people write a flag, a whole number, a list or a picture in one cell."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache, lru_cache

from deckproof import limits
from deckproof.engine.text import caseless
from deckproof.sources.languages import languages

_YES = "y true x 1 ✓ ✔ ☑ ✅ vrai wahr si verdadero vero verdadeiro waar prawda истина 是"
_NO = "n false 0 - – — ☐ ✗ ✘ ❌ faux falsch falso onwaar fałsz ложь hayır 否"
# Three digits after a point or a comma may be thousands, so that is not read as a number.
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}([.,](?![0-9]{3}$)[0-9]{0,20})?(e[-+]?[0-9]{1,2})?")
_STRONG_MARK = "[;|；]"
_COMMA = r"(?<!\d),|,(?!\d{3}\b)|[，、،]"
_BRACKETED_ITEM = re.compile(r""" *+'(?:[^'\\]|\\.)*+'| *+"(?:[^"\\]|\\.)*+"|[^,]+""")


@lru_cache(maxsize=4096)
def loosely(text: str) -> str:
    """What two spellings of one value share: `Cat`, `cat.` and `ｃａｔ`."""
    plain = caseless(unicodedata.normalize("NFKC", text))
    return plain.replace("\ufe0f", "").replace("−", "-").removesuffix(".") or plain


@lru_cache(maxsize=4096)
def whole_number(text: str) -> int | None:
    if not _NUMBER.fullmatch(spelling := loosely(text)):
        return None
    number = Decimal(spelling.replace(",", "."))
    return int(number) if abs(number) <= limits.NUMBER and number == int(number) else None


def flag(text: str) -> bool | None:
    if not text:
        return False
    number = whole_number(text)
    return _flags().get(loosely(text) if number is None else str(number))


def is_bracketed_list(text: str) -> bool:
    """As a program writes one: `['Swim', 'Dig']`."""
    return len(text) > 1 and text[0] + text[-1] in ("[]", "{}")


def items(text: str) -> list[str]:
    """A comma separates only on a line with no stronger mark, and never inside `1,000`."""
    if is_bracketed_list(text):
        parts = [_unquoted(part.strip()) for part in _BRACKETED_ITEM.findall(text[1:-1])]
    else:
        parts = [
            part
            for line in text.splitlines()
            for part in re.split(_STRONG_MARK if re.search(_STRONG_MARK, line) else _COMMA, line)
        ]
    return [" ".join(part.split()) for part in parts if part.strip()]


def _unquoted(item: str) -> str:
    if len(item) < 2 or item[0] + item[-1] not in ("''", '""'):
        return item
    text = re.sub(
        r"\\u((?!d[89a-f]|00[0-189])[0-9a-f]{4})", lambda m: chr(int(m[1], 16)), item[1:-1]
    )
    return re.sub(r"""\\(['"\\/])""", r"\1", text.replace("\\n", " "))


def is_address(text: str) -> bool:
    return bool(re.match(r"(?i)(https?://|ftp://|www\.|data:image/)", text))


def names_picture(text: str) -> bool:
    return bool(re.search(r"(?i).\.(png|jpe?g|svg|webp|gif|bmp|tiff?|avif|heic)([?#]\S*)?$", text))


def is_sentence(text: str) -> bool:
    words = len(text.split())
    return words > 4 or (words > 1 and text.rstrip("\"'”»")[-1:] in ".!?…") or "。" in text


def most(test: Callable[[str], object], texts: Sequence[str]) -> bool:
    return sum(bool(test(text)) for text in texts) * 2 > len(texts)


@cache
def _flags() -> Mapping[str, bool]:
    yes = [*_YES.split(), *(language.yes for language in languages().values())]
    no = [*_NO.split(), *(language.no for language in languages().values())]
    return {loosely(word): word in yes for word in (*yes, *no) if word}
