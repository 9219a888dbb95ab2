"""Sets the extras' phrases, and keeps whatever went wrong in doing so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deckproof.cards.canvas import Fault, Source
from deckproof.cards.kit import Kit
from deckproof.cards.palette import INK, deep
from deckproof.graphics.drawing import Colour, Drawing, Group
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import LEGIBLE, Fitted, TextStyle
from deckproof.wording import quoted


class Said(NamedTuple):
    text: str
    source: Source


Column = tuple[Sequence[Said], Box]
_Flow = list[tuple[Fitted, Said]]


@dataclass(frozen=True)
class Pen:
    kit: Kit
    faults: list[Fault] = field(default_factory=list)

    def say(self, key: str, **blanks: object) -> Said:
        return Said(self.kit.phrases.say(key, **blanks), Source("phrase", key))

    def write(self, phrase: Said, box: Box, style: TextStyle) -> Group:
        return self._kept(self.kit.fonts.fit(phrase.text, box, style), phrase)

    def sections(self, columns: Sequence[Column], largest: float, colour: Colour) -> Group:
        """Headed paragraphs down each box, all in the largest type at which every one fits."""
        size = largest
        while True:
            flows = [self._flow(*column, size, deep(colour)) for column in columns]
            if size <= LEGIBLE or not any(fitted.overflows for flow in flows for fitted, _ in flow):
                return Group(tuple(drawing for flow in flows for drawing in self._drawn(flow)))
            size = max(size - 0.5, LEGIBLE)

    def _flow(self, phrases: Sequence[Said], box: Box, size: float, colour: Colour) -> _Flow:
        body = TextStyle(size, size, colour=INK, align="start", valign="top", leading=1.3)
        heading = body._replace(size=size * 1.2, smallest=size * 1.2, bold=True, colour=colour)
        flow, top = [], box.y
        for phrase in phrases:
            for place, text in enumerate(phrase.text.strip().splitlines()):
                room = Box(box.x, top, box.width, box.bottom - top)
                fitted = self.kit.fonts.fit(text, room, body if place else heading)
                flow.append((fitted, phrase))
                top += fitted.bounds.height + (size * 0.2 if place else 0)
            top += size * 0.7
        return flow

    def _drawn(self, flow: _Flow) -> Iterator[Drawing]:
        for fitted, phrase in flow:
            if fitted.overflows and not fitted.missing:
                # A long phrase pushes out those after it, so blame the longest of the deck's own.
                own, phrases = dict(self.kit.phrases.replaced), (phrase for _, phrase in flow)
                longest = max(phrases, key=lambda each: (each.source.key in own, len(each.text)))
                message = f"{quoted(longest.text)} is too long to print, even at {LEGIBLE:g} pt"
                hint = "shorten it, or the phrases printed with it"
                self._kept(fitted._replace(overflow=(message, hint)), longest)
                return
            yield self._kept(fitted, phrase)

    def _kept(self, fitted: Fitted, phrase: Said) -> Group:
        if fitted.overflows or fitted.missing:
            self.faults.append(Fault(phrase.source, fitted))
        return fitted.drawing
