"""The lines that a page can lay over a card: its bleed, trim, safe zone and boxes, in points."""

from deckproof.cards.canvas import Card, PlacedElement
from deckproof.cards.sizes import SAFE_MARGIN
from deckproof.graphics.drawing import BLEED


def guides(card: Card) -> dict[str, object]:
    trim = card.front.size.box
    sides = card.front_elements, card.back_elements
    return {
        "bleed": trim.inset(-BLEED),
        "trim": trim,
        "safe": trim.inset(SAFE_MARGIN),
        "sides": [list(map(_element, side)) for side in sides],
    }


def _element(placed: PlacedElement) -> dict[str, object]:
    return {key: getattr(placed, key) for key in ("box", "path", "box_path", "scale")}
