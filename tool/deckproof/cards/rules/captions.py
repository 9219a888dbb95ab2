"""The words under a card in a rule's example. They give all that the rule reads of that card."""

import math
from enum import Enum, auto

from deckproof.cards.canvas import Canvas
from deckproof.cards.characters.appearance import Appearance, ShownTrait
from deckproof.graphics.geometry import Box
from deckproof.graphics.text import LEGIBLE, TextStyle, printed_letters


class Brevity(Enum):
    EVERYTHING = auto()
    WHAT_IT_HAS = auto()
    WHAT_NO_PICTURE_SHOWS = auto()


_STYLE = TextStyle(LEGIBLE)
_ENDLESS = 10_000


def caption(
    canvas: Canvas, appearance: Appearance, read: frozenset[str], width: float, brevity: Brevity
) -> list[str]:
    """Lines that each fit the width."""
    marks = [mark for mark in appearance.marks if mark.trait in read]
    is_alone = len(marks) == 1
    if brevity is Brevity.WHAT_NO_PICTURE_SHOWS and not appearance.own_picture:
        marks = [mark for mark in marks if mark.type == "number" or not mark.has_art]
    flags = [mark for mark in marks if mark.type == "flag"]
    if len(flags) < (3 if brevity is Brevity.EVERYTHING else 2):
        return [line for mark in marks for line in _lines(canvas, mark, width, is_alone)]
    phrases = canvas.design.phrases
    # The shortest come first, so that they can share a line.
    held = sorted((mark.phrase for mark in flags if mark.held), key=len)
    listed = phrases.listed(held or [phrases.say("none")])
    others = (mark for mark in marks if mark.type != "flag")
    lines = [line for mark in others for line in _lines(canvas, mark, width, is_alone)]
    return lines + _broken(canvas, listed, width)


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


def _pieces(canvas: Canvas, word: str, width: float) -> list[str]:
    """As few as fit, and of about one length."""
    letters, fonts = printed_letters(word), canvas.design.fonts
    count = math.ceil(fonts.width(word, LEGIBLE) / width)
    while True:
        step = max(math.ceil(len(letters) / max(count, 1)), 1)
        parts = ["".join(letters[at : at + step]) for at in range(0, len(letters), step)]
        parts = [f"{part}-" for part in parts[:-1]] + parts[-1:]
        if step == 1 or all(fonts.width(part, LEGIBLE) <= width for part in parts):
            return parts
        count = math.ceil(len(letters) / (step - 1))
