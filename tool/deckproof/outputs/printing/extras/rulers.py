"""Rulers, by which to check that a page was printed at its true size."""

from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Drawing, Group, Path, Stroke
from deckproof.graphics.geometry import INCH, MM, Box, Outline, line
from deckproof.graphics.text import TextStyle
from deckproof.outputs.printing.extras.pen import Pen

_LABEL = TextStyle(7.5, colour=INK)


def rulers(pen: Pen) -> Group:
    """150 mm above a line from the origin, and 6 in below it."""
    ticks: Outline = line((0, 0), (6 * INCH, 0))
    labels: list[Drawing] = []
    for unit, key, steps, up, marks in (
        (MM, "print-mm", 150, -1, (10, 5)),
        (INCH / 8, "print-inches", 48, 1, (8, 4)),
    ):
        for step in range(steps + 1):
            length = 10 if step % marks[0] == 0 else 7 if step % marks[1] == 0 else 4
            ticks += line((step * unit, 0), (step * unit, up * length))
            if length == 10:
                number = str(step if unit == MM else step // 8)
                place = Box.around(step * unit, up * 16, 24, 10)
                labels.append(pen.kit.fonts.fit(number, place, _LABEL).drawing)
        labels.append(pen.write(pen.say(key), Box.around(6 * INCH + 22, up * 16, 30, 10), _LABEL))
    return Group((Path(ticks, stroke=Stroke(INK, 0.5)), *labels))
