"""The immutable display list that the checks, the PDF, the images and the preview all read.

Lengths are points. The origin is the top left corner of a face's trim, and y runs down.
Later items cover earlier ones. They are named tuples, which are the quickest to make and to hash.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckproof.graphics.geometry import INCH, Box, Matrix, Outline, Point, Size, rect

if TYPE_CHECKING:
    from deckproof.graphics.pictures.raster import Raster
    from deckproof.graphics.text.font import Font

BLEED = INCH / 8

Colour = str
"""`#rrggbb` or `#rgb`."""


class Gradient(NamedTuple):
    """From `start` to `end`; with a `radius`, from `start` out to a circle around `end`."""

    stops: tuple[tuple[float, Colour], ...]
    """Rising offsets, the first 0 and the last 1."""
    start: Point
    end: Point
    radius: float | None = None
    transform: Matrix | None = None
    opacities: tuple[float, ...] = ()
    """One for each stop, if they are not all opaque."""


class Stroke(NamedTuple):
    colour: Colour
    width: float = 1
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    dash_offset: float = 0
    miter_limit: float = 4


class Path(NamedTuple):
    outline: Outline
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    opacity: float = 1
    """Of the fill and of the stroke, each by itself."""
    even_odd: bool = False


class Glyph(NamedTuple):
    """Lengths are ems, and `rise` runs up."""

    id: int
    text: str
    """The letters of the cluster that this glyph opens, or nothing if it continues one."""
    advance: float
    shift: float = 0
    rise: float = 0


class Text(NamedTuple):
    """A run of one font and direction, from the left end of its baseline. `Fonts.fit` makes it."""

    text: str
    glyphs: tuple[Glyph, ...]
    font: Font
    size: float
    x: float
    y: float
    width: float
    colour: Colour
    right_to_left: bool = False
    hidden: bool = False
    """It is not painted. It lets the icon or the emoji in its place be searched and copied."""


class Image(NamedTuple):
    raster: Raster
    box: Box


class Group(NamedTuple):
    items: tuple[Drawing, ...]
    transform: Matrix | None = None
    clip: Outline | None = None
    """In the items' own coordinates, so the transform moves it too."""
    opacity: float = 1
    clip_even_odd: bool = False


class Shared(NamedTuple):
    """Stored once in a file however often it is drawn. Reuse the object to paint it once too."""

    items: tuple[Drawing, ...]


Drawing = Path | Text | Image | Group | Shared


@dataclass(frozen=True)
class Face:
    """One side of a card, painted `bleed` past its trim. A page is a face with no bleed."""

    size: Size
    items: tuple[Drawing, ...]
    bleed: float = BLEED

    @cached_property
    def drawing(self) -> Shared:
        return Shared(self.items)

    def placed(self, transform: Matrix, bleed: float = 0) -> Group:
        """The face on a larger surface, cut off `bleed` outside its trim."""
        return Group((self.drawing,), transform, rect(self.size.box.inset(-bleed)))
