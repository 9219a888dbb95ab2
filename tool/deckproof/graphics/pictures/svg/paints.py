"""The fill and stroke of a shape: colours, gradients and dashes."""

from __future__ import annotations

from itertools import accumulate
from math import fsum
from typing import Literal

from deckproof import limits
from deckproof.graphics.drawing import Colour, Gradient, Path, Stroke
from deckproof.graphics.geometry import Box, Matrix, Outline
from deckproof.graphics.pictures.errors import NeedsPixels, malformed
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.shapes import bounds, enclosing, measure, rough_length
from deckproof.graphics.pictures.svg.styles import Style, Styles, colour_of
from deckproof.graphics.pictures.svg.tree import Element, Tree

_Paint = tuple[Colour | Gradient | None, float]
"""With its opacity."""

_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_GRADIENTS = ("linearGradient", "radialGradient")
_UNIT = Box(0, 0, 1, 1)


class Paints:
    def __init__(self, tree: Tree, styles: Styles) -> None:
        self._tree = tree
        self._styles = styles

    def painted(self, outline: Outline, style: Style, viewport: Box) -> tuple[Path, ...]:
        fill, fill_opacity = self._paint("fill", style, outline, viewport)
        ink, ink_opacity = self._paint("stroke", style, outline, viewport)
        if isinstance(ink, Gradient):
            raise NeedsPixels
        stroke = self._stroke(ink, style, outline, viewport) if ink else None
        even_odd = style["fill-rule"] == "evenodd"
        order = [*style["paint-order"].split(), "fill", "stroke"]
        stroke_first = order.index("stroke") < order.index("fill")
        inside = enclosing(outline) if fill else ()
        if inside is outline and stroke and fill_opacity == ink_opacity and not stroke_first:
            return (Path(outline, fill, stroke, fill_opacity, even_odd),)
        filled = (Path(inside, fill, None, fill_opacity, even_odd),) if inside else ()
        stroked = (Path(outline, None, stroke, ink_opacity),) if stroke else ()
        return stroked + filled if stroke_first else filled + stroked

    def _paint(self, name: str, style: Style, outline: Outline, viewport: Box) -> _Paint:
        paint: _Paint
        if style[name] == "none":
            return None, 0
        if style[name].lower().startswith("url("):
            paint = self._gradient(self._tree.find(style[name]), outline, viewport)
        else:
            paint = colour_of(name, style)
        opacity = paint[1] * values.share(style[f"{name}-opacity"])
        return paint[0] if opacity else None, opacity

    def _stroke(self, ink: Colour, style: Style, outline: Outline, viewport: Box) -> Stroke | None:
        whole = values.diagonal(viewport)
        width = values.length(style["stroke-width"], whole)
        pattern = style["stroke-dasharray"].replace("none", "").replace(",", " ").split()
        self._tree.spend(len(pattern))
        dash = [values.length(each, whole) for each in pattern]
        if min(dash, default=0) < 0 or not any(dash):
            dash = []
        offset = values.length(style["stroke-dashoffset"], whole)
        if dash:
            dashes = rough_length(outline) / fsum(dash) * len(dash) / 2
            self._tree.spend(min(dashes + len(outline), limits.SVG_STEPS + 1))
            offset %= 2 * fsum(dash)
        cap = _CAPS.get(style["stroke-linecap"], "butt")
        join = _JOINS.get(style["stroke-linejoin"], "miter")
        miter_limit = max(values.length(style["stroke-miterlimit"], 1), 1)
        return (
            Stroke(ink, width, tuple(dash), cap, join, offset, miter_limit) if width > 0 else None
        )

    def _gradient(self, element: Element, outline: Outline, viewport: Box) -> _Paint:
        element = self._with_templates(element)
        offsets, colours, opacities = self._stops(element)
        if len(colours) < 2:
            return (colours[0], opacities[0]) if colours else (None, 0)
        if element.get("spreadMethod", "pad") != "pad" or measure(element, "fr", viewport):
            raise NeedsPixels
        transform = values.transform(element.get("gradientTransform"))
        if element.get("gradientUnits") != "userSpaceOnUse":
            self._tree.spend(len(outline))
            box, viewport = bounds(outline), _UNIT
            transform = Matrix(box.width, 0, 0, box.height, box.x, box.y) @ (transform or Matrix())

        def at(name: str, default: str) -> float:
            return measure(element, name, viewport, default)

        radius = None
        if element.tag == "radialGradient":
            radius, end = at("r", "50%"), (at("cx", "50%"), at("cy", "50%"))
            start = at("fx", element.get("cx", "50%")), at("fy", element.get("cy", "50%"))
        else:
            start, end = (at("x1", "0"), at("y1", "0")), (at("x2", "100%"), at("y2", "0"))
        if start == end if radius is None else radius <= 0:
            return colours[-1], opacities[-1]
        stops = (0.0, colours[0]), *zip(offsets, colours, strict=True), (1.0, colours[-1])
        if len(set(opacities)) == 1:
            return Gradient(stops, start, end, radius, transform), opacities[0]
        fading = opacities[0], *opacities, opacities[-1]
        return Gradient(stops, start, end, radius, transform, fading), 1

    def _with_templates(self, element: Element) -> Element:
        """A gradient takes what it lacks from the one that it refers to."""
        chain = [element]
        while chain[-1].tag in _GRADIENTS and chain[-1].href:
            if len(chain) > limits.SVG_DEPTH:
                raise malformed("a gradient that refers to itself")
            chain.append(self._tree.find(chain[-1].href))
        if element.tag == "pattern":
            raise NeedsPixels
        if chain[-1].tag not in _GRADIENTS:
            raise malformed("a fill or stroke that names no gradient or pattern")
        self._tree.spend(sum(len(each.attributes) + len(each.children) for each in chain))
        attributes = {name: text for each in chain[::-1] for name, text in each.attributes.items()}
        self._tree.spend_on(*attributes.values())
        stops = ([child for child in each.children if child.tag == "stop"] for each in chain)
        return Element(element.tag, attributes, element.line, None, next(filter(None, stops), []))

    def _stops(self, gradient: Element) -> tuple[list[float], list[Colour], list[float]]:
        offsets = (values.share(stop.get("offset", "0")) for stop in gradient.children)
        colours, opacities = [], []
        for style in map(self._styles.in_place, gradient.children):
            colour, opacity = colour_of("stop-color", style)
            colours.append(colour)
            opacities.append(opacity * values.share(style["stop-opacity"]))
        return list(accumulate(offsets, max)), colours, opacities
