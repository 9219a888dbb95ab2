"""The tick and the cross, each on a disc of radius 1 around the origin."""

from deckproof.cards.palette import CROSS, TICK, WHITE
from deckproof.graphics.drawing import Colour, Path, Shared, Stroke
from deckproof.graphics.geometry import Point, circle, line


def _badge(colour: Colour, *strokes: tuple[Point, ...]) -> Shared:
    disc = Path(circle(0, 0, 1), colour, Stroke(WHITE, 0.16))
    pen = Stroke(WHITE, 0.27, cap="round", join="round")
    return Shared((disc, *(Path(line(*points), stroke=pen) for points in strokes)))


TICK_BADGE = _badge(TICK, ((-0.48, 0.02), (-0.14, 0.38), (0.48, -0.34)))
CROSS_BADGE = _badge(CROSS, ((-0.36, -0.36), (0.36, 0.36)), ((-0.36, 0.36), (0.36, -0.36)))
