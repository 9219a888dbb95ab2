"""A two-sided sheet from which to read a printer's drift, as the value for `--back-offset`."""

from collections.abc import Iterator

from deckproof.cards.canvas import Canvas
from deckproof.cards.design import Design
from deckproof.cards.palette import INK
from deckproof.failure import Failure
from deckproof.graphics.drawing import Drawing, Face, Group, Path, Stroke
from deckproof.graphics.geometry import MM, Box, Point, circle, line
from deckproof.graphics.text import Fonts, TextStyle
from deckproof.outputs.printing.extras.first_sheet import calibration_notes
from deckproof.outputs.printing.grid import best_grid
from deckproof.outputs.printing.options import Printing

_READINGS = [half / 2 for half in range(-10, 11)]
_RUNG = 3.6 * MM
_FIRST_RUNG = 14 * MM
_REACH = _FIRST_RUNG + len(_READINGS) * _RUNG + 2 * MM
_THIN = Stroke("#000000", 0.6)


def calibration(design: Design, printing: Printing) -> list[Face]:
    """It lies as the cards' pages do. It ignores any offset, so a reading is the whole answer."""
    grid = best_grid(design.size, printing)
    if min(grid.page) < 2 * _REACH:
        raise Failure(
            f"the calibration sheet does not fit on {printing.paper_name} paper",
            "measure the offset with `--paper a4` or `--paper letter`",
        )
    x, y = centre = grid.page.box.centre
    cross = line((x - _REACH, y), (x + _REACH, y)) + line((x, y - _REACH), (x, y + _REACH))
    spot = Box.around(x + 45 * MM, y + 45 * MM, 0, 0)
    front_notes, back_notes = calibration_notes(Canvas(design), printing.flip, centre)
    front = (
        front_notes,
        Path(cross, stroke=_THIN),
        Path(circle(*grid.behind(spot).centre, 3 * MM), "#000000"),
    )
    back = (
        back_notes,
        Path(circle(*spot.centre, 10 * MM), stroke=_THIN),
        *_ladders(centre),
    )
    return [Face(grid.page, items, bleed=0) for items in (front, back)]


def _ladders(centre: Point) -> Iterator[Drawing]:
    x, y = centre
    title = TextStyle(16, bold=True, colour=INK)
    yield _text("X", Box.around(x - 16 * MM, y + _FIRST_RUNG + 4 * MM, 20, 24), title)
    yield _text("Y", Box.around(x + _FIRST_RUNG + 4 * MM, y - 16 * MM, 20, 24), title)
    for step, reading in enumerate(_READINGS):
        along, off = _FIRST_RUNG + step * _RUNG, reading * MM
        upright = line((x + off, y + along), (x + off, y + along + _RUNG))
        level = line((x + along, y + off), (x + along + _RUNG, y + off))
        yield Path(upright + level, stroke=_THIN)
        middle, label = along + _RUNG / 2, f"{reading:g}"
        style = TextStyle(8 if reading % 1 == 0 else 6.5, bold=reading % 1 == 0, colour=INK)
        yield _text(label, Box.around(x + off + 4 * MM, y + middle, 20, 12), style)
        above = 3 * MM if step % 2 else -3 * MM
        yield _text(label, Box.around(x + middle, y + off + above, 20, 12), style)


def _text(text: str, box: Box, style: TextStyle) -> Group:
    return Fonts().fit(text, box, style).drawing
