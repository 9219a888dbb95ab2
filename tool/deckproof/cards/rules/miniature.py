"""A character card as small as a stamp, for a rule's example."""

import math
from functools import lru_cache
from typing import NamedTuple

from deckproof.cards.canvas import Canvas, Drawn, outline
from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.design import CACHED_CARDS, Design, cut_bottom
from deckproof.cards.palette import WHITE
from deckproof.cards.redrawing import without_type_below
from deckproof.graphics.drawing import Colour, Group, Path, Shared
from deckproof.graphics.geometry import Box, fit_into, rect
from deckproof.graphics.text import LEGIBLE, TextStyle


class Miniature(NamedTuple):
    drawing: Shared
    card: Box
    """The part of it that looks like a card."""


@lru_cache(maxsize=CACHED_CARDS)
def miniature(
    design: Design, appearance: Appearance, front: Drawn | None, box: Box, ink: Colour
) -> Miniature:
    """The deck's own `front` made small, or else the portrait. The name stands under either."""
    canvas, radius = Canvas(design), 3.5 * design.unit
    style = TextStyle(
        design.type_size(6.5), LEGIBLE, True, ink if front else design.on_dark, leading=1
    )
    one_line = style.size * 1.32
    strip, window = cut_bottom(box, one_line)
    if canvas.measure(appearance.name, strip.inset(1, 0), style).overflows:
        taller = cut_bottom(box, one_line + LEGIBLE)
        if not canvas.measure(appearance.name, taller[0].inset(1, 0), style).overflows:
            strip, window = taller
    card = box
    if front:
        size = front.face.size
        shrink = fit_into(size.box, window)
        card = Box.around(*window.centre, size.width * shrink.a, size.height * shrink.a)
        strip, radius = strip._replace(y=card.bottom), card.width / 14
        face = without_type_below(math.ceil(LEGIBLE / shrink.a))(front.face.drawing)
        items = Path(rect(card), WHITE), Group((face,), shrink)
    else:
        ground = WHITE if design.plain else design.palette.ink
        picture = Group((portrait(design, appearance, window, window, "cover"),), clip=rect(window))
        items = Path(rect(strip), ground), picture
    canvas.add(Group(items, clip=rect(card, radius)))
    canvas.add(Path(rect(card, radius), stroke=outline(design, 0.5 if front else 0.8)))
    canvas.offer_start(appearance.name, strip.inset(1, 0), style)
    return Miniature(canvas.shared(), card)
