"""Deals cards onto sheets of paper, with the marks to cut and fold them by."""

from collections.abc import Iterable, Iterator, Sequence

from deckproof.cards.canvas import Card
from deckproof.graphics.drawing import Drawing, Face, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import MM, Box, Outline, Size, line, rotate, translate
from deckproof.outputs.printing.grid import Grid, best_grid
from deckproof.outputs.printing.options import Printing


def impose(cards: Sequence[Card], printing: Printing, page: Size | None = None) -> Iterator[Face]:
    """The pages for cards of one size. In duplex every sheet has two, so that no pair slips.

    `page` is how two-sided sheets must lie, if not as these cards would have them.
    """
    if not cards:
        return
    grid = best_grid(cards[0].front.size, printing)
    guides = marks(grid)
    lines = [_cut_lines(grid)] if printing.cut_lines else []
    for start in range(0, len(cards), grid.capacity):
        fronts, backs = _sides(cards[start : start + grid.capacity], grid)
        fronts += lines
        if printing.duplex:
            front, back = (
                _lying(Face(grid.page, (*side, guides), bleed=0), page) for side in (fronts, backs)
            )
            yield front
            yield Face(back.size, (Group(back.items, translate(*printing.back_offset)),), bleed=0)
        else:
            yield Face(grid.page, (*fronts, *(backs if grid.folded else ()), guides), bleed=0)


def _lying(face: Face, page: Size | None) -> Face:
    if page is None or page == face.size:
        return face
    return Face(page, (Group(face.items, translate(page.width, 0) @ rotate(90)),), bleed=0)


def _sides(cards: Sequence[Card], grid: Grid) -> tuple[list[Drawing], list[Drawing]]:
    fronts: list[Drawing] = []
    backs: list[Drawing] = []
    for card, slot in zip(cards, grid.slots(), strict=False):
        fronts.append(card.front.placed(translate(slot.x, slot.y), grid.bleed))
        if card.back:
            backs.append(card.back.placed(grid.back_placement(slot), grid.bleed))
    return fronts, backs


_CUT = Stroke("#000000", 0.5)
_FOLD = Stroke("#000000", 0.75, dash=(2, 1.5))
_GAP = 1
_LENGTH = 5 * MM


def marks(grid: Grid) -> Shared:
    """The same for both sides and for a part-filled page, so that a stack is cut in one go."""
    slots = grid.slots()
    xs, ys = _cuts([*slots, *map(grid.behind, slots)])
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


def _cut_lines(grid: Grid) -> Shared:
    """Over the fronts alone. On the backs, what a cut leaves of them would mark the cards."""
    right, bottom = grid.page
    if grid.folded:
        right, bottom = (right / 2, bottom) if grid.sideways else (right, bottom / 2)
    xs, ys = _cuts(grid.slots())
    # A line on the fold itself would show from behind.
    upright = [line((x, 0), (x, bottom)) for x in sorted(xs) if x < right - _GAP]
    level = [line((0, y), (right, y)) for y in sorted(ys) if y < bottom - _GAP]
    return Shared((Path(sum(upright + level, ()), stroke=_CUT),))


def _cuts(slots: Sequence[Box]) -> tuple[set[float], set[float]]:
    xs = {round(x, 3) for slot in slots for x in (slot.x, slot.right)}
    ys = {round(y, 3) for slot in slots for y in (slot.y, slot.bottom)}
    return xs, ys


def _ticks(block: Box, xs: Iterable[float], ys: Iterable[float]) -> Outline:
    near, far = block.inset(-_GAP), block.inset(-_GAP - _LENGTH)
    ticks: Outline = ()
    for x in sorted(xs):
        ticks += line((x, near.y), (x, far.y)) + line((x, near.bottom), (x, far.bottom))
    for y in sorted(ys):
        ticks += line((near.x, y), (far.x, y)) + line((near.right, y), (far.right, y))
    return ticks
