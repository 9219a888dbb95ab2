"""The sizes that cards are cut to."""

import math
import re

from deckproof.failure import Failure
from deckproof.graphics.geometry import INCH, MM, Box, Size
from deckproof.wording import closest, quoted

SAFE_MARGIN = INCH / 8
"""Print shops may cut this far inside the trim, so text keeps clear of it."""

HIDDEN_BY_HOLDER = 15 * MM
"""Of the foot of a Word card that carries one word."""

SHORTEST_SIDE_MM = 40
WIDEST_MM = 130
TALLEST_MM = 180


SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
}
POKER = SIZES["poker"]

_NARROWEST = 170 / 180
_NUMBER = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_CUSTOM = re.compile(rf"{_NUMBER} *[x×] *{_NUMBER} *(mm|cm|in)")
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH}


class SizeError(Failure):
    """Ends a command that was given the size. In content, it becomes a finding."""


def scale_between(drawn_for: Size, size: Size) -> float:
    """How much larger a design comes out: by area, but less on a narrow card."""
    by_area = math.sqrt(math.prod(size) / math.prod(drawn_for))
    return min(by_area, min(size) / (min(drawn_for) * _NARROWEST))


def is_wide(size: Size) -> bool:
    """Whether a card's parts stand side by side."""
    return size.width > 1.15 * size.height


def safe_box(size: Size) -> Box:
    return size.box.inset(SAFE_MARGIN * max(scale_between(POKER, size), 1))


def parse_size(text: str) -> Size:
    """A named size, or a width and height such as `63x88mm` or `2.5x3.5in`."""
    typed = text.strip().lower()
    if typed in SIZES:
        return SIZES[typed]
    match = _CUSTOM.fullmatch(typed)
    if not match:
        near = closest(typed, SIZES)
        choices = f"use {', '.join(map(quoted, SIZES))}, or a size such as `63x88mm` or `2.5x3.5in`"
        raise SizeError(
            f"{quoted(text)} is not a card size", f"did you mean `{near}`?" if near else choices
        )
    size = Size(float(match[1]) * _UNITS[match[3]], float(match[2]) * _UNITS[match[3]])
    width, height = (round(side / MM, 3) for side in size)
    small, large = min(width, height) < SHORTEST_SIDE_MM, width > WIDEST_MM or height > TALLEST_MM
    if small or large:
        raise SizeError(
            f"a card of {quoted(text)} is too {'small to read' if small else 'large for a sheet'}",
            f"keep it between {SHORTEST_SIDE_MM}x{SHORTEST_SIDE_MM}mm"
            f" and {WIDEST_MM}x{TALLEST_MM}mm",
        )
    return size
