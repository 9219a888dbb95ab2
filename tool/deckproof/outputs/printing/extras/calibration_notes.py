"""The instructions on the two sides of the calibration sheet."""

from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Group
from deckproof.graphics.geometry import MM, Box, Point
from deckproof.outputs.printing.extras.pen import Pen

FLIPS = ("long", "short")


def calibration_notes(pen: Pen, flip: str, centre: Point) -> tuple[Group, Group]:
    """The front's and the back's, in the quarter of the page that the measuring marks leave."""
    box = Box(centre[0] - 90 * MM, centre[1] - 85 * MM, 82 * MM, 75 * MM)
    front, back = (
        pen.sections([([pen.say(key)], box)], 12, INK)
        for key in (f"calibration-{flip}", "calibration-back")
    )
    return front, back
