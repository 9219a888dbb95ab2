"""The choices that depend on the printer, and not on the deck."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from deckproof.failure import Failure
from deckproof.graphics.geometry import INCH, MM, Point, Size
from deckproof.wording import closest, quoted


class Paper(NamedTuple):
    name: str
    size: Size
    """Upright."""


PAPERS = {
    "a3": Paper("A3", Size(297 * MM, 420 * MM)),
    "a4": Paper("A4", Size(210 * MM, 297 * MM)),
    "a5": Paper("A5", Size(148 * MM, 210 * MM)),
    "letter": Paper("Letter", Size(8.5 * INCH, 11 * INCH)),
    "legal": Paper("Legal", Size(8.5 * INCH, 14 * INCH)),
    "tabloid": Paper("Tabloid", Size(11 * INCH, 17 * INCH)),
}
MARGIN = INCH / 4
"""The strip at each edge of the paper that a home printer may leave blank."""

Layout = Literal["duplex", "fold", "fronts"]
Flip = Literal["long", "short"]

_SIDES_MM = 40, 1500
_NUMBER = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH}


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0
    back_offset: Point = (0, 0)
    """How far every back page moves right and down."""
    gap: float = 0
    """Between neighbouring cards, or between their bleeds."""
    margin: float = MARGIN
    cut_lines: bool = False

    @cached_property
    def page(self) -> Size:
        return parse_paper(self.paper).size

    @property
    def paper_name(self) -> str:
        return parse_paper(self.paper).name

    @property
    def reach(self) -> Size:
        """The upright page less its margins."""
        return Size(self.page.width - 2 * self.margin, self.page.height - 2 * self.margin)

    @property
    def duplex(self) -> bool:
        return self.layout == "duplex"


def parse_paper(text: str) -> Paper:
    """A named paper, or two sides in either order, such as `320x450mm` or `12x18in`."""
    typed = text.strip().lower()
    if typed in PAPERS:
        return PAPERS[typed]
    match = re.fullmatch(rf"{_NUMBER} *[x×] *{_NUMBER} *(mm|cm|in)", typed)
    if not match:
        near = closest(typed, PAPERS)
        choices = f"use {', '.join(map(quoted, PAPERS))}, or a size such as `320x450mm`"
        hint = f"did you mean `{near}`? Otherwise {choices}" if near else choices
        raise Failure(f"{quoted(text)} is not a paper size", hint)
    short, long = sorted(map(float, match.group(1, 2)))
    size = Size(short * _UNITS[match[3]], long * _UNITS[match[3]])
    least, most = _SIDES_MM
    if round(size.width / MM, 3) < least or round(size.height / MM, 3) > most:
        raise Failure(
            f"paper of {quoted(text)} is too {'small' if size.width < least * MM else 'large'}",
            f"keep each side between {least} and {most:,} mm",
        )
    return Paper(f"{short:g} × {long:g} {match[3]}", size)


def millimetres(typed: str | float, option: str, least: float, most: float) -> float:
    """In points. `3`, `2.5` and `3mm` are all read."""
    match = re.fullmatch(r" *([-+]?[0-9]*\.?[0-9]+) *(?:mm)? *", str(typed))
    if not match or not least <= float(match[1]) <= most:
        raise Failure(
            f"`{option}` cannot be {quoted(str(typed))}",
            f"give a number of millimetres from {least:g} to {most:g}",
        )
    return float(match[1]) * MM
