"""Where a box goes: inside the room that it is given, or beside others in a row or a column."""

import math
from collections.abc import Callable, Sequence

from deckproof.cards.templates.elements import ACROSS, DOWN, Length, Placement, Sides
from deckproof.graphics.geometry import Box

Measure = Callable[[int, Box], float]
"""The length along an axis that an element's content wants, of the room that it has."""


def size_of(box: Box, axis: int) -> float:
    return box.height if axis == DOWN else box.width


def sized(box: Box, axis: int, length: float, before: float = 0) -> Box:
    """A strip of the box, which starts `before` points into it."""
    if axis == DOWN:
        return Box(box.x, box.y + before, box.width, length)
    return Box(box.x + before, box.y, length, box.height)


def inside(box: Box, sides: Sides | None, whole: Box | None = None) -> Box:
    if not sides:
        return box
    _, _, width, height = whole or box
    left, top = sides[0].of(width), sides[1].of(height)
    across, down = left + sides[2].of(width), top + sides[3].of(height)
    return Box(box.x + left, box.y + top, box.width - across, box.height - down)


def margins(sides: Sides | None, axis: int, whole: Box) -> float:
    side = size_of(whole, axis)
    return sides[axis].of(side) + sides[axis + 2].of(side) if sides else 0


def place(asked: Placement, room: Box, whole: Box, flow: int | None, measure: Measure) -> Box:
    """`whole` is the box around it. Along `flow`, a row or a column has set its length already."""
    if asked.area:
        room = whole = asked.area
    elif asked.box:
        left, top, width, height = asked.box
        x, y = whole.x + left.of(whole.width), whole.y + top.of(whole.height)
        room = Box(x, y, width.of(whole.width), height.of(whole.height))
    room = inside(room, asked.inset, whole)
    sizes = [max(room.width, 0), max(room.height, 0)]
    for axis in (ACROSS, DOWN):
        extent, side = asked.extents[axis], size_of(whole, axis)
        if axis == flow or not any(extent):
            continue
        if extent.size == "auto":
            left_over = Box(0, 0, *sizes)
            left_over = sized(left_over, axis, extent.clamped(sizes[axis], side))
            sizes[axis] = min(measure(axis, left_over), sizes[axis])
        elif extent.size:
            sizes[axis] = extent.size.of(side)
        sizes[axis] = extent.clamped(sizes[axis], side)
    width_, height_ = sizes
    if asked.aspect:
        width_, height_ = min(width_, height_ * asked.aspect), min(height_, width_ / asked.aspect)
    if asked.tallest:
        height_ = min(height_, width_ * asked.tallest)
    x = room.x + (room.width - width_) * asked.at[ACROSS]
    y = room.y + (room.height - height_) * asked.at[DOWN]
    if asked.shift:
        x, y = x + asked.shift[ACROSS].of(whole.width), y + asked.shift[DOWN].of(whole.height)
    return Box(x, y, width_, height_)


def wanted(asked: Placement, axis: int, room: Box, whole: Box, measure: Measure) -> float:
    """The length that an element takes if it is not stretched, with its margins."""
    extent, side, room = asked.extents[axis], size_of(whole, axis), inside(room, asked.inset, whole)
    other = asked.extents[1 - axis].size
    if isinstance(other, Length):
        room = sized(room, 1 - axis, other.of(size_of(whole, 1 - axis)))
    if isinstance(extent.size, Length):
        length = extent.size.of(side)
    elif asked.aspect:
        length = room.width / asked.aspect if axis == DOWN else room.height * asked.aspect
    else:
        length = measure(axis, sized(room, axis, extent.clamped(size_of(room, axis), side)))
    return extent.clamped(length, side) + margins(asked.inset, axis, whole)


def share_out(
    asks: Sequence[Placement], measures: Sequence[Measure], axis: int, box: Box, gap: float
) -> list[float]:
    """Stated lengths come first, then what content wants, and the others share the rest.

    If there is too little room, all shrink alike.
    """
    total = max(size_of(box, axis) - gap * (len(asks) - 1), 0)
    lengths = [0.0] * len(asks)
    measured, stretching = [], []
    for index, asked in enumerate(asks):
        size = asked.extents[axis].size
        if size == "auto":
            measured.append(index)
        elif size or (asked.aspect and not asked.grow):
            lengths[index] = wanted(asked, axis, box, box, measures[index])
        else:
            stretching.append(index)
            lengths[index] = _limited(asked, axis, box, 0)
    for index in measured:
        room = sized(box, axis, total - math.fsum(lengths))
        lengths[index] = wanted(asks[index], axis, room, box, measures[index])
    for index in stretching:
        lengths[index] = 0
    while stretching:
        weights = {index: asks[index].grow or 1 for index in stretching}
        unit = max(total - math.fsum(lengths), 0) / math.fsum(weights.values())
        fair = {index: unit * weight for index, weight in weights.items()}
        given = {index: _limited(asks[index], axis, box, fair[index]) for index in fair}
        settled = [index for index in fair if abs(given[index] - fair[index]) > 1e-6] or stretching
        for index in settled:
            lengths[index] = given[index]
        stretching = [index for index in stretching if index not in settled]
    spare = total - math.fsum(lengths)
    if spare < 0:
        return [length * total / (total - spare) for length in lengths]
    growing = {index: grow for index in measured if (grow := asks[index].grow)}
    for index, grow in growing.items():
        lengths[index] += spare * grow / math.fsum(growing.values())
    return lengths


def _limited(asked: Placement, axis: int, box: Box, length: float) -> float:
    margin = margins(asked.inset, axis, box)
    if asked.tallest and axis == DOWN:
        length = min(length, box.width * asked.tallest + margin)
    return asked.extents[axis].clamped(length - margin, size_of(box, axis)) + margin


def strips(
    lengths: Sequence[float], axis: int, box: Box, gap: float, justify: float, mirrored: bool
) -> list[Box]:
    side = size_of(box, axis)
    before = (side - math.fsum(lengths) - gap * (len(lengths) - 1)) * justify
    boxes = []
    for length in lengths:
        boxes.append(sized(box, axis, length, side - before - length if mirrored else before))
        before += length + gap
    return boxes


def round_a_ring(box: Box, count: int) -> list[Box]:
    """The whole box, moved so that its middle lies on the ring, clockwise from the top."""
    angles = (2 * math.pi * place / count for place in range(count))
    return [
        box._replace(x=box.x + box.width / 2 * math.sin(a), y=box.y - box.height / 2 * math.cos(a))
        for a in angles
    ]
