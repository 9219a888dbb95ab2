"""Where the cards lie on a page, and where their backs must lie to end up behind them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from deckproof.failure import Failure
from deckproof.graphics.geometry import MM, Box, Matrix, Size, rotate, translate
from deckproof.outputs.printing.options import MARGIN, Printing

# Three poker cards fill Letter's reach exactly, which rounding must not spoil.
_SLACK = 1e-6


@dataclass(frozen=True)
class Grid:
    """Paper turns over about a centre line, whether a printer flips it or a hand folds it."""

    page: Size
    card: Size
    bleed: float
    sideways: bool
    """Whether that line runs down the page, and not across it."""
    folded: bool
    """Whether fronts take only the half before that line, and backs the other half."""
    gap: float
    margin: float

    @property
    def pitch(self) -> Size:
        return Size(*(side + 2 * self.bleed + self.gap for side in self.card))

    @property
    def _halves(self) -> tuple[int, int]:
        return (1, 1) if not self.folded else (2, 1) if self.sideways else (1, 2)

    @property
    def shape(self) -> tuple[int, int]:
        """The columns and rows of fronts."""
        columns, rows = (
            max(int((side - 2 * self.margin + self.gap) / halves / pitch + _SLACK), 0)
            for side, halves, pitch in zip(self.page, self._halves, self.pitch, strict=True)
        )
        return columns, rows

    @property
    def capacity(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def block(self) -> Box:
        """All that a full page covers, bleed included."""
        (columns, rows), (across, down) = self.shape, self._halves
        width, height = across * columns * self.pitch.width, down * rows * self.pitch.height
        return Box.around(*self.page.box.centre, width - self.gap, height - self.gap)

    def slots(self) -> list[Box]:
        """The fronts' trims, in reading order."""
        (columns, rows), (width, height) = self.shape, self.pitch
        left, top = self.block.x + self.bleed, self.block.y + self.bleed
        return [
            Box(left + column * width, top + row * height, *self.card)
            for row, column in product(range(rows), range(columns))
        ]

    def behind(self, slot: Box) -> Box:
        if self.sideways:
            return slot._replace(x=self.page.width - slot.right)
        return slot._replace(y=self.page.height - slot.bottom)

    def back_placement(self, slot: Box) -> Matrix:
        """A card is turned over sideways, so paper that turns head over heels inverts its back."""
        back = self.behind(slot)
        upright = translate(back.x, back.y)
        return upright if self.sideways else rotate(180, *back.centre) @ upright


def best_grid(card: Size, printing: Printing) -> Grid:
    """The grid that holds most. Of equals, the first: portrait, with cards nearest the fold."""
    best = max(_grids(card, printing), key=lambda grid: (grid.capacity, -_depth(grid)))
    if not best.capacity:
        ways = {
            "leave out `--bleed`": printing.bleed,
            "choose another `--layout`": printing.layout == "fold",
            "lower `--gap`": printing.gap and printing.layout == "fold",
            "lower `--margin`": printing.margin > MARGIN,
            "choose a larger `--paper` or a smaller `--size`": True,
        }
        raise Failure(
            f"a card of {card.width / MM:.0f}x{card.height / MM:.0f}mm does not fit"
            f" on {printing.paper_name} paper with `--layout {printing.layout}`",
            ", or ".join(way for way, helps in ways.items() if helps),
        )
    return best


def _depth(grid: Grid) -> int:
    """How many cards lie between the fold and the edge. A crooked fold harms the far ones most."""
    return grid.shape[0 if grid.sideways else 1] if grid.folded else 0


def _grids(card: Size, printing: Printing) -> Iterator[Grid]:
    portrait, spacing = printing.page, (printing.gap, printing.margin)
    for page in (portrait, Size(portrait.height, portrait.width)):
        if printing.layout == "fold":
            for sideways in (True, False):
                yield Grid(page, card, printing.bleed, sideways, True, *spacing)
        else:
            sideways = (page == portrait) == (printing.flip == "long")
            yield Grid(page, card, printing.bleed, sideways, False, *spacing)
