"""A character card as small as a stamp, for a rule's example."""

from functools import lru_cache

from deckproof.cards.canvas import Canvas, outline
from deckproof.cards.characters.figure import Figure
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom
from deckproof.cards.palette import INK, WHITE
from deckproof.graphics.drawing import Group, Path, Shared
from deckproof.graphics.geometry import Box, rect
from deckproof.graphics.text import LEGIBLE, TextStyle


@lru_cache(maxsize=CACHED_CARDS)
def miniature(kit: Kit, figure: Figure, width: float, height: float) -> Shared:
    canvas, box, radius = Canvas(kit), Box(0, 0, width, height), 3.5 * kit.unit
    ground = WHITE if kit.low_ink else INK
    style = TextStyle(kit.type_size(6.5), LEGIBLE, True, kit.on_dark, leading=1)
    one_line = style.size * 1.32
    strip, window = cut_bottom(box, one_line)
    if canvas.measure(figure.name, strip.inset(1, 0), style).overflows:
        taller = cut_bottom(box, one_line + LEGIBLE)
        if not canvas.measure(figure.name, taller[0].inset(1, 0), style).overflows:
            strip, window = taller
    picture = portrait(kit, figure, window, 0)
    canvas.add(Group((Path(rect(strip), ground), picture), clip=rect(box, radius)))
    canvas.add(Path(rect(box, radius), stroke=outline(kit, 0.8)))
    canvas.offer_start(figure.name, strip.inset(1, 0), style)
    return canvas.shared()
