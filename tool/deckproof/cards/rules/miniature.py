"""A character card as small as a stamp, for a rule's example."""

from functools import lru_cache

from deckproof.cards.canvas import Canvas, outline
from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.design import CACHED_CARDS, Design, cut_bottom
from deckproof.cards.palette import INK, WHITE
from deckproof.graphics.drawing import Group, Path, Shared
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.text import LEGIBLE, TextStyle


@lru_cache(maxsize=CACHED_CARDS)
def miniature(design: Design, appearance: Appearance, width: float, height: float) -> Shared:
    canvas, box, radius = Canvas(design), Box(0, 0, width, height), 3.5 * design.unit
    ground = WHITE if design.low_ink else INK
    style = TextStyle(design.type_size(6.5), LEGIBLE, True, design.on_dark, leading=1)
    one_line = style.size * 1.32
    strip, window = cut_bottom(box, one_line)
    if canvas.measure(appearance.name, strip.inset(1, 0), style).overflows:
        taller = cut_bottom(box, one_line + LEGIBLE)
        if not canvas.measure(appearance.name, taller[0].inset(1, 0), style).overflows:
            strip, window = taller
    picture = portrait(design, appearance, window, 0)
    canvas.add(Group((Path(rect(strip), ground), picture), clip=rect(box, radius)))
    canvas.add(Path(rect(box, radius), stroke=outline(design, 0.8)))
    canvas.offer_start(appearance.name, strip.inset(1, 0), style)
    return canvas.shared()
