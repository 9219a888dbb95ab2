"""The lengths and colours that a template is written in."""

import re
from collections.abc import Mapping
from functools import lru_cache

from deckproof.cards.characters.colour_names import css_colour
from deckproof.cards.palette import Palette
from deckproof.cards.templates.elements import Length
from deckproof.failure import HintedError
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour
from deckproof.wording import closest, quoted

TINT, NO_COLOUR = "tint", "none"

_NUMBER = r"(?:[0-9]{1,4}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_TERM = re.compile(rf"([+-]?) *({_NUMBER}) *(%|mm)? *")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_MIX = re.compile(rf"(\S+)(?: \+ ({_NUMBER})% (\S+))?")
_COLOURS = 'write "#d94f3d" in quotes, a name such as `ink`, or a mix such as `tint + 30% white`'


class ValueFault(HintedError):
    """A value of a template cannot be read."""


def length(text: str, scale: float) -> Length:
    """From `12`, `50%` or `100% - 12`. `scale` is the points in a millimetre."""
    points = share = 0.0
    at = 0
    while at < len(text) or not text:
        term = _TERM.match(text, at)
        if not term or (at and not term[1]):
            hint = "write millimetres such as `12.5`, a share such as `50%`, or `100% - 12`"
            raise ValueFault(f"{quoted(text)} is not a length", hint)
        number, at = float(term[1] + term[2]), term.end()
        if term[3] == "%":
            share += number / 100
        else:
            points += number * scale
    return Length(points, share)


def paint(text: str, names: Mapping[str, Colour], palette: Palette) -> str:
    """The colour, or if it depends on the card's tint, a recipe for `colour_of`."""
    words = text.split()
    if words[:1] == ["on"]:
        words.insert(0, "white")
    sides = [_MIX.fullmatch(side) for side in " ".join(words).split(" on ")]
    if len(sides) > 2 or not all(side and float(side[2] or 0) <= 100 for side in sides):
        raise ValueFault(f"{quoted(text)} is not a colour", _COLOURS)
    recipe = " on ".join(
        _named(side[1], names) + (f" + {side[2]}% {_named(side[3], names)}" if side[2] else "")
        for side in sides
        if side
    )
    return recipe if TINT in recipe else colour_of(recipe, "", palette)


def _named(word: str, names: Mapping[str, Colour]) -> str:
    if word == TINT or _HEX.fullmatch(word):
        return word.lower()
    if colour := names.get(word) or css_colour(word):
        return colour
    meant = closest(word, [*names, TINT])
    hint = f"did you mean `{meant}`?" if meant else _COLOURS
    raise ValueFault(f"{quoted(word)} is not a colour", hint)


@lru_cache(maxsize=1024)
def colour_of(recipe: str, tint: Colour, palette: Palette) -> Colour:
    colours = []
    for side in recipe.replace(TINT, tint).split(" on "):
        base, *added = side.split()
        colours.append(mix(base, added[2], float(added[1][:-1]) / 100) if added else base)
    return palette.on(colours[1], colours[0]) if colours[1:] else colours[0]
