"""The one way to draw a card, a page or a piece. It keeps the faults in their texts."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckproof.cards.design import Design
from deckproof.content.schema_errors import KeyPath
from deckproof.graphics.drawing import Drawing, Face, Group, Shared, Stroke
from deckproof.graphics.geometry import Box, translate
from deckproof.graphics.text import AnyText, Fitted, Fonts, TextStyle, printed_letters

if TYPE_CHECKING:
    from deckproof.cards.templates.elements import Element


class Origin(NamedTuple):
    """Whose text it is. A cached face cannot hold a place, since lines move as a file is edited."""

    owner: Literal["card", "title", "phrase", "trait", "template"]
    key: str = ""


class Wording(NamedTuple):
    text: AnyText
    origin: Origin


class Fault(NamedTuple):
    origin: Origin
    fitted: Fitted
    element: "Element | None" = None


class PlacedElement(NamedTuple):
    """Where an element of a template was drawn, before any turn, and as what."""

    element: "Element"
    box: Box
    items: tuple[Drawing, ...]
    trait: str
    """The one that is being repeated."""

    @property
    def kind(self) -> str:
        return self.element.kind

    @property
    def path(self) -> KeyPath | None:
        """Leads to the element in `Deck.templates`. A built-in one has none."""
        return self.element.path or None

    @property
    def box_path(self) -> KeyPath | None:
        """Leads to the four numbers of its `box`, if it has them."""
        return self.element.box_path

    @property
    def scale(self) -> float:
        """The points that one written millimetre stands for."""
        return self.element.scale


@dataclass(frozen=True, eq=False)
class Drawn:
    """Equal only to itself, since a face is slow to hash."""

    face: Face
    faults: tuple[Fault, ...] = ()
    placed: tuple[PlacedElement, ...] = ()
    steps: int = 0


@lru_cache(maxsize=16384)
def fit_text(fonts: Fonts, text: AnyText, width: float, height: float, style: TextStyle) -> Fitted:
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

    def measure(self, text: AnyText, box: Box, style: TextStyle) -> Fitted:
        return fit_text(self.design.fonts, text, round(box.width, 3), round(box.height, 3), style)

    def wanted(self, text: AnyText, box: Box, style: TextStyle) -> tuple[float, float]:
        """The least width and height in which the text comes out as it does in the box."""
        fitted = self.measure(text, box, style)
        if fitted.overflows:
            return box.width, box.height
        # With little leading, ink reaches past the lines.
        spare = max(1.2 - style.leading, 0.02) * fitted.size
        return fitted.bounds.width + 0.05, min(fitted.bounds.height + spare, box.height)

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

    def offer(self, text: AnyText, box: Box, style: TextStyle) -> bool:
        """Text that the card can do without. Says whether it fitted, and so was drawn."""
        fitted = self.measure(text, box, style)
        if fitted.overflows or fitted.missing:
            return False
        self.add(Group(fitted.drawing.items, translate(box.x, box.y)))
        return True

    def offer_start(self, text: str, box: Box, style: TextStyle) -> None:
        """The text, or else as much of its start as fits, with an ellipsis."""
        if self.offer(text, box, style):
            return
        letters = printed_letters(text)
        for most in (9, 7, 5, 3):
            if letters[most:] and self.offer(f"{''.join(letters[:most]).rstrip()}…", box, style):
                return

    @property
    def items(self) -> tuple[Drawing, ...]:
        return tuple(self._items)

    def shared(self) -> Shared:
        return Shared(tuple(self._items))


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
