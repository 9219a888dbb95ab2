"""Deals cards onto sheets of paper."""

from collections.abc import Iterator, Sequence

from deckproof.cards.drawing import Card, Drawing, Face, Group
from deckproof.cards.geometry import translate
from deckproof.outputs.sheets.grid import Grid, best_grid
from deckproof.outputs.sheets.marks import marks
from deckproof.outputs.sheets.printing import Printing


def impose(cards: Sequence[Card], printing: Printing) -> Iterator[Face]:
    """The pages for cards of one size. In duplex every sheet has two, so that no pair slips."""
    if not cards:
        return
    grid = best_grid(cards[0].front.size, printing)
    guides = marks(grid)
    for start in range(0, len(cards), grid.capacity):
        fronts, backs = _sides(cards[start : start + grid.capacity], grid)
        if printing.duplex:
            shifted = Group((*backs, guides), translate(*printing.back_offset))
            pages = [(*fronts, guides), (shifted,)]
        else:
            pages = [(*fronts, *(backs if grid.folded else ()), guides)]
        yield from (Face(grid.page, items, bleed=0) for items in pages)


def _sides(cards: Sequence[Card], grid: Grid) -> tuple[list[Drawing], list[Drawing]]:
    fronts: list[Drawing] = []
    backs: list[Drawing] = []
    for card, slot in zip(cards, grid.slots(), strict=False):
        fronts.append(card.front.placed(translate(slot.x, slot.y), grid.bleed))
        if card.back:
            backs.append(card.back.placed(grid.back_placement(slot), grid.bleed))
    return fronts, backs
