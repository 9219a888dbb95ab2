"""The speech bubble that stands for To Me!"""

from functools import lru_cache

from deckproof.cards.canvas import Canvas, outline
from deckproof.cards.palette import INK
from deckproof.graphics.drawing import Colour, Group, Path
from deckproof.graphics.geometry import Box, Outline, rect, translate


def draw_bubble(canvas: Canvas, box: Box, fill: Colour, edge: Colour = INK) -> None:
    """Its tail hangs below the box."""
    design, shape = canvas.design, _bubble(box, canvas.design.unit)
    if not design.low_ink:
        canvas.add(Group((Path(shape, INK),), translate(1.5 * design.unit, 4 * design.unit)))
    canvas.add(Path(shape, fill, outline(design, 1.8)._replace(colour=edge)))


@lru_cache(maxsize=32)
def _bubble(box: Box, unit: float) -> Outline:
    tail = min(box.height * 0.2, 18 * unit)
    rounded = rect(box, min(20 * unit, box.height * 0.3))
    x, y = box.x + box.width * 0.3, box.bottom
    hook = (
        ("L", (x + tail * 1.3, y)),
        ("C", (x + tail, y + tail * 0.6, x + tail * 0.3, y + tail, x - tail * 0.4, y + tail)),
        ("C", (x, y + tail * 0.7, x + tail * 0.1, y + tail * 0.3, x + tail * 0.1, y)),
    )
    # The fifth segment of a rounded box ends where its bottom edge begins.
    return rounded[:5] + hook + rounded[5:]
