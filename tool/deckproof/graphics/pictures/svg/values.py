"""The numbers, lengths, transforms and colours in SVG attributes."""

import math
import re
from functools import lru_cache

from deckproof import limits
from deckproof.graphics.drawing import Colour
from deckproof.graphics.geometry import Box, Matrix, rotate, scale, translate
from deckproof.graphics.pictures.errors import NeedsPixels, PictureError, malformed, unsupported
from deckproof.graphics.pictures.picture import TINT
from deckproof.wording import quoted

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"

_NUMBER = re.compile(f"({NUMBER})")
_LENGTH = re.compile(rf"({NUMBER})([a-zA-Z]*|%)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_TRANSFORM = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)")
_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_ALIGNMENT = re.compile(r"(?:defer +)?x(Min|Mid|Max)Y(Min|Mid|Max)(?: +(meet|slice))?")
_SHARE_BEFORE = {"Min": 0, "Mid": 0.5, "Max": 1}
_LONGEST_COLOUR = 100
_LONGEST_TRANSFORM = 500


def unreadable(what: str, text: str) -> PictureError:
    return malformed(f"{quoted(text, 40)} where {what} should be")


def bounded(values: list[float]) -> list[float]:
    for value in values:
        if not abs(value) <= limits.SVG_NUMBER:
            raise malformed(f"a number past the limit of {limits.SVG_NUMBER:,}")
    return values


def numbers(text: str) -> list[float]:
    parts = _NUMBER.split(text)
    if "".join(parts[::2]).strip(" ,\t\r\n"):
        raise unreadable("numbers", text)
    return bounded(list(map(float, parts[1::2])))


def length(text: str, whole: float) -> float:
    """In user units. A percentage is of `whole`."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise unreadable("a length", text)
    unit = whole / 100 if match[2] == "%" else _PIXELS.get(match[2].lower())
    if match[2] in ("em", "ex"):
        raise NeedsPixels
    if unit is None:
        raise unsupported(f"the unit {quoted(match[2])}", "give the length in `px`")
    return bounded([float(match[1]) * unit])[0]


@lru_cache(maxsize=256)
def share(text: str) -> float:
    """An opacity or an offset, from 0 to 1."""
    return min(max(length(text, 1), 0), 1)


def diagonal(viewport: Box) -> float:
    """What a percentage is of, where it is neither across nor down."""
    return math.hypot(viewport.width, viewport.height) / math.sqrt(2)


def transform(text: str) -> Matrix | None:
    if text in ("", "none"):
        return None
    if len(text) > _LONGEST_TRANSFORM:
        raise malformed(f"a transform past the limit of {_LONGEST_TRANSFORM:,} characters")
    matrix, offset = Matrix(), 0
    while match := _TRANSFORM.match(text, offset):
        matrix, offset = matrix @ _one_transform(match), match.end()
    if text[offset:].strip():
        raise unreadable("a transform", text[offset:])
    return Matrix(*bounded(list(matrix)))


def _one_transform(call: re.Match[str]) -> Matrix:
    match call[1], numbers(call[2]):
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case "translate", [x, *y] if len(y) < 2:
            return translate(x, sum(y))
        case "scale", [x, *y] if len(y) < 2:
            return scale(x, *y)
        case "rotate", [degrees, *centre] if len(centre) in (0, 2):
            return rotate(degrees, *centre)
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
    raise unreadable("a transform", call[0])


def view_box(text: str) -> Box | None:
    if not text:
        return None
    values = numbers(text)
    if len(values) != 4 or min(values[2:]) < 1 / limits.SVG_NUMBER:
        raise unreadable("a `viewBox`", text)
    return Box(*values)


def aligned(source: Box, target: Box, alignment: str) -> Matrix:
    """Maps one box to the other as `preserveAspectRatio` says."""
    across, down = target.width / source.width, target.height / source.height
    x, y = target.x, target.y
    if alignment.partition(" ")[0] != "none":
        match = _ALIGNMENT.fullmatch(alignment or "xMidYMid")
        if not match:
            raise unreadable("an alignment", alignment)
        across = down = (max if match[3] == "slice" else min)(across, down)
        x += (target.width - source.width * across) * _SHARE_BEFORE[match[1]]
        y += (target.height - source.height * down) * _SHARE_BEFORE[match[2]]
    return Matrix(across, 0, 0, down, x - source.x * across, y - source.y * down)


@lru_cache(maxsize=1024)
def colour(text: str) -> tuple[Colour, float]:
    """A colour and its opacity."""
    typed = text.lower().partition("icc-color")[0].strip()
    if typed == TINT or _HEX.fullmatch(typed):
        return typed, 1
    from tinycss2.color4 import parse_color

    try:
        parsed = parse_color(typed[:_LONGEST_COLOUR]).to("srgb")
        channels = [round(255 * min(max(each or 0, 0), 1)) for each in parsed.coordinates]
    except (AttributeError, NotImplementedError, ValueError, OverflowError):
        raise unreadable("a colour", text) from None
    return f"#{bytes(channels).hex()}", parsed.alpha
