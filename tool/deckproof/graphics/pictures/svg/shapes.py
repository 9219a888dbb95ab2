"""The outlines of SVG's shapes, and their measurements."""

import math
from collections.abc import Iterator
from itertools import islice, pairwise

from deckproof import limits
from deckproof.graphics.geometry import Box, Outline, Point, ellipse, line, polygon, rect, subpaths
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.path_data import segments
from deckproof.graphics.pictures.svg.tree import Element

SHAPES = frozenset(["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"])
_SAMPLES = 8


def measure(element: Element, name: str, viewport: Box, default: str = "0") -> float:
    """A length attribute. Its name tells which side of the viewport a percentage is of."""
    across, down = "x" in name or name == "width", "y" in name or name == "height"
    whole = viewport.width if across else viewport.height if down else values.diagonal(viewport)
    text = element.get(name, default)
    return values.length(default if text == "auto" else text, whole)


def box_of(element: Element, viewport: Box, default_size: str = "0") -> Box:
    corner = (measure(element, name, viewport) for name in ("x", "y"))
    size = (measure(element, name, viewport, default_size) for name in ("width", "height"))
    return Box(*corner, *size)


def outline_of(element: Element, viewport: Box) -> Outline:
    def at(*names: str) -> list[float]:
        return [measure(element, name, viewport) for name in names]

    def radii() -> list[float]:
        given = [name for name in ("rx", "ry") if element.get(name, "auto") != "auto"] or ["rx"]
        return at(given[0], given[-1])

    match element.tag:
        case "path":
            return tuple(islice(segments(element.get("d")), limits.SVG_STEPS + 1))
        case "rect":
            box = box_of(element, viewport)
            return rect(box, *radii()) if box.width > 0 and box.height > 0 else ()
        case "circle" | "ellipse":
            rx, ry = at("r", "r") if element.tag == "circle" else radii()
            x, y = at("cx", "cy")
            return ellipse(x, y, rx, ry) if rx > 0 and ry > 0 else ()
        case "line":
            x1, y1, x2, y2 = at("x1", "y1", "x2", "y2")
            return line((x1, y1), (x2, y2))
    given = values.numbers(element.get("points"))
    points = list(zip(given[::2], given[1::2], strict=False))
    return polygon(points) if points and element.tag == "polygon" else line(*points)


def enclosing(outline: Outline) -> Outline:
    """Less its parts that are straight lines. SVG fills none of those, and PDF a hairline."""
    parts = subpaths(outline)
    kept = [part for part in parts if not _is_straight(part)]
    return outline if len(kept) == len(parts) else tuple(step for part in kept for step in part)


def _is_straight(part: Outline) -> bool:
    (x, y), across, down = part[0][1], 0.0, 0.0
    for _, at in part:
        for index in range(0, len(at), 2):
            right, below = at[index] - x, at[index + 1] - y
            if not math.isclose(right * down, below * across):
                return False
            across, down = (across, down) if across or down else (right, below)
    return True


def bounds(outline: Outline) -> Box:
    xs, ys = zip(*_points_along(outline), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def rough_length(outline: Outline) -> float:
    return math.fsum(math.dist(*pair) for pair in pairwise(_points_along(outline)))


def _points_along(outline: Outline) -> Iterator[Point]:
    x = y = 0.0
    for verb, at in outline:
        if verb == "C":
            for step in range(1, _SAMPLES):
                t, u = step / _SAMPLES, 1 - step / _SAMPLES
                a, b, c, d = u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t
                yield (
                    a * x + b * at[0] + c * at[2] + d * at[4],
                    a * y + b * at[1] + c * at[3] + d * at[5],
                )
        if at:
            x, y = at[-2:]
            yield x, y
