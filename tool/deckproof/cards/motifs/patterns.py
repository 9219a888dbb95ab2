"""Patterns that cover a box. They spill over its edges, so clip them where that matters."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random

from deckproof.cards.palette import INK
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, Outline, Point, Segment, circle, line, polygon, rect

Pattern = Callable[[Box, Colour], Path]

_STEP = 12


def _grid(box: Box, step: float, stagger: bool = False) -> Iterator[Point]:
    """Points that lie alike on either side of the box's centre."""
    x, y = box.centre
    across, down = math.ceil(box.width / 2 / step), math.ceil(box.height / 2 / step)
    for row in range(-down, down + 1):
        shift = step / 2 if stagger and row % 2 else 0
        for column in range(-across - bool(shift), across + 1):
            yield x + column * step + shift, y + row * step


def _joined(outlines: Iterator[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def dots(box: Box, colour: Colour) -> Path:
    # A line of no length with round ends is a dot, in a third of a circle's bytes.
    specks = (line((x, y), (x + 0.01, y)) for x, y in _grid(box, _STEP, stagger=True))
    return Path(_joined(specks), stroke=Stroke(colour, 6, cap="round"))


def stripes(box: Box, colour: Colour) -> Path:
    starts = range(int(box.x - box.height), int(box.right) + 2 * _STEP, _STEP + 2)
    slants = (line((x, box.bottom + 4), (x + box.height + 8, box.y - 4)) for x in starts)
    return Path(_joined(slants), stroke=Stroke(colour, 4.5))


def checks(box: Box, colour: Colour) -> Path:
    step = _STEP * 0.75
    ticks = range(-1, math.ceil(max(box.width, box.height) / step) + 1)
    rules = (
        line((box.x + i * step, box.y), (box.x + i * step, box.bottom))
        + line((box.x, box.y + i * step), (box.right, box.y + i * step))
        for i in ticks
    )
    return Path(_joined(rules), stroke=Stroke(colour, 2))


def zigzags(box: Box, colour: Colour) -> Path:
    half = _STEP / 2
    corners = range(-1, math.ceil(box.width / half) + 2)
    rows = (
        line(*((box.x + i * half, y + half * (i % 2)) for i in corners))
        for y in range(int(box.y) - _STEP, int(box.bottom) + _STEP, _STEP)
    )
    return Path(_joined(rows), stroke=Stroke(colour, 3.2))


def diamonds(box: Box, colour: Colour) -> Path:
    half = _STEP * 0.6
    shapes = (
        polygon([(x, y - half), (x + half, y), (x, y + half), (x - half, y)])
        for x, y in _grid(box, 2 * half)
    )
    return Path(_joined(shapes), fill=colour)


def rings(box: Box, colour: Colour) -> Path:
    shapes = (circle(x, y, 5) for x, y in _grid(box, _STEP * 1.4, stagger=True))
    return Path(_joined(shapes), stroke=Stroke(colour, 2.2))


@lru_cache(maxsize=64)
def rays(box: Box, colour: Colour, count: int = 18) -> Path:
    x, y = box.centre
    reach, half = math.hypot(box.width, box.height), math.pi / count / 2
    angles = (2 * math.pi * index / count for index in range(count))
    wedges = (
        polygon([(x, y), *((x + reach * math.sin(a), y - reach * math.cos(a)) for a in edges)])
        for edges in ((angle - half, angle + half) for angle in angles)
    )
    return Path(_joined(wedges), fill=colour)


def maze(box: Box, colour: Colour, step: float, width: float) -> Path:
    """Winding strokes like those of letters, which hide print that shows through the paper."""
    chance, half = Random(0), step / 2
    arcs: list[Segment] = []
    for x, y in _grid(box, step):
        turn = half if chance.random() < 0.5 else -half
        for dx, dy in ((turn, half), (-turn, -half)):
            arcs += [("M", (x + dx, y)), ("C", (x + 0.45 * dx, y, x, y + 0.45 * dy, x, y + dy))]
    return Path(tuple(arcs), stroke=Stroke(colour, width, cap="round"))


PATTERNS: dict[str, Pattern] = {
    "dots": dots,
    "stripes": stripes,
    "checks": checks,
    "zigzags": zigzags,
    "diamonds": diamonds,
    "rings": rings,
    "rays": rays,
    "maze": lambda box, colour: maze(box, colour, 12, 2.6),
    "none": lambda box, colour: Path(()),
}
TINT_PATTERNS = tuple(PATTERNS)[:6]
"""Each tint has its own, which tells them apart where colour does not."""


@lru_cache(maxsize=32)
def masking(box: Box, colour: Colour, ink: Colour = INK) -> Shared:
    """Dark and busy in any style, so that print on the other side cannot be read through it."""
    dark = mix(colour, ink, 0.8)
    winding = maze(box, colour, step=11, width=5)
    groove = winding._replace(stroke=Stroke(dark, 1.3, cap="round"))
    return Shared((Path(rect(box), dark), Group((winding, groove), clip=rect(box))))
