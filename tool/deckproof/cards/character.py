"""The front of a character card: corner marks, a portrait, the name and the traits in words."""

from functools import lru_cache

from deckproof.cards.canvas import Canvas, Drawn, Source, outline
from deckproof.cards.drawing import Path
from deckproof.cards.figure import Figure
from deckproof.cards.geometry import Box, rect
from deckproof.cards.grounds import patterned
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.labels import choose_labels, draw_labels
from deckproof.cards.palette import INK, WHITE
from deckproof.cards.portrait import portrait
from deckproof.cards.signs import draw_rail
from deckproof.cards.text import TextStyle

_MOST_PIPS = 10


@lru_cache(maxsize=CACHED_CARDS)
def character_front(kit: Kit, figure: Figure) -> Drawn:
    canvas, unit = Canvas(kit), kit.unit
    canvas.add(patterned(kit, figure.tint, figure.pattern))
    if kit.wide:
        top, plate = kit.cut_start(kit.safe, kit.safe.width * 0.55, 4 * unit)
    else:
        plate = cut_bottom(kit.safe, kit.safe.height * 0.72)[0]
    plate = _draw_plate(canvas, figure, plate)
    if not kit.wide:
        top = cut_bottom(kit.safe, plate.height, 4 * unit)[1]
    rail, window = kit.cut_start(top, max(26 * unit, 16), 4 * unit)
    draw_rail(canvas, figure, rail)
    canvas.add(portrait(kit, figure, window, 9 * unit))
    canvas.add(Path(rect(window, 9 * unit), stroke=outline(kit)))
    _draw_pips(canvas, figure, window)
    return canvas.finish()


def _draw_plate(canvas: Canvas, figure: Figure, room: Box) -> Box:
    """The name and the labels, in as little of the room as they need. Returns what they took."""
    kit, unit = canvas.kit, canvas.kit.unit
    across, down = 7 * unit, 3.5 * unit
    inside = room.inset(across, down)
    name_height = _name_height(canvas, figure.name, inside)
    labels, height = choose_labels(canvas, figure.marks, cut_top(inside, name_height)[1])
    # A short caption is given the room of a long one, so that a deck's portraits are of one size.
    taken = min(name_height + max(height, 2.5 * kit.type_size(7.5)), inside.height)
    plate = room if kit.wide else cut_bottom(room, taken + 2 * down)[0]
    canvas.panel(plate)
    name, below = cut_top(Box.around(*plate.centre, inside.width, taken), name_height)
    canvas.write(figure.name, name, _name_style(kit), Source("card", "name"))
    draw_labels(canvas, labels, Box.around(*below.centre, below.width, height))
    return plate


def _name_style(kit: Kit) -> TextStyle:
    return TextStyle(kit.type_size(25), bold=True, colour=INK, leading=1.05)


def _name_height(canvas: Canvas, name: str, room: Box) -> float:
    usual = 28 * canvas.kit.unit
    fitted = canvas.measure(name, room._replace(height=usual), _name_style(canvas.kit))
    cramped = fitted.overflows or fitted.size < canvas.kit.type_size(11)
    return usual * 1.6 if cramped else usual


def _draw_pips(canvas: Canvas, figure: Figure, window: Box) -> None:
    """The first number that has an icon, counted out along the top of the portrait."""
    for sign in (sign for mark in figure.marks for sign in mark.signs):
        if sign.icon and sign.number and 0 < sign.number <= _MOST_PIPS:
            unit = canvas.kit.unit
            side = min(17 * unit, window.width / (sign.number + 1.4))
            row = Box.around(window.centre[0], window.y + side * 0.62, side * sign.number, side)
            ribbon = row.inset(-side * 0.25, -side * 0.12)
            canvas.panel(ribbon, side, WHITE if canvas.kit.low_ink else INK)
            for pip in canvas.kit.columns(row, sign.number, 0):
                canvas.add(sign.icon.placed(pip, figure.tint))
            return
