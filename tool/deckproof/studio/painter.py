"""Paints faces as SVG, and remembers them from one save to the next."""

from markupsafe import Markup

from deckproof.graphics.drawing import Face
from deckproof.graphics.svg import SvgPainter
from deckproof.pipeline import Review

_SPARE_FACES = 200


class Painter:
    def __init__(self, language: str) -> None:
        self._language = language
        self._svg = SvgPainter(language)
        # By identity: the layout returns the same object for a card that has not changed.
        self._painted: dict[tuple[int, bool], tuple[Face, Markup]] = {}

    def suits(self, review: Review) -> bool:
        """Not once it holds many drawings that no card uses any more."""
        has_room = len(self._painted) < 3 * len(review.cards) + _SPARE_FACES
        return has_room and review.deck.settings.language == self._language

    def face(self, face: Face, repeated: bool = False) -> Markup:
        """A face that may be `repeated` often is stored once, and only referred to."""
        key = (id(face), repeated)
        if key not in self._painted:
            drawn = Face(face.size, (face.drawing,)) if repeated else face
            self._painted[key] = face, Markup(self._svg.face(drawn))
        return self._painted[key][1]

    def parts(self) -> list[str]:
        """What the faces painted so far refer to."""
        return self._svg.parts()

    def css(self) -> str:
        return self._svg.css()
