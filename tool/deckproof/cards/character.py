"""The front of a character card: corner marks, a portrait, the name and the traits in words."""

from functools import lru_cache

from deckproof.cards.canvas import RADIUS, Canvas, Drawn, Source, outline
from deckproof.cards.drawing import Colour, Path
from deckproof.cards.figure import Figure
from deckproof.cards.geometry import Box, rect
from deckproof.cards.grounds import patterned
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.labels import CAPTION_SIZE, choose_labels, draw_labels
from deckproof.cards.palette import INK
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
    canvas.add(portrait(kit, figure, window, RADIUS * unit))
    canvas.add(Path(rect(window, RADIUS * unit), stroke=outline(kit)))
    _draw_pips(canvas, figure, window)
    return canvas.finish()


def _draw_plate(canvas: Canvas, figure: Figure, room: Box) -> Box:
    """The name and the labels, in as little of the room as they need. Returns what they took."""
    kit, unit = canvas.kit, canvas.kit.unit
    inside = room.inset(7 * unit, 0)
    padding = 3 * unit
    name_height = _name_height(canvas, figure.name, inside)
    labels, height = choose_labels(
        canvas, figure.marks, cut_top(inside, name_height, 2 * padding)[1]
    )
    # A short caption is given the room of a long one, so that a deck's portraits are of one size.
    usual = 2.5 * kit.type_size(CAPTION_SIZE) if figure.marks else 0
    taken = min(name_height + max(height, usual) + 2 * padding, room.height)
    plate = room if kit.wide else cut_bottom(room, taken)[0]
    canvas.panel(plate)
    colour = canvas.header(plate, name_height, INK)
    name, below = cut_top(plate.inset(7 * unit, 0), name_height)
    canvas.write(figure.name, name.inset(0, unit), _name_style(kit, colour), Source("card", "name"))
    draw_labels(canvas, labels, Box.around(*below.centre, below.width, height))
    return plate


def _name_style(kit: Kit, colour: Colour = INK) -> TextStyle:
    return TextStyle(kit.type_size(22), bold=True, colour=colour, leading=1.05)


def _name_height(canvas: Canvas, name: str, room: Box) -> float:
    kit = canvas.kit
    usual = 29 * kit.unit
    fitted = canvas.measure(name, room._replace(height=usual - 2 * kit.unit), _name_style(kit))
    cramped = fitted.overflows or fitted.size < kit.type_size(11)
    return usual * 1.6 if cramped else usual


def _draw_pips(canvas: Canvas, figure: Figure, window: Box) -> None:
    """The first number that has an icon, counted out along the top of the portrait."""
    for sign in (sign for mark in figure.marks for sign in mark.signs):
        if sign.icon and sign.number and 0 < sign.number <= _MOST_PIPS:
            unit = canvas.kit.unit
            side = min(20 * unit, window.width / (sign.number + 0.6))
            row = Box.around(window.centre[0], window.y + side * 0.66, side * sign.number, side)
            for pip in canvas.kit.columns(row, sign.number, 0):
                canvas.add(sign.icon.placed(pip, figure.tint))
            return
