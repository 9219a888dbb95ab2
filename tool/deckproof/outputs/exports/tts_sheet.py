"""Faces side by side in one image, with no gap and no bleed."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from deckproof.cards.sizes import Size
from deckproof.graphics.drawing import Face
from deckproof.graphics.geometry import INCH
from deckproof.graphics.pixels import rendered
from deckproof.graphics.resolution import PRINT_DPI

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_MOST_PIXELS = 4096
MOST_CARDS = _COLUMNS[-1] * _ROWS[-1]


class Grid(NamedTuple):
    columns: int
    rows: int

    def cell(self, size: Size) -> tuple[int, int]:
        longest = max(self.columns * size.width, self.rows * size.height)
        zoom = min(_MOST_PIXELS / longest, PRINT_DPI / INCH)
        # Whole pixels, so that no card shares a row of them with its neighbour.
        return math.floor(round(size.width * zoom, 6)), math.floor(round(size.height * zoom, 6))


def grid_for(count: int, size: Size) -> Grid:
    """The grid with the sharpest cards, and of those the smallest."""
    grids = (
        Grid(columns, rows) for columns in _COLUMNS for rows in _ROWS if columns * rows >= count
    )
    return max(grids, key=lambda grid: (grid.cell(size), -grid.columns * grid.rows, grid.columns))


def sheet(faces: Sequence[Face], grid: Grid, progress: Iterable[Face]) -> Image.Image:
    width, height = grid.cell(faces[0].size)
    whole = Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
    images = rendered(faces, 0, lambda _: (width, height))
    for slot, (_, image) in enumerate(zip(progress, images, strict=True)):
        row, column = divmod(slot, grid.columns)
        whole.paste(image, (column * width, row * height))
    return whole
