"""The small cards of a rule's example, and the ticks and crosses on them."""

from functools import lru_cache

from deckproof.cards.canvas import Canvas, outline
from deckproof.cards.drawing import Group, Path, Shared, Stroke
from deckproof.cards.figure import Figure
from deckproof.cards.geometry import Box, circle, line, rect, scale, translate
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.palette import CROSS, INK, TICK, WHITE, ink_on, mix
from deckproof.cards.portrait import portrait
from deckproof.cards.text import LEGIBLE, TextStyle

_STROKES = {
    True: line((-0.48, 0.02), (-0.14, 0.38), (0.48, -0.34)),
    False: line((-0.36, -0.36), (0.36, 0.36)) + line((-0.36, 0.36), (0.36, -0.36)),
}
_BADGES = {
    fits: Shared(
        (
            Path(circle(0, 0, 1), TICK if fits else CROSS, Stroke(WHITE, 0.16)),
            Path(strokes, stroke=Stroke(WHITE, 0.27, cap="round", join="round")),
        )
    )
    for fits, strokes in _STROKES.items()
}


def verdict(fits: bool, x: float, y: float, radius: float) -> Group:
    return Group((_BADGES[fits],), translate(x, y) @ scale(radius))


def note_height(kit: Kit) -> float:
    return kit.type_size(6.2) * 1.12


@lru_cache(maxsize=CACHED_CARDS)
def miniature(kit: Kit, figure: Figure, width: float, height: float) -> Shared:
    canvas, box, radius = Canvas(kit), Box(0, 0, width, height), 3.5 * kit.unit
    ground = mix(figure.tint, WHITE, 0.8) if kit.low_ink else figure.tint
    style = TextStyle(kit.type_size(6.5), LEGIBLE, True, ink_on(ground), leading=1)
    one_line = note_height(kit) * 1.25
    strip, window = cut_bottom(box, one_line)
    if canvas.measure(figure.name, strip.inset(1, 0), style).overflows:
        taller = cut_bottom(box, one_line + LEGIBLE)
        if not canvas.measure(figure.name, taller[0].inset(1, 0), style).overflows:
            strip, window = taller
    picture = portrait(kit, figure, window, 0)
    canvas.add(Group((Path(rect(strip), ground), picture), clip=rect(box, radius)))
    canvas.add(Path(rect(box, radius), stroke=outline(kit, 0.8)))
    canvas.offer(figure.name, strip.inset(1, 0), style)
    return canvas.shared()


def draw_notes(canvas: Canvas, notes: tuple[str, ...], box: Box) -> None:
    """What the rule reads of a card, a line each."""
    kit = canvas.kit
    style = TextStyle(kit.type_size(6.2), colour=INK, leading=1, most_lines=1)
    for note in notes:
        row, box = cut_top(box, note_height(kit))
        canvas.offer(note, row, style)
