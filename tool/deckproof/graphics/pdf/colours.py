"""Colours, strokes and gradients in PDF's terms."""

from functools import cache
from itertools import pairwise

from deckproof.graphics.colours import channels
from deckproof.graphics.drawing import Colour, Gradient, Stroke
from deckproof.graphics.geometry import Box
from deckproof.graphics.pdf.document import Document, Value, name, numbers

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_PADDING = 0.02


@cache
def rgb(colour: Colour) -> str:
    return numbers(*(round(channel / 255, 4) for channel in channels(colour)))


@cache
def stroke_style(stroke: Stroke) -> str:
    dash = f"[{numbers(*stroke.dash)}] {numbers(stroke.dash_offset)}" if stroke.dash else "[] 0"
    return (
        f"{rgb(stroke.colour)} RG {numbers(stroke.width)} w {_CAPS[stroke.cap]} J"
        f" {_JOINS[stroke.join]} j {numbers(stroke.miter_limit)} M {dash} d"
    )


def add_gradient(document: Document, gradient: Gradient, label: str) -> None:
    gradient = _padded(gradient)
    document.add(_shading(gradient, "DeviceRGB", [rgb(each) for _, each in gradient.stops]), label)


def add_fade(document: Document, gradient: Gradient, box: Box, label: str) -> None:
    """Adds the mask that a gradient's opacities need, over a box in its own coordinates."""
    gradient = _padded(gradient)
    greys = _shading(gradient, "DeviceGray", [numbers(each) for each in gradient.opacities])
    mask = document.add_form(
        "/Greys sh",
        box=box,
        Resources={"Shading": {"Greys": document.add(greys)}},
        Group={"S": name("Transparency"), "CS": name("DeviceGray")},
    )
    document.add({"SMask": {"S": name("Luminosity"), "G": mask}}, label)


def _padded(gradient: Gradient) -> Gradient:
    """A little longer, in its end colours.

    Past each end, a renderer repeats the last colour that it sampled. After a hard edge right at
    the end, that would be the wrong one.
    """
    (x, y), (end_x, end_y), radius = gradient.start, gradient.end, gradient.radius
    before = _PADDING if radius is None else 0
    start, end = ((x + (end_x - x) * at, y + (end_y - y) * at) for at in (-before, 1 + _PADDING))
    stops = [((at + before) / (before + 1 + _PADDING), colour) for at, colour in gradient.stops]
    return gradient._replace(
        stops=((0, stops[0][1]), *stops, (1, stops[-1][1])),
        start=start,
        end=end,
        radius=radius and radius * (1 + _PADDING),
        opacities=gradient.opacities[:1] + gradient.opacities + gradient.opacities[-1:],
    )


def _shading(gradient: Gradient, space: str, colours: list[str]) -> dict[str, Value]:
    stops = zip((offset for offset, _ in gradient.stops), colours, strict=True)
    # Two stops at one offset make a hard edge, and PDF allows no blend of zero length.
    spans = [(before, after) for before, after in pairwise(stops) if before[0] < after[0]]
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [before], "C1": [after]}
        for (_, before), (_, after) in spans
    ]
    start, end, radius = gradient.start, gradient.end, gradient.radius
    return {
        "ShadingType": 2 if radius is None else 3,
        "ColorSpace": name(space),
        "Coords": [*start, *end] if radius is None else [*start, 0, *end, radius],
        "Extend": ["true", "true"],
        "Function": {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": blends,
            "Bounds": [offset for (offset, _), _ in spans[1:]],
            "Encode": [0, 1] * len(blends),
        },
    }
