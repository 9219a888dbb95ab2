"""Crop and fold marks. They stand in the page's margins, so that none can touch a card."""

from collections.abc import Iterable

from deckproof.graphics.drawing import Path, Shared, Stroke
from deckproof.graphics.geometry import MM, Box, Outline, line
from deckproof.outputs.printing.grid import Grid

_CUT = Stroke("#000000", 0.5)
_FOLD = Stroke("#000000", 0.75, dash=(2, 1.5))
_GAP = 1
_LENGTH = 5 * MM


def marks(grid: Grid) -> Shared:
    """The same for both sides and for a part-filled page, so that a stack is cut in one go."""
    slots = grid.slots()
    slots += [grid.behind(slot) for slot in slots]
    xs = {round(x, 3) for slot in slots for x in (slot.x, slot.right)}
    ys = {round(y, 3) for slot in slots for y in (slot.y, slot.bottom)}
    if not grid.folded:
        return Shared((Path(_ticks(grid.block, xs, ys), stroke=_CUT),))
    x, y = (round(middle, 3) for middle in grid.page.box.centre)
    fold_xs, fold_ys = ({x}, set()) if grid.sideways else (set(), {y})
    return Shared(
        (
            Path(_ticks(grid.block, xs - fold_xs, ys - fold_ys), stroke=_CUT),
            Path(_ticks(grid.block, fold_xs, fold_ys), stroke=_FOLD),
        )
    )


def _ticks(block: Box, xs: Iterable[float], ys: Iterable[float]) -> Outline:
    near, far = block.inset(-_GAP), block.inset(-_GAP - _LENGTH)
    ticks: Outline = ()
    for x in sorted(xs):
        ticks += line((x, near.y), (x, far.y)) + line((x, near.bottom), (x, far.bottom))
    for y in sorted(ys):
        ticks += line((near.x, y), (far.x, y)) + line((near.right, y), (far.right, y))
    return ticks
