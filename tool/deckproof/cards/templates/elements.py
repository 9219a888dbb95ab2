"""A template once it has been read: styles merged, lengths in points, and every name checked."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from deckproof.cards.canvas import Origin
from deckproof.cards.design import Design
from deckproof.content.schema_errors import KeyPath
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import TextStyle

CONTAINERS = ("group", "row", "column", "split", "ring", "first")
KINDS = ("text", "picture", "pattern", "part", *CONTAINERS, "shape")
"""`shape` is last, since it can also be the outline of any of the others."""

ACROSS, DOWN = 0, 1
"""Axes, as places in a pair."""


class Length(NamedTuple):
    points: float = 0
    share: float = 0
    """Of the same side of the box around it."""

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


Sides = tuple[Length, Length, Length, Length]
"""Left, top, right and bottom."""


class Extent(NamedTuple):
    """What is asked of an element's width, or of its height."""

    size: Length | Literal["auto"] | None = None
    least: Length | None = None
    most: Length | None = None

    def clamped(self, length: float, whole: float) -> float:
        if self.most:
            length = min(length, self.most.of(whole))
        return max(length, self.least.of(whole) if self.least else 0)


class Placement(NamedTuple):
    area: Box | None = None
    """A named box, such as the bleed."""
    box: Sides | None = None
    """Left, top, width and height."""
    inset: Sides | None = None
    extents: tuple[Extent, Extent] = (Extent(), Extent())
    aspect: float | None = None
    tallest: float | None = None
    grow: float | None = None
    at: tuple[float, float] = (0.5, 0.5)
    """The share of the spare room that lies before it, across and down."""
    shift: tuple[Length, Length] | None = None
    turn: float = 0

    @property
    def is_pinned(self) -> bool:
        """Whether it keeps its place even in a row or a column."""
        return bool(self.area or self.box)


class Plate(NamedTuple):
    """The shape behind an element and the line around it. Its colours may still name `tint`."""

    shape: str = "rect"
    fill: tuple[str, ...] = ()
    """Several make a gradient, from the top down."""
    stroke: str | None = None
    stroke_width: float = 1
    dash: str = "solid"
    radius: float = 0


class Piece(NamedTuple):
    """Of a text or a path: the words as typed, or else the name of a blank."""

    text: str
    origin: Origin | None = None
    """Of a blank."""
    marked: bool = False
    """Whether the blank's value may hold markup."""


def filled(pieces: Iterable[Piece], values: Mapping[str, Any]) -> str:
    """In one pass, so that no value is read as a template."""
    return "".join([values[piece.text] if piece.origin else piece.text for piece in pieces])


class Condition(NamedTuple):
    name: str
    wanted: bool = True


@dataclass(frozen=True, kw_only=True)
class Element:
    """Elements that differ only in where they were written are equal."""

    kind: str
    design: Design
    """With the element's font."""
    name: str = ""
    """Of a part or a pattern, or of the blank that gives a picture."""
    pieces: tuple[Piece, ...] = ()
    children: tuple["Element", ...] = ()
    conditions: tuple[Condition, ...] = ()
    placement: Placement = field(default_factory=Placement)
    padding: Sides | None = None
    plate: Plate | None = None
    style: TextStyle
    colour: str | None = None
    """Of the text or of a pattern's motif, where one was chosen."""
    tint: str = "tint"
    fit: str = ""
    layout: str = ""
    only: tuple[str, ...] = ()
    repeat: str = ""
    gap: Length = field(default_factory=Length)
    justify: float = 0
    clip: bool = False
    grey: bool = False
    optional: bool = False
    opacity: float = 1
    shows: frozenset[str] = frozenset()
    reads: tuple[str, ...] = ()
    """The names of all that it, or anything in it, takes from the card."""
    scale: float = 1
    path: KeyPath = field(default=(), compare=False)
    source_path: KeyPath = field(default=(), compare=False)
    """Leads to its text or its picture, which may stand in a style."""
    box_path: KeyPath | None = field(default=None, compare=False)

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()
