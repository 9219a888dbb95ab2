"""The words under a card in a rule's example. They give all that the rule reads of that card."""

from collections.abc import Iterator

from deckproof.cards.canvas import Canvas
from deckproof.cards.characters.appearance import Appearance, ShownTrait
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import LEGIBLE, TextStyle, printed_letters

BREVITIES = range(3)
"""From everything, to only what a card has, to only what its picture cannot show."""

_STYLE = TextStyle(LEGIBLE)
_ENDLESS = 10_000


def caption(
    canvas: Canvas, appearance: Appearance, read: frozenset[str], width: float, brevity: int
) -> list[str]:
    """Lines that each fit the width."""
    marks = [mark for mark in appearance.marks if mark.trait in read]
    if brevity:
        marks = [mark for mark in marks if mark.held]
    if brevity > 1 and not appearance.own_picture:
        marks = [mark for mark in marks if mark.type == "number" or not mark.has_art]
    return [line for mark in marks for line in _lines(canvas, mark, width, len(marks) == 1)]


def whole_name(canvas: Canvas, name: str, strip: float, width: float) -> list[str]:
    """Nothing, if the strip under the picture can hold the name in its two lines."""
    fitted = canvas.measure(
        name, Box(0, 0, strip, _ENDLESS), _STYLE._replace(bold=True, most_lines=2)
    )
    return _broken(canvas, name, width) if fitted.overflows else []


def _lines(canvas: Canvas, mark: ShownTrait, width: float, is_alone: bool) -> list[str]:
    lines = _wrapped(canvas, mark.phrase, width)
    if 0 < len(lines) <= 2:
        return lines
    if mark.type in ("choice", "set") or mark.phrase == mark.value:
        return lines or _broken(canvas, mark.phrase, width)
    heading = [] if is_alone else [f"{_broken(canvas, mark.heading, width - 3)[0].rstrip('-')}…"]
    return [*heading, *_broken(canvas, mark.value, width)]


def _wrapped(canvas: Canvas, text: str, width: float) -> list[str]:
    """Nothing, if a word is too wide."""
    fitted = canvas.measure(text, Box(0, 0, width, _ENDLESS), _STYLE)
    return [] if fitted.overflows else list(fitted.lines)


def _broken(canvas: Canvas, text: str, width: float) -> list[str]:
    """Words that are too wide are hyphenated wherever they must be."""
    return _wrapped(canvas, text, width) or [
        line for word in text.split() for line in _pieces(canvas, word, width)
    ]


def _pieces(canvas: Canvas, word: str, width: float) -> Iterator[str]:
    fonts, piece = canvas.design.fonts, ""
    if fonts.width(word, LEGIBLE) > width:
        for letter in printed_letters(word):
            if piece and fonts.width(f"{piece}{letter}-", LEGIBLE) > width:
                yield f"{piece}-"
                piece = ""
            piece += letter
    yield piece or word
