"""Draws the shapes and patterns of a template."""

from functools import lru_cache

from deckproof.cards.motifs.patterns import PATTERNS, masking
from deckproof.cards.motifs.shapes import SHAPES, bubble, keyhole, ribbon, shape_in
from deckproof.cards.palette import WHITE
from deckproof.cards.templates.elements import Plate
from deckproof.cards.templates.values import NO_COLOUR
from deckproof.graphics.colours import luminance, mix
from deckproof.graphics.drawing import Colour, Gradient, Group, Shared, Stroke
from deckproof.graphics.geometry import Box, Outline, ellipse, line, rect, star

OUTLINES = ("rect", "ellipse", "line", "bubble", "ribbon", "burst", "keyhole", *SHAPES)
_DASHES = {"solid": (), "dashed": (4, 3), "dotted": (0.01, 3.3)}


@lru_cache(maxsize=1024)
def outline_of(shape: str, box: Box, radius: float) -> Outline:
    (x, y), half = box.centre, min(box.width, box.height) / 2
    match shape:
        case "rect":
            return rect(box, radius)
        case "ellipse":
            return ellipse(x, y, box.width / 2, box.height / 2)
        case "line" if box.width >= box.height:
            return line((box.x, y), (box.right, y))
        case "line":
            return line((x, box.y), (x, box.bottom))
        case "bubble":
            return bubble(box, radius or half / 2)
        case "ribbon":
            return ribbon(box)
        case "burst":
            return star(x, y, half, points=20, waist=0.86)
        case "keyhole":
            return keyhole(box)
        case "star":
            return star(x, y + half * 0.08, half * 1.04)
    return shape_in(shape, box)


def fill_of(colours: list[Colour], box: Box) -> Colour | Gradient:
    """In a gradient, `none` fades out the colour beside it."""
    if len(colours) == 1:
        return colours[0]
    solid = [index for index, colour in enumerate(colours) if colour != NO_COLOUR]
    stops = tuple(
        (index / (len(colours) - 1), colours[min(solid, key=lambda other: abs(other - index))])
        for index in range(len(colours))
    )
    opacities = tuple(float(colour != NO_COLOUR) for colour in colours)
    top, bottom = (box.x, box.y), (box.x, box.bottom)
    return Gradient(stops, top, bottom, opacities=opacities if 0 in opacities else ())


def stroke_of(plate: Plate, colour: Colour) -> Stroke:
    dash = tuple(plate.stroke_width * length for length in _DASHES[plate.dash])
    return Stroke(colour, plate.stroke_width, dash, "round" if dash else "butt", "round")


def lighter(ground: Colour, bold: bool) -> Colour:
    """For the motif of a pattern that names no colour."""
    return mix(ground, WHITE, (0.75 if luminance(ground) > 0.6 else 0.42) * (1 if bold else 0.45))


@lru_cache(maxsize=256)
def pattern(name: str, box: Box, colour: Colour, ink: Colour, outline: Outline) -> Shared:
    motif = masking(box, colour, ink) if name == "masking" else PATTERNS[name](box, colour)
    return Shared((Group((motif,), clip=outline),))
