"""How typed text becomes a number or a flag, once something wants one."""

import re
import unicodedata

from deckproof import limits

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_PILE = re.compile(rb"[^\0]{%d}" % (limits.ACCENTS + 1))


def has_accent_pile(text: str) -> bool:
    """Putting a pile of accents in order takes time by the square of its height."""
    may_have = len(text) > limits.ACCENTS and not text.isascii()
    return may_have and bool(_PILE.search(bytes(map(unicodedata.combining, text))))


def as_flag(text: str) -> bool | None:
    return _FLAGS.get(text.lower())


def as_integer(text: str) -> int | None:
    """Python refuses to read or print a number of thousands of digits."""
    match = re.fullmatch(r"([-+]?[0-9]{1,100})(\.0)?", text)
    return int(match[1]) if match else None


def as_number(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[-+]?([0-9]++\.?[0-9]*|\.[0-9]+)", text) else None


def default_id(name: str) -> str:
    return "-".join(name.lower().split())
