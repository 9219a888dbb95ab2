"""Deals cards onto sheets of paper."""

from collections.abc import Iterator, Sequence

from deckproof.cards.sizes import Size
from deckproof.graphics.drawing import Card, Drawing, Face, Group
from deckproof.graphics.geometry import rotate, translate
from deckproof.outputs.printing.grid import Grid, best_grid
from deckproof.outputs.printing.marks import marks
from deckproof.outputs.printing.options import Printing


def impose(cards: Sequence[Card], printing: Printing, page: Size | None = None) -> Iterator[Face]:
    """The pages for cards of one size. In duplex every sheet has two, so that no pair slips.

    `page` is how two-sided sheets must lie, if not as these cards would have them.
    """
    if not cards:
        return
    grid = best_grid(cards[0].front.size, printing)
    guides = marks(grid)
    for start in range(0, len(cards), grid.capacity):
        fronts, backs = _sides(cards[start : start + grid.capacity], grid)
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
