"""How people write a flag, a whole number or a list in one cell."""

import re
import unicodedata
from decimal import Decimal

from deckproof import limits
from deckproof.engine.text import caseless

_YES = "yes y true x 1 ✓ ✔ ☑ ✅ oui vrai ja wahr sí si sì sim verdadero vero tak да ναι"
_NO = "no n false 0 - – — ☐ ✗ ✘ ❌ non faux nein nee falsch não falso nie нет όχι"
_FLAGS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(["", *_NO.split()], False)
# Three digits after a point or a comma may be thousands, so that is not read as a number.
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}([.,](?![0-9]{3}$)[0-9]{0,20})?(e[-+]?[0-9]{1,2})?")
_STRONG_MARK = "[;|；]"
_COMMA = r"(?<!\d),|,(?!\d{3}\b)|[，、]"


def loosely(text: str) -> str:
    """What two spellings of one value share: `Cat`, `cat.` and `ｃａｔ`."""
    plain = caseless(unicodedata.normalize("NFKC", text))
    return plain.replace("\ufe0f", "").replace("−", "-").removesuffix(".") or plain


def whole_number(text: str) -> int | None:
    if not _NUMBER.fullmatch(spelling := loosely(text)):
        return None
    number = Decimal(spelling.replace(",", "."))
    return int(number) if abs(number) <= limits.NUMBER and number == int(number) else None


def flag(text: str) -> bool | None:
    number = whole_number(text)
    return _FLAGS.get(loosely(text) if number is None else str(number))


def items(text: str) -> list[str]:
    """A comma separates only on a line with no stronger mark, and never inside `1,000`."""
    parts = [
        part
        for line in text.splitlines()
        for part in re.split(_STRONG_MARK if re.search(_STRONG_MARK, line) else _COMMA, line)
    ]
    return [" ".join(part.split()) for part in parts if part.strip()]
