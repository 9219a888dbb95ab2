"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable

from deckproof.engine.text import loose


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def percent(share: float) -> str:
    """Whole numbers, but with a decimal near 0 and 100, where rounding would mislead."""
    return f"{share:.1%}".replace(".0%", "%") if abs(share - 0.5) > 0.4 else f"{share:.0%}"


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    """`a, b and c`, cut short after `most` items."""
    names = list(items)
    if len(names) > most:
        return f"{', '.join(names[:most])} {last} {len(names) - most} more"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def quoted(text: object, most: int = 60) -> str:
    """A user's text in backticks, on one line and cut short."""
    line = " ".join(str(text).split())
    return f"`{line if len(line) <= most else line[: most - 1] + '…'}`"


def closest(typed: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {loose(name): name for name in known}
    wanted, likely = loose(typed)[:40], list(spellings)
    if len(likely) > 50:
        # difflib is slow, so in a long list it sees only the names that share the most pieces.
        step = len(wanted) // 8 + 1
        pieces = {wanted[start : start + step + 1] for start in range(0, len(wanted), step)}
        likely.sort(key=lambda name: -sum(map(name[:80].__contains__, pieces)))
        del likely[8:]
    matches = get_close_matches(wanted, likely, n=1, cutoff=0.6)
    matches = matches or [name for name in likely if wanted in re.split(r"[ _-]", name)]
    return spellings[matches[0]] if matches else None


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known spelling, or else the choices."""
    names = list(known)
    if match := closest(typed, names):
        return f"did you mean {quoted(match)}?"
    return f"choose from {listed(map(quoted, names), 'or')}" if names else ""
