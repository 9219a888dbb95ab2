"""The one way to draw a card, a page or a piece. It keeps the faults in their texts."""

from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple

from deckproof.cards.design import Design
from deckproof.cards.palette import GOLD
from deckproof.content.schema_errors import KeyPath
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, line, rect, translate
from deckproof.graphics.text import Fitted, Fonts, TextStyle

RADIUS = 9
"""Of the corners of plates and windows."""


class Origin(NamedTuple):
    """Whose text it is. A cached face cannot hold a place, since lines move as a file is edited."""

    owner: Literal["card", "title", "phrase", "trait"]
    key: str = ""


class Wording(NamedTuple):
    text: str
    origin: Origin


class Fault(NamedTuple):
    origin: Origin
    fitted: Fitted


class PlacedElement(NamedTuple):
    """Where an element of a template was drawn."""

    kind: str
    box: Box
    path: KeyPath | None
    """Leads to the element in `Deck.templates`. A built-in one has none."""
    box_path: KeyPath | None
    """Leads to the four numbers of its `box`, if it has them."""
    scale: float
    """The points that one written millimetre stands for."""


class Drawn(NamedTuple):
    face: Face
    faults: tuple[Fault, ...]


@lru_cache(maxsize=16384)
def fit_text(fonts: Fonts, text: str, width: float, height: float, style: TextStyle) -> Fitted:
    """Fitted at the origin, since most texts come up on many cards."""
    return fonts.fit(text, Box(0, 0, max(width, 0.01), max(height, 0.01)), style)


class Canvas:
    def __init__(self, design: Design) -> None:
        self.design = design
        self._items: list[Drawing] = []
        self.faults: list[Fault] = []

    def add(self, *items: Drawing) -> None:
        self._items += items

    def in_font(self, name: str) -> "Canvas":
        """The same canvas, written on in a named font."""
        other = copy(self)
        other.design = self.design.with_font(name)
        return other

    def panel(self, box: Box) -> None:
        """A rounded plate, outlined like the art."""
        design = self.design
        self.add(Path(rect(box, RADIUS * design.unit), design.paper, outline(design)))

    def frame(self) -> None:
        """A gold line round a dark card."""
        design = self.design
        self.add(
            Path(rect(design.safe, RADIUS * design.unit), stroke=Stroke(GOLD, 1.4 * design.unit))
        )

    def header(self, plate: Box, height: float, fill: Colour) -> None:
        """A dark band across the top of a plate."""
        design, band = self.design, plate._replace(height=height)
        if not design.low_ink:
            self.add(Group((Path(rect(band), fill),), clip=rect(plate, RADIUS * design.unit)))
        edge = line((band.x, band.bottom), (band.right, band.bottom))
        self.add(Path(rect(plate, RADIUS * design.unit) + edge, stroke=outline(design)))

    def measure(self, text: str, box: Box, style: TextStyle) -> Fitted:
        return fit_text(self.design.fonts, text, round(box.width, 3), round(box.height, 3), style)

    def phrase(self, key: str, **blanks: object) -> Wording:
        return Wording(self.design.phrases.say(key, **blanks), Origin("phrase", key))

    def text(self, wording: Wording, box: Box, style: TextStyle) -> Group:
        """Text that the face must have, for the caller to place."""
        return self.checked(self.design.fonts.fit(wording.text, box, style), wording)

    def write(self, wording: Wording, box: Box, style: TextStyle) -> None:
        """Adds such a text."""
        drawing = self.checked(self.measure(wording.text, box, style), wording)
        self.add(Group(drawing.items, translate(box.x, box.y)))

    def checked(self, fitted: Fitted, wording: Wording) -> Group:
        if fitted.overflows or fitted.missing:
            self.faults.append(Fault(wording.origin, fitted))
        return fitted.drawing

    def offer(self, text: str, box: Box, style: TextStyle) -> bool:
        """Text that the card can do without. Says whether it fitted, and so was drawn."""
        fitted = self.measure(text, box, style)
        if fitted.overflows or fitted.missing:
            return False
        self.add(Group(fitted.drawing.items, translate(box.x, box.y)))
        return True

    def offer_start(self, text: str, box: Box, style: TextStyle) -> None:
        """The text, or else as much of its start as fits, with an ellipsis."""
        starts = (f"{text[:letters].rstrip()}…" for letters in (9, 7, 5, 3) if text[letters:])
        for shown in (text, *starts):
            if self.offer(shown, box, style):
                return

    def shared(self) -> Shared:
        return Shared(tuple(self._items))

    def finish(self) -> Drawn:
        return Drawn(Face(self.design.size, tuple(self._items)), tuple(self.faults))


def outline(design: Design, width: float = 1.4) -> Stroke:
    return Stroke(
        design.palette.ink, width * design.unit * (0.55 if design.low_ink else 1), join="round"
    )


class Card(NamedTuple):
    """A card, or another piece that is cut out."""

    kind: str
    id: str
    front: Face
    back: Face | None = None
    entries: tuple[str, ...] = ()
    """The ids of what it prints. Only a Word card can have two."""
    front_elements: tuple[PlacedElement, ...] = ()
    back_elements: tuple[PlacedElement, ...] = ()
