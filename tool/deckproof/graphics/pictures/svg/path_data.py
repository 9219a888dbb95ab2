"""The `d` attribute of a path, as lines and cubic curves."""

import math
import re
from collections.abc import Iterator

from deckproof.graphics.geometry import CLOSE, Point, Segment, rotate, scale
from deckproof.graphics.pictures.svg.values import NUMBER, bounded, numbers, unreadable

_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_GAP = r"[\s,]*+"
# An arc's two flags need no space after them.
_ARC = re.compile(_GAP + _GAP.join([f"({NUMBER})"] * 3 + ["([01])"] * 2 + [f"({NUMBER})"] * 2))
_NEARLY_NOTHING = 1e-9


def segments(data: str) -> Iterator[Segment]:
    x = y = 0.0
    start, handle, last = (x, y), (x, y), ""
    for letter, given in _commands(data):
        verb = letter.upper()
        if verb == "Z":
            yield CLOSE
            (x, y), last = start, verb
            continue
        if last == "Z" and verb != "M":
            yield "M", start
        dx, dy = (x, y) if letter.islower() else (0, 0)
        if verb == "H":
            at = [given[0] + dx, y]
        elif verb == "V":
            at = [x, given[0] + dy]
        elif verb == "A":
            at = [given[5] + dx, given[6] + dy]
        else:
            at = [v + (dy if i % 2 else dx) for i, v in enumerate(given)] if dx or dy else given
        if verb in "ST":
            smooth = last in (("C", "S") if verb == "S" else ("Q", "T"))
            at = [2 * x - handle[0], 2 * y - handle[1], *at] if smooth else [x, y, *at]
        end = at[-2], at[-1]
        if verb == "M":
            start = end
            yield "M", end
        elif verb in "CS":
            handle = at[2], at[3]
            yield "C", tuple(at)
        elif verb in "QT":
            handle = at[0], at[1]
            yield "C", (*_towards((x, y), handle), *_towards(end, handle), *end)
        elif verb == "A":
            yield from _arc((x, y), end, given)
        else:
            yield "L", end
        (x, y), last = end, verb


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with one set of numbers, however many sets follow its letter."""
    before, *parts = _COMMAND.split(data)
    if before.strip() or (parts and parts[0] not in "Mm"):
        raise unreadable("path data", data)
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        given = _arc_numbers(text) if letter in "Aa" else numbers(text)
        count = _COUNTS.get(letter.upper())
        if count is None and not given:
            yield letter, given
            continue
        if count is None or not given or len(given) % count:
            raise unreadable("path data", letter + text)
        for offset in range(0, len(given), count):
            yield letter, given[offset : offset + count]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _arc_numbers(text: str) -> list[float]:
    found: list[float] = []
    offset = 0
    while match := _ARC.match(text, offset):
        found += map(float, match.groups())
        offset = match.end()
    return [] if text[offset:].strip(" ,\t\r\n") else bounded(found)


def _towards(end: Point, handle: Point) -> Point:
    """A quadratic curve's handle, as the handle of a cubic one."""
    return (end[0] + 2 * handle[0]) / 3, (end[1] + 2 * handle[1]) / 3


def _arc(start: Point, end: Point, given: list[float]) -> Iterator[Segment]:
    """Worked out where the ellipse is a unit circle, and drawn a quarter turn at a time."""
    rx, ry, degrees, large, clockwise = abs(given[0]), abs(given[1]), *given[2:5]
    if min(rx, ry, math.dist(start, end)) < _NEARLY_NOTHING:
        yield "L", end
        return
    to_circle = scale(1 / rx, 1 / ry) @ rotate(-degrees)
    half_x, half_y = to_circle.apply((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half_chord = math.hypot(half_x, half_y)
    growth = max(half_chord, 1)
    from_circle = rotate(degrees) @ scale(rx * growth, ry * growth)
    sweep = 2 * math.asin(half_chord / growth)
    sweep = (2 * math.pi - sweep if large else sweep) * (1 if clockwise else -1)
    first = math.atan2(half_y, half_x) - math.copysign(math.pi / 2, sweep) - sweep / 2
    count = max(math.ceil(abs(sweep) / (math.pi / 2) - _NEARLY_NOTHING), 1)
    reach = 4 / 3 * math.tan(sweep / count / 4)

    def point(step: int, along: float) -> Point:
        cos, sin = math.cos(first + sweep * step / count), math.sin(first + sweep * step / count)
        x, y = from_circle.apply(
            cos - along * sin - math.cos(first), sin + along * cos - math.sin(first)
        )
        return start[0] + x, start[1] + y

    for step in range(count):
        yield "C", (*point(step, reach), *point(step + 1, -reach), *point(step + 1, 0))
