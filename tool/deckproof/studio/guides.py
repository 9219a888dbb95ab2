"""The lines that a page can lay over a card: its bleed, trim, safe zone and boxes, in points."""

from deckproof.cards.canvas import Card
from deckproof.cards.sizes import SAFE_MARGIN
from deckproof.graphics.drawing import BLEED


def guides(card: Card) -> dict[str, object]:
    trim = card.front.size.box
    sides = getattr(card, "front_elements", ()), getattr(card, "back_elements", ())
    return {
        "bleed": trim.inset(-BLEED),
        "trim": trim,
        "safe": trim.inset(SAFE_MARGIN),
        "sides": [[element._asdict() for element in side] for side in sides],
    }
