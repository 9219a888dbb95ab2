"""The front of a character card: corner marks, a portrait, the name and the traits in words."""

from functools import lru_cache

from deckproof.cards.canvas import RADIUS, Canvas, Drawn, Origin, Wording, outline
from deckproof.cards.characters.appearance import Appearance
from deckproof.cards.characters.corner_marks import draw_rail
from deckproof.cards.characters.labels import CAPTION_SIZE, choose_labels, draw_labels
from deckproof.cards.characters.portrait import portrait
from deckproof.cards.design import CACHED_CARDS, Design, cut_bottom, cut_top
from deckproof.cards.motifs.patterns import patterned
from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Group, Path
from deckproof.graphics.geometry import Box, circle, rect
from deckproof.graphics.text import TextStyle

_MOST_PIPS = 10
_TALLEST_WINDOW = 1.5


@lru_cache(maxsize=CACHED_CARDS)
def character_front(design: Design, appearance: Appearance) -> Drawn:
    canvas, gap = Canvas(design), 4 * design.unit
    canvas.add(patterned(design, appearance.tint, appearance.pattern, bold=True))
    rail_width = max(26 * design.unit, 16) if appearance.marks else 0
    if design.wide:
        top, room = design.cut_start(
            design.safe, min(design.safe.width * 0.58, design.safe.height * 1.2), gap
        )
        _draw_plate(canvas, appearance, room, room.height)
    else:
        spare = design.safe.height - (design.safe.width - rail_width) * _TALLEST_WINDOW
        room = cut_bottom(design.safe, max(design.safe.height * 0.72, spare))[0]
        top = cut_bottom(design.safe, _draw_plate(canvas, appearance, room, spare).height, gap)[1]
    rail, window = design.cut_start(top, rail_width, gap if appearance.marks else 0)
    draw_rail(canvas, appearance, rail)
    pips = _pips(design, appearance, window)
    canvas.add(
        portrait(design, appearance, window, RADIUS * design.unit, 18 * design.unit if pips else 0),
        *pips,
    )
    canvas.add(Path(rect(window, RADIUS * design.unit), stroke=outline(design)))
    return canvas.finish()


def _draw_plate(canvas: Canvas, appearance: Appearance, room: Box, least: float) -> Box:
    """The name and the labels, in as little of the room as they need. Returns what they took."""
    design, unit = canvas.design, canvas.design.unit
    inside = room.inset(7 * unit, 0)
    name_height = _name_height(canvas, appearance.name, inside)
    padded = name_height + (7 * unit if appearance.marks else 0)
    labels, height = choose_labels(
        canvas, appearance.marks, cut_top(inside, padded)[1], least - padded
    )
    # A short caption is given the room of a long one, so that a deck's portraits are of one size.
    usual = 2.5 * design.type_size(CAPTION_SIZE) if appearance.marks else 0
    plate = cut_bottom(room, min(max(padded + max(height, usual), least), room.height))[0]
    canvas.panel(plate)
    canvas.header(plate, name_height, INK)
    band, below = cut_top(plate.inset(7 * unit, 0), name_height)
    _draw_name(canvas, appearance, band)
    draw_labels(canvas, labels, Box.around(*below.centre, below.width, height))
    return plate


def _name_style(design: Design) -> TextStyle:
    return TextStyle(design.type_size(22), bold=True, colour=design.on_dark, leading=1.05)


def _name_height(canvas: Canvas, name: str, room: Box) -> float:
    design = canvas.design
    usual = 29 * design.unit
    fitted = canvas.measure(
        name, room._replace(height=usual).inset(0, design.unit), _name_style(design)
    )
    cramped = fitted.overflows or fitted.size < design.type_size(11)
    return usual * 1.6 if cramped else usual


def _draw_name(canvas: Canvas, appearance: Appearance, band: Box) -> None:
    design = canvas.design
    box, radius = band.inset(0, design.unit), 10 * design.unit
    canvas.write(Wording(appearance.name, Origin("card", "name")), box, _name_style(design))
    beside = canvas.measure(appearance.name, box, _name_style(design)).bounds.x
    if appearance.crest and beside > 2 * radius:
        for x in (band.x + 0.8 * radius, band.right - 0.8 * radius):
            icon = Box.around(x, band.centre[1], 1.55 * radius, 1.55 * radius)
            canvas.add(Path(circle(*icon.centre, radius), design.paper))
            canvas.add(appearance.crest.placed(icon, appearance.tint))


def _pips(design: Design, appearance: Appearance, window: Box) -> list[Group]:
    """The first number that has an icon, counted out along the top of the portrait."""
    for sign in (sign for mark in appearance.marks for sign in mark.signs):
        if sign.icon and sign.number and 0 < sign.number <= _MOST_PIPS:
            side = min(20 * design.unit, window.width / (sign.number + 0.6))
            row = Box.around(window.centre[0], window.y + side * 0.66, side * sign.number, side)
            return [
                sign.icon.placed(pip, appearance.tint)
                for pip in design.columns(row, sign.number, 0)
            ]
    return []
