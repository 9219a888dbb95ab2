"""Walks an SVG's elements and makes drawings of them."""

import binascii
from collections.abc import Iterable

from deckproof import limits
from deckproof.graphics.drawing import Drawing, Group, Image
from deckproof.graphics.geometry import Box, rect, translate
from deckproof.graphics.pictures.errors import (
    PictureError,
    malformed,
    outside_reference,
    too_complex,
    unsupported,
)
from deckproof.graphics.pictures.picture import TINT, Picture
from deckproof.graphics.pictures.raster import Raster, is_raster, raster_work, read_raster
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.clips import clipped
from deckproof.graphics.pictures.svg.paints import Paints
from deckproof.graphics.pictures.svg.shapes import SHAPES, box_of, measure, outline_of
from deckproof.graphics.pictures.svg.styles import DEFAULTS, Style, Styles, require_drawable
from deckproof.graphics.pictures.svg.tree import FOREIGN, Element, Tree, located
from deckproof.wording import quoted

_Items = tuple[Drawing, ...]

_NOT_DRAWN_IN_PLACE = frozenset(
    [
        *(FOREIGN, "defs", "desc", "metadata", "style", "title", "view", "color-profile", "font"),
        *("clipPath", "filter", "marker", "mask", "pattern", "symbol"),
        *("linearGradient", "radialGradient"),
    ]
)
_CONDITIONS = ("requiredExtensions", "systemLanguage")


class Reader:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._styles = Styles(tree)
        self._paints = Paints(tree, self._styles)
        self._rasters: dict[str, Raster] = {}
        self._drawn = 0

    def picture(self) -> Picture:
        root = self._tree.root
        with located(root):
            frame, style = _frame(root), self._styles.of(root, DEFAULTS)
            require_drawable(style)
            # The root's own colour shows only where the deck gives no tint.
            untinted = "#000" if style["color"] == TINT else values.colour(style["color"])[0]
            items = self._in_viewport(root, style | {"color": TINT}, frame, 1)
            items = self._with_effects(items, root, style, frame)
        return Picture(frame, items, untinted)

    def _all(self, elements: Iterable[Element], style: Style, viewport: Box, depth: int) -> _Items:
        items: list[Drawing] = []
        for element in elements:
            self._tree.spend(1)
            if element.tag not in _NOT_DRAWN_IN_PLACE:
                with located(element):
                    items += self._element(element, style, viewport, depth + 1)
        return tuple(items)

    def _element(self, element: Element, parent: Style, viewport: Box, depth: int) -> _Items:
        self._drawn += 1
        if self._drawn > limits.SVG_ELEMENTS:
            raise too_complex(limits.SVG_ELEMENTS, "elements, counting each copy")
        if depth > limits.SVG_DEPTH:
            raise too_complex(limits.SVG_DEPTH, "levels of nesting, counting each copy")
        style = self._styles.of(element, parent)
        if style["display"] == "none":
            return ()
        require_drawable(style)
        items = self._content(element, style, viewport, depth)
        return self._with_effects(items, element, style, viewport)

    def _content(self, element: Element, style: Style, viewport: Box, depth: int) -> _Items:
        visible = style["visibility"] == "visible"
        match element.tag:
            case tag if tag in SHAPES:
                outline = outline_of(element, viewport)
                self._tree.spend(len(outline))
                if element.get("pathLength") and style["stroke-dasharray"] != "none":
                    raise unsupported("dashes with `pathLength`", "convert the stroke to a path")
                return self._paints.painted(outline, style, viewport) if outline and visible else ()
            case "g" | "a":
                return self._all(element.children, style, viewport, depth)
            case "switch":
                self._tree.spend(len(element.children))
                plain = (each for each in element.children if not any(map(each.get, _CONDITIONS)))
                chosen = [each for each in plain if each.tag not in _NOT_DRAWN_IN_PLACE][:1]
                return self._all(chosen, style, viewport, depth)
            case "svg":
                return self._nested(element, style, box_of(element, viewport, "100%"), depth)
            case "use":
                return self._use(element, style, viewport, depth)
            case "image":
                return self._image(element, viewport) if visible else ()
            case "text" | "flowRoot":
                texts = ["".join(each.text) for each in element.walk()]
                self._tree.spend(len(texts))
                self._tree.spend_on(*texts)
                if any(map(str.strip, texts)):
                    raise unsupported("live text", "convert the text to outlines")
                return ()
        raise unsupported(f"a {quoted(f'<{element.tag}>')} element")

    def _with_effects(self, items: _Items, element: Element, style: Style, viewport: Box) -> _Items:
        if items and style["clip-path"] != "none":
            items = (clipped(items, style["clip-path"], self._tree, self._styles, viewport),)
        transform = values.transform(element.get("transform"))
        opacity = values.share(style["opacity"])
        if transform and transform.a * transform.d == transform.b * transform.c:
            return ()
        if items and (transform or opacity < 1):
            return (Group(items, transform, opacity=opacity),)
        return items

    def _in_viewport(self, element: Element, style: Style, box: Box, depth: int) -> _Items:
        view = values.view_box(element.get("viewBox")) or Box(0, 0, box.width, box.height)
        matrix = values.aligned(view, box, element.get("preserveAspectRatio"))
        return (Group(self._all(element.children, style, view, depth), matrix),)

    def _nested(self, element: Element, style: Style, box: Box, depth: int) -> _Items:
        if box.width <= 0 or box.height <= 0:
            return ()
        items = self._in_viewport(element, style, box, depth)
        return (
            items if style["overflow"] in ("visible", "auto") else (Group(items, clip=rect(box)),)
        )

    def _use(self, use: Element, style: Style, viewport: Box, depth: int) -> _Items:
        target = self._tree.find(use.href)
        if target.tag in ("symbol", "svg"):
            width, height = (
                measure(use if use.get(side) else target, side, viewport, "100%")
                for side in ("width", "height")
            )
            style = self._styles.of(target, style)
            require_drawable(style)
            box = box_of(target, viewport)._replace(width=width, height=height)
            items = self._nested(target, style, box, depth + 1)
            items = self._with_effects(items, target, style, viewport)
        else:
            items = self._all([target], style, viewport, depth)
        return (Group(items, translate(measure(use, "x", viewport), measure(use, "y", viewport))),)

    def _image(self, element: Element, viewport: Box) -> _Items:
        if element.href not in self._rasters:
            self._rasters[element.href] = _embedded(element.href, self._tree)
            if (
                sum(each.width * each.height for each in self._rasters.values())
                > limits.PICTURE_PIXELS
            ):
                raise too_complex(limits.PICTURE_PIXELS, "pixels")
        raster = self._rasters[element.href]
        whole, box = Box(0, 0, raster.width, raster.height), box_of(element, viewport)
        factor = box.width / whole.width or box.height / whole.height or 1
        box = Box(
            box.x, box.y, box.width or whole.width * factor, box.height or whole.height * factor
        )
        matrix = values.aligned(whole, box, element.get("preserveAspectRatio"))
        return (Group((Group((Image(raster, whole),), matrix),), clip=rect(box)),)


def _frame(root: Element) -> Box:
    view = values.view_box(root.get("viewBox"))
    sides = root.get("width"), root.get("height")
    if all(side and not side.endswith(("%", "em", "auto")) for side in sides):
        width, height = (values.length(side, 0) for side in sides)
        if min(width, height) > 1 / limits.SVG_NUMBER:
            return Box(0, 0, width, height)
    if not view:
        raise PictureError("has no size", "give its `<svg>` a `viewBox`, such as `0 0 200 200`")
    return Box(0, 0, view.width, view.height)


def _embedded(href: str, tree: Tree) -> Raster:
    if not href.startswith("data:"):
        raise outside_reference(href)
    try:
        data = binascii.a2b_base64(href.partition(",")[2])
    except ValueError:
        raise malformed("an embedded picture that is damaged") from None
    if not is_raster(data):
        raise unsupported("an embedded picture that is no PNG or JPEG")
    tree.work += raster_work(data)
    if tree.work > limits.SVG_WORK:
        raise too_complex(limits.SVG_WORK, "pixels in the pictures that it embeds")
    return read_raster(data)
