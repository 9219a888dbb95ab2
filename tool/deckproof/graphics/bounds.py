"""Boxes that hold all that a drawing paints, and not much more."""

from collections.abc import Iterable

from deckproof.graphics.drawing import Drawing, Group, Image, Path, Shared, Text
from deckproof.graphics.geometry import Box, Matrix, Outline


def bounds(items: Iterable[Drawing]) -> Box:
    boxes = [box for item in items if (box := _bounds(item))]
    return _around([at for box in boxes for at in (box.x, box.y, box.right, box.bottom)])


def outline_bounds(outline: Outline) -> Box:
    """A curve stays among its control points."""
    return _around([number for _, at in outline for number in at])


def moved(box: Box, matrix: Matrix) -> Box:
    corners = (matrix.apply(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))
    return _around([number for corner in corners for number in corner])


def _bounds(item: Drawing) -> Box | None:
    match item:
        case Path(outline, _, stroke) if outline:
            reach = stroke.width * max(stroke.miter_limit, 2) / 2 if stroke else 0
            return outline_bounds(outline).inset(-reach)
        case Text():
            return Box(item.x, item.y - item.size, item.width, item.size).inset(-item.size)
        case Image():
            return item.box
        case Shared() if item.items:
            return bounds(item.items)
        case Group() if item.items:
            box = outline_bounds(item.clip) if item.clip else bounds(item.items)
            return moved(box, item.transform) if item.transform else box
    return None


def _around(numbers: list[float]) -> Box:
    """Of the points whose x and y these are, in turn."""
    xs, ys = numbers[::2] or [0], numbers[1::2] or [0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
