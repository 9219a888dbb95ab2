"""Arithmetic on colours."""

from functools import cache

from deckproof.graphics.drawing import Colour


def channels(colour: Colour) -> list[int]:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return list(bytes.fromhex(digits))


@cache
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved `share` of the way to `other`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def luminance(colour: Colour) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
