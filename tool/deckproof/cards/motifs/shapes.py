"""Shapes for templates, emblems for decks with no art, and the tick and the cross."""

import math
from functools import cache

from deckproof.cards.palette import CROSS, TICK, WHITE
from deckproof.graphics.drawing import Colour, Path, Shared, Stroke
from deckproof.graphics.geometry import (
    CLOSE,
    Box,
    Outline,
    Point,
    circle,
    fit_into,
    line,
    polygon,
    rect,
    star,
    transformed,
)

_FRAME = Box(-1, -1, 2, 2)


def _regular(sides: int, turn: float = 0) -> Outline:
    angles = (2 * math.pi * (index + turn) / sides for index in range(sides))
    return polygon((math.sin(angle), -math.cos(angle)) for angle in angles)


def _symmetric(top: Point, *curves: tuple[float, ...]) -> Outline:
    """A shape from the curves of its right half, which run from the top to the bottom."""
    right = [top, *(point for at in curves for point in zip(at[::2], at[1::2], strict=True))]
    around = [*right[1:], *((-x, y) for x, y in reversed(right[:-1]))]
    triples = (around[i : i + 3] for i in range(0, len(around), 3))
    return (("M", top), *(("C", (*a, *b, *c)) for a, b, c in triples), CLOSE)


def _flower(petals: int) -> Outline:
    def at(radius: float, place: float) -> Point:
        angle = 2 * math.pi * place / petals
        return radius * math.sin(angle), -radius * math.cos(angle)

    curves = (
        ("C", (*at(1.17, i - 0.42), *at(1.17, i + 0.42), *at(0.72, i + 0.5))) for i in range(petals)
    )
    return (("M", at(0.72, -0.5)), *curves, CLOSE)


_STEM = ((0.1, 0.7, 0.18, 0.88, 0.34, 1), (0.2, 1, 0.1, 1, 0, 1))

SHAPES: dict[str, Outline] = {
    "circle": circle(0, 0, 0.92),
    "shield": _symmetric(
        (0, -0.98), (0.3, -0.8, 0.6, -0.74, 0.84, -0.74), (0.9, 0.2, 0.6, 0.7, 0, 1)
    ),
    "square": rect(_FRAME.inset(0.2), 0.14),
    "flower": _flower(6),
    "hexagon": _regular(6),
    "sun": star(0, 0, 1, points=12, waist=0.76),
    "drop": _symmetric(
        (0, -1), (0.3, -0.6, 0.78, -0.2, 0.78, 0.24), (0.78, 0.66, 0.44, 0.98, 0, 0.98)
    ),
    "star": star(0, 0.08, 1.06, waist=0.58),
    "triangle": polygon([(0, -1), (1, 0.66), (-1, 0.66)]),
    "diamond": _symmetric(
        (0, -1), (0.24, -0.62, 0.5, -0.28, 0.84, 0), (0.5, 0.28, 0.24, 0.62, 0, 1)
    ),
    "heart": _symmetric(
        (0, -0.48), (0.2, -1.06, 0.98, -0.94, 0.98, -0.28), (0.98, 0.2, 0.4, 0.56, 0, 0.96)
    ),
    "spade": _symmetric(
        (0, -1), (0.36, -0.56, 0.92, -0.26, 0.92, 0.2), (0.92, 0.7, 0.3, 0.78, 0.09, 0.48), *_STEM
    ),
    "club": _symmetric(
        (0, -0.98),
        (0.42, -0.98, 0.58, -0.52, 0.36, -0.24),
        (0.7, -0.36, 0.98, -0.1, 0.98, 0.22),
        (0.98, 0.72, 0.32, 0.82, 0.09, 0.46),
        *_STEM,
    ),
}
"""The roomiest come first, since a choice's values take them in order."""


def shape_named(word: str) -> str | None:
    name = word.casefold().removesuffix("s")
    return name if name in SHAPES else None


def shape_in(name: str, box: Box) -> Outline:
    return transformed(SHAPES[name], fit_into(_FRAME, box))


def _badge(colour: Colour, *strokes: tuple[Point, ...]) -> Shared:
    disc = Path(circle(0, 0, 1), colour, Stroke(WHITE, 0.16))
    pen = Stroke(WHITE, 0.27, cap="round", join="round")
    return Shared((disc, *(Path(line(*points), stroke=pen) for points in strokes)))


@cache
def tick_badge(colour: Colour) -> Shared:
    return _badge(colour, ((-0.48, 0.02), (-0.14, 0.38), (0.48, -0.34)))


@cache
def cross_badge(colour: Colour) -> Shared:
    return _badge(colour, ((-0.36, -0.36), (0.36, 0.36)), ((-0.36, 0.36), (0.36, -0.36)))


TICK_BADGE, CROSS_BADGE = tick_badge(TICK), cross_badge(CROSS)


def bubble(box: Box, radius: float) -> Outline:
    """A speech bubble. Its tail hangs below the box."""
    tail = min(box.height * 0.2, radius * 0.9)
    rounded = rect(box, min(radius, box.height * 0.3))
    x, y = box.x + box.width * 0.3, box.bottom
    hook = (
        ("L", (x + tail * 1.3, y)),
        ("C", (x + tail, y + tail * 0.6, x + tail * 0.3, y + tail, x - tail * 0.4, y + tail)),
        ("C", (x, y + tail * 0.7, x + tail * 0.1, y + tail * 0.3, x + tail * 0.1, y)),
    )
    # The fifth segment of a rounded box ends where its bottom edge begins.
    return rounded[:5] + hook + rounded[5:]


def ribbon(box: Box) -> Outline:
    """Notched at the foot if it hangs, and at both ends if it lies."""
    (x, y), notch = box.centre, min(box.width, box.height) * 0.3
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if box.height > box.width:
        return polygon(
            [(left, top), (right, top), (right, bottom), (x, bottom - notch), (left, bottom)]
        )
    ends = [(right, top), (right - notch, y), (right, bottom), (left, bottom), (left + notch, y)]
    return polygon([(left, top), *ends])


def keyhole(box: Box) -> Outline:
    half = _symmetric(
        (0, -1),
        (0.58, -1, 0.76, -0.26, 0.27, 0.04),
        (0.27, 0.04, 0.47, 1, 0.47, 1),
        (0.3, 1, 0.1, 1, 0, 1),
    )
    return transformed(half, fit_into(_FRAME, box))
