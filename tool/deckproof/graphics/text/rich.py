"""Text in several styles, with icons among its words."""

from dataclasses import dataclass
from typing import NamedTuple

from deckproof.graphics.drawing import Drawing
from deckproof.graphics.geometry import Box

ICON_BOX = Box(0, 0, 20, 20)


@dataclass(frozen=True, eq=False)
class Icon:
    """Equal only to itself, since a drawing is slow to hash."""

    drawing: Drawing
    """In `ICON_BOX`."""


class Styled(NamedTuple):
    text: str
    """With an icon: the words that a reader of the PDF gets in its place."""
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None


RichText = tuple[Styled, ...]
AnyText = str | RichText


def plain_text(text: AnyText) -> str:
    return text if isinstance(text, str) else "".join([part.text for part in text])
