"""Colours, strokes and gradients in PDF's terms."""

from functools import cache
from itertools import pairwise

from deckproof.graphics.colours import channels
from deckproof.graphics.drawing import Colour, Gradient, Stroke
from deckproof.graphics.pdf.document import Document, Value, name, numbers

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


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
    """Adds a shading, and under the label plus `m` the mask that its opacities need."""
    colours = [rgb(colour) for _, colour in gradient.stops]
    document.add(_shading(gradient, "DeviceRGB", colours), label)
    if gradient.opacities:
        greys = _shading(gradient, "DeviceGray", [numbers(each) for each in gradient.opacities])
        mask = document.add_form(
            "/Greys sh",
            Resources={"Shading": {"Greys": document.add(greys)}},
            Group={"S": name("Transparency"), "CS": name("DeviceGray")},
        )
        document.add({"SMask": {"S": name("Luminosity"), "G": mask}}, f"{label}m")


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
