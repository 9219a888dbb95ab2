"""The flat shape that folds into a tuck box, and how many boxes a game needs on a given paper.

                     ( tongue )
     /dust\\        /dust\\ lid
     |side| front |side| back |tab)
     \\dust/ bottom\\dust/ under

Where that is too wide for the paper, it is cut after the front, which gets a tab of its own.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from deckproof.graphics.geometry import CLOSE, MM, Box, Outline, Size, line, polygon, rect

_PAPER = 0.4 * MM
_PLAY = 0.8 * MM
"""So that the cards slide out."""
_THINNEST = 8 * MM
_WIDEST_TAB = 20 * MM
_SLIT = 1 * MM


class Flap(NamedTuple):
    """One flat part of the net."""

    name: str
    box: Box
    outline: Outline
    fold: Outline
    """Where it is hinged to the part before it."""


class Piece(NamedTuple):
    """What is cut out in one go. Its top left corner is the origin."""

    size: Size
    flaps: list[Flap]


@dataclass(frozen=True)
class Net:
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, stack: float) -> "Net":
        room = 2 * _PAPER + _PLAY
        return cls(card.width + room, card.height + room, max(stack + room, _THINNEST))

    def pieces(self, reach: Size) -> list[Piece] | None:
        """One piece if the paper holds it, else two, else None."""
        for groups in ([("front", "back")], [("front",), ("back",)]):
            pieces = [self._piece(walls) for walls in groups]
            if all(_fits(piece.size, reach) for piece in pieces):
                return pieces
        return None

    def _piece(self, walls: tuple[str, ...]) -> Piece:
        depth, height = self.depth, self.height
        dust, tongue = min(0.6 * depth, 0.45 * self.width), 0.2 * self.width
        top = depth + tongue if "back" in walls else dust
        flaps: list[Flap] = []
        x = 0.0
        for name in walls:
            side, wall = Box(x, top, depth, height), Box(x + depth, top, self.width, height)
            flaps += [
                Flap("side", side, rect(side), _left_edge(side) if x else ()),
                Flap(
                    name, wall, _notched(wall) if name == "front" else rect(wall), _left_edge(wall)
                ),
                _tapered("dust", side, -dust),
                _tapered("dust", side, dust),
            ]
            if name == "front":
                flaps.append(_tapered("bottom", wall, depth, slant=0))
            else:
                lid = _tapered("lid", wall, -depth, slant=0)
                flaps += [lid, _tongue(lid.box, tongue), _tapered("under", wall, 0.8 * depth)]
            x = wall.right
        tab = Box(x, top, min(0.8 * depth, _WIDEST_TAB), height)
        slant = min(tab.width / 3, 4 * MM)
        corners = (
            (x, top),
            (tab.right, top + slant),
            (tab.right, tab.bottom - slant),
            (x, tab.bottom),
        )
        flaps.append(Flap("tab", tab, polygon(corners), _left_edge(tab)))
        return Piece(Size(tab.right, max(flap.box.bottom for flap in flaps)), flaps)


def shared_out(count: int, card: Size, thickness: float, reach: Size) -> list[int] | None:
    """The cards in each of the fewest boxes that the paper holds, or None if it holds none."""
    for boxes in range(1, count + 1):
        net = Net.around(card, math.ceil(count / boxes) * thickness)
        # A deeper box would not hold its cards upright.
        if net.depth <= max(card) and net.pieces(reach):
            return [(count + place) // boxes for place in reversed(range(boxes))]
    return None


def _fits(size: Size, reach: Size) -> bool:
    return all(side <= room for side, room in zip(sorted(size), sorted(reach), strict=True))


def _left_edge(box: Box) -> Outline:
    return line((box.x, box.y), (box.x, box.bottom))


def _tapered(name: str, wall: Box, length: float, slant: float = 0.15) -> Flap:
    """Below the wall, or above it if the length is negative. A slit parts it from the next."""
    hinge = wall.y if length < 0 else wall.bottom
    slit = _SLIT if slant else 0
    left, right = wall.x + slit, wall.right - slit
    inward, end = slant * min(abs(length), wall.width), hinge + length
    outline = polygon([(left, hinge), (left + inward, end), (right - inward, end), (right, hinge)])
    box = Box(wall.x, min(hinge, end), wall.width, abs(length))
    return Flap(name, box, outline, line((left, hinge), (right, hinge)))


def _tongue(lid: Box, length: float) -> Flap:
    left, right, top, hinge = lid.x + _PAPER, lid.right - _PAPER, lid.y - length, lid.y
    outline: Outline = (
        ("M", (left, hinge)),
        ("C", (left, top + length / 3, left + length / 3, top, left + length, top)),
        ("L", (right - length, top)),
        ("C", (right - length / 3, top, right, top + length / 3, right, hinge)),
        CLOSE,
    )
    return Flap(
        "tongue", Box(lid.x, top, lid.width, length), outline, line((left, hinge), (right, hinge))
    )


def _notched(wall: Box) -> Outline:
    """With a hollow for the thumb that opens the lid."""
    x, half = wall.centre[0], wall.width / 8
    hollow = (
        "C",
        (
            x - half * 0.7,
            wall.y + half * 0.8,
            x + half * 0.7,
            wall.y + half * 0.8,
            x + half,
            wall.y,
        ),
    )
    start, *rest = rect(wall)
    return start, ("L", (x - half, wall.y)), hollow, *rest
