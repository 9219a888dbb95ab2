"""The choices that depend on the printer, and not on the deck."""

from dataclasses import dataclass
from typing import Literal

from deckproof.graphics.geometry import INCH, MM, Point, Size

PAPERS = {"a4": Size(210 * MM, 297 * MM), "letter": Size(8.5 * INCH, 11 * INCH)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
UNREACHABLE = INCH / 4
"""The strip at each edge of the paper that a home printer may leave blank."""


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    layout: Literal["duplex", "fold", "fronts"] = "duplex"
    flip: Literal["long", "short"] = "long"
    bleed: float = 0
    back_offset: Point = (0, 0)
    """How far every back page moves right and down."""

    @property
    def page(self) -> Size:
        return PAPERS[self.paper]

    @property
    def duplex(self) -> bool:
        return self.layout == "duplex"
