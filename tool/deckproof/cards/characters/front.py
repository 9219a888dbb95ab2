"""The front of a character card: corner marks, a portrait, the name and the traits in words."""

from functools import lru_cache

from deckproof.cards.canvas import RADIUS, Canvas, Drawn, Source, outline
from deckproof.cards.characters.figure import Figure
from deckproof.cards.characters.labels import CAPTION_SIZE, choose_labels, draw_labels
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.characters.signs import draw_rail
from deckproof.cards.kit import CACHED_CARDS, Kit, cut_bottom, cut_top
from deckproof.cards.motifs.grounds import patterned
from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Group, Path
from deckproof.graphics.geometry import Box, circle, rect
from deckproof.graphics.text import TextStyle

_MOST_PIPS = 10
_TALLEST_WINDOW = 1.5


@lru_cache(maxsize=CACHED_CARDS)
def character_front(kit: Kit, figure: Figure) -> Drawn:
    canvas, gap = Canvas(kit), 4 * kit.unit
    canvas.add(patterned(kit, figure.tint, figure.pattern, bold=True))
    rail_width = max(26 * kit.unit, 16) if figure.marks else 0
    if kit.wide:
        top, room = kit.cut_start(kit.safe, min(kit.safe.width * 0.58, kit.safe.height * 1.2), gap)
        _draw_plate(canvas, figure, room, room.height)
    else:
        spare = kit.safe.height - (kit.safe.width - rail_width) * _TALLEST_WINDOW
        room = cut_bottom(kit.safe, max(kit.safe.height * 0.72, spare))[0]
        top = cut_bottom(kit.safe, _draw_plate(canvas, figure, room, spare).height, gap)[1]
    rail, window = kit.cut_start(top, rail_width, gap if figure.marks else 0)
    draw_rail(canvas, figure, rail)
    pips = _pips(kit, figure, window)
    canvas.add(
        portrait(kit, figure, window, RADIUS * kit.unit, 18 * kit.unit if pips else 0), *pips
    )
    canvas.add(Path(rect(window, RADIUS * kit.unit), stroke=outline(kit)))
    return canvas.finish()


def _draw_plate(canvas: Canvas, figure: Figure, room: Box, least: float) -> Box:
    """The name and the labels, in as little of the room as they need. Returns what they took."""
    kit, unit = canvas.kit, canvas.kit.unit
    inside = room.inset(7 * unit, 0)
    name_height = _name_height(canvas, figure.name, inside)
    padded = name_height + (7 * unit if figure.marks else 0)
    labels, height = choose_labels(canvas, figure.marks, cut_top(inside, padded)[1], least - padded)
    # A short caption is given the room of a long one, so that a deck's portraits are of one size.
    usual = 2.5 * kit.type_size(CAPTION_SIZE) if figure.marks else 0
    plate = cut_bottom(room, min(max(padded + max(height, usual), least), room.height))[0]
    canvas.panel(plate)
    canvas.header(plate, name_height, INK)
    band, below = cut_top(plate.inset(7 * unit, 0), name_height)
    _draw_name(canvas, figure, band)
    draw_labels(canvas, labels, Box.around(*below.centre, below.width, height))
    return plate


def _name_style(kit: Kit) -> TextStyle:
    return TextStyle(kit.type_size(22), bold=True, colour=kit.on_dark, leading=1.05)


def _name_height(canvas: Canvas, name: str, room: Box) -> float:
    kit = canvas.kit
    usual = 29 * kit.unit
    fitted = canvas.measure(name, room._replace(height=usual).inset(0, kit.unit), _name_style(kit))
    cramped = fitted.overflows or fitted.size < kit.type_size(11)
    return usual * 1.6 if cramped else usual


def _draw_name(canvas: Canvas, figure: Figure, band: Box) -> None:
    kit = canvas.kit
    box, radius = band.inset(0, kit.unit), 10 * kit.unit
    canvas.write(figure.name, box, _name_style(kit), Source("card", "name"))
    beside = canvas.measure(figure.name, box, _name_style(kit)).bounds.x
    if figure.crest and beside > 2 * radius:
        for x in (band.x + 0.8 * radius, band.right - 0.8 * radius):
            icon = Box.around(x, band.centre[1], 1.55 * radius, 1.55 * radius)
            canvas.add(Path(circle(*icon.centre, radius), kit.paper))
            canvas.add(figure.crest.placed(icon, figure.tint))


def _pips(kit: Kit, figure: Figure, window: Box) -> list[Group]:
    """The first number that has an icon, counted out along the top of the portrait."""
    for sign in (sign for mark in figure.marks for sign in mark.signs):
        if sign.icon and sign.number and 0 < sign.number <= _MOST_PIPS:
            side = min(20 * kit.unit, window.width / (sign.number + 0.6))
            row = Box.around(window.centre[0], window.y + side * 0.66, side * sign.number, side)
            return [sign.icon.placed(pip, figure.tint) for pip in kit.columns(row, sign.number, 0)]
    return []
