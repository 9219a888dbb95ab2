"""Collects a face's drawings, and the faults in its texts."""

from functools import lru_cache
from typing import Literal, NamedTuple

from deckproof.cards.kit import Kit
from deckproof.cards.palette import GOLD, INK
from deckproof.graphics.drawing import Colour, Drawing, Face, Group, Path, Shared, Stroke
from deckproof.graphics.geometry import Box, line, rect, translate
from deckproof.graphics.text import Fitted, Fonts, TextStyle

RADIUS = 9
"""Of the corners of plates and windows."""


class Source(NamedTuple):
    """Whose text it is. A cached face cannot hold a place, since lines move as a file is edited."""

    owner: Literal["card", "title", "phrase", "trait"]
    key: str = ""


class Fault(NamedTuple):
    source: Source
    fitted: Fitted


class Drawn(NamedTuple):
    face: Face
    faults: tuple[Fault, ...]


@lru_cache(maxsize=16384)
def fit_text(fonts: Fonts, text: str, width: float, height: float, style: TextStyle) -> Fitted:
    """Fitted at the origin, since most texts come up on many cards."""
    return fonts.fit(text, Box(0, 0, max(width, 0.01), max(height, 0.01)), style)


class Canvas:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._items: list[Drawing] = []
        self._faults: list[Fault] = []

    def add(self, *items: Drawing) -> None:
        self._items += items

    def panel(self, box: Box) -> None:
        """A rounded plate, outlined like the art."""
        kit = self.kit
        self.add(Path(rect(box, RADIUS * kit.unit), kit.paper, outline(kit)))

    def frame(self) -> None:
        """A gold line round a dark card."""
        kit = self.kit
        self.add(Path(rect(kit.safe, RADIUS * kit.unit), stroke=Stroke(GOLD, 1.4 * kit.unit)))

    def header(self, plate: Box, height: float, fill: Colour) -> None:
        """A dark band across the top of a plate."""
        kit, band = self.kit, plate._replace(height=height)
        if not kit.low_ink:
            self.add(Group((Path(rect(band), fill),), clip=rect(plate, RADIUS * kit.unit)))
        edge = line((band.x, band.bottom), (band.right, band.bottom))
        self.add(Path(rect(plate, RADIUS * kit.unit) + edge, stroke=outline(kit)))

    def measure(self, text: str, box: Box, style: TextStyle) -> Fitted:
        return fit_text(self.kit.fonts, text, round(box.width, 3), round(box.height, 3), style)

    def write(self, text: str, box: Box, style: TextStyle, source: Source) -> None:
        """Text that the card must have."""
        fitted = self.measure(text, box, style)
        self.add(Group(fitted.drawing.items, translate(box.x, box.y)))
        if fitted.overflows or fitted.missing:
            self._faults.append(Fault(source, fitted))

    def say(self, phrase: str, box: Box, style: TextStyle) -> None:
        self.write(self.kit.phrases.say(phrase), box, style, Source("phrase", phrase))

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
        return Drawn(Face(self.kit.size, tuple(self._items)), tuple(self._faults))


def outline(kit: Kit, width: float = 1.4) -> Stroke:
    return Stroke(INK, width * kit.unit * (0.55 if kit.low_ink else 1), join="round")
