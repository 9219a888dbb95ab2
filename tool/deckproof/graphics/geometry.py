"""Boxes, transforms and outlines. Lengths are points, x runs right and y runs down."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

Point = tuple[float, float]
Segment = tuple[str, tuple[float, ...]]
"""`M` or `L` with a point, `C` with three, or `Z` with none."""
Outline = tuple[Segment, ...]
"""Outlines join with `+`, and serve as shapes and as clips."""

CLOSE: Segment = ("Z", ())
# How far along its tangent a quarter circle's Bézier handle lies.
_HANDLE = 0.5522847498


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller by a margin on every side. A negative margin grows it."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Matrix(NamedTuple):
    """An affine transform. `outer @ inner` applies `inner` first, as in SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.apply(inner.e, inner.f),
        )

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def inverse(self) -> "Matrix | None":
        a, b, c, d, e, f = self
        if not (area := a * d - b * c):
            return None
        return Matrix(*(each / area for each in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    @property
    def magnification(self) -> float:
        return max(math.hypot(self.a, self.b), math.hypot(self.c, self.d))


def translate(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scale(across: float, down: float | None = None) -> Matrix:
    return Matrix(a=across, d=across if down is None else down)


def rotate(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Clockwise about a point."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return translate(x, y) @ Matrix(cos, sin, -sin, cos) @ translate(-x, -y)


def fit_into(source: Box, target: Box, cover: bool = False) -> Matrix:
    """Centres `source` on `target`, as large as fits inside it or as small as covers it."""
    factor = (max if cover else min)(target.width / source.width, target.height / source.height)
    (from_x, from_y), (to_x, to_y) = source.centre, target.centre
    return Matrix(factor, 0, 0, factor, to_x - factor * from_x, to_y - factor * from_y)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(v for i in range(0, len(at), 2) for v in matrix.apply(at[i], at[i + 1])))
        for verb, at in outline
    )


def subpaths(outline: Outline) -> list[Outline]:
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    return [outline[start:end] for start, end in pairwise([*starts, len(outline)])]


def line(*points: Point) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*line(*points), CLOSE)


# Painters and digests know an outline by its identity, and most come up on many cards.
@lru_cache(maxsize=2048)
def rect(box: Box, radius: float = 0, radius_down: float | None = None) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    rx = min(radius, box.width / 2)
    ry = min(radius if radius_down is None else radius_down, box.height / 2)
    if radius_down is None:
        rx = ry = min(rx, ry)
    if rx <= 0 or ry <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        CLOSE,
    )


@lru_cache(maxsize=2048)
def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    hx, hy = rx * _HANDLE, ry * _HANDLE
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + hy, x + hx, y + ry, x, y + ry)),
        ("C", (x - hx, y + ry, x - rx, y + hy, x - rx, y)),
        ("C", (x - rx, y - hy, x - hx, y - ry, x, y - ry)),
        ("C", (x + hx, y - ry, x + rx, y - hy, x + rx, y)),
        CLOSE,
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> Outline:
    """A star with a point straight up. `waist` is the inner radius as a share of the outer."""
    corners = (
        (radius * (waist if index % 2 else 1), math.pi * index / points)
        for index in range(2 * points)
    )
    return polygon((x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in corners)


class Size(NamedTuple):
    """In points."""

    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)
