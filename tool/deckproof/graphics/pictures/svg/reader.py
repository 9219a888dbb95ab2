"""Walks an SVG's elements and makes drawings of them."""

import binascii
from collections.abc import Iterable

from deckproof import limits
from deckproof.graphics.drawing import Colour, Drawing, Group, Image, Path
from deckproof.graphics.geometry import Box, rect, translate
from deckproof.graphics.pictures.bitmap import Bitmap, is_bitmap
from deckproof.graphics.pictures.errors import (
    NeedsPixels,
    PictureError,
    malformed,
    outside_reference,
    too_complex,
    unsupported,
)
from deckproof.graphics.pictures.picture import TINT
from deckproof.graphics.pictures.raster import Raster
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.clips import clipped
from deckproof.graphics.pictures.svg.paints import Paints
from deckproof.graphics.pictures.svg.shapes import SHAPES, box_of, measure, outline_of
from deckproof.graphics.pictures.svg.styles import (
    DEFAULTS,
    Style,
    Styles,
    needs_pixels,
    require_drawable,
)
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
        self.tree = tree
        self.styles = Styles(tree)
        self.rasters: dict[str, Raster] = {}
        self.needs_pixels = False
        """Whether what it has read leaves something out. It reads on, to find any fault."""
        self._paints = Paints(tree, self.styles)
        self._drawn = 0

    def read(self) -> tuple[Box, _Items, _Items, Colour]:
        """The frame, the background, the drawing, and the colour for where there is no tint."""
        root = self.tree.root
        items: _Items = ()
        with located(root):
            frame, style = _frame(root), self._style(root, DEFAULTS)
            untinted = "#000" if style["color"] == TINT else values.colour(style["color"])[0]
            try:
                items = self._in_viewport(root, style | {"color": TINT}, frame, 1)
                items = self._with_effects(items, root, style, frame)
            except NeedsPixels:
                self.needs_pixels = True
            return frame, _background(self.styles.declared(root), frame), items, untinted

    def embedded(self, href: str) -> Raster:
        if href not in self.rasters:
            self.rasters[href] = _embedded(href, self.tree)
            pixels = sum(each.width * each.height for each in self.rasters.values())
            if pixels > limits.PICTURE_PIXELS:
                raise too_complex(limits.PICTURE_PIXELS, "pixels")
        return self.rasters[href]

    def _style(self, element: Element, parent: Style) -> Style:
        style = self.styles.of(element, parent)
        if style["display"] != "none":
            require_drawable(style)
            self.needs_pixels |= needs_pixels(style)
        return style

    def _all(self, elements: Iterable[Element], style: Style, viewport: Box, depth: int) -> _Items:
        items: list[Drawing] = []
        for element in elements:
            self.tree.spend(1)
            if element.tag not in _NOT_DRAWN_IN_PLACE:
                try:
                    with located(element):
                        items += self._element(element, style, viewport, depth + 1)
                except NeedsPixels:
                    self.needs_pixels = True
        return tuple(items)

    def _element(self, element: Element, parent: Style, viewport: Box, depth: int) -> _Items:
        self._drawn += 1
        if self._drawn > limits.SVG_ELEMENTS:
            raise too_complex(limits.SVG_ELEMENTS, "elements, counting each copy")
        if depth > limits.SVG_DEPTH:
            raise too_complex(limits.SVG_DEPTH, "levels of nesting, counting each copy")
        style = self._style(element, parent)
        if style["display"] == "none":
            return ()
        items = self._content(element, style, viewport, depth)
        return self._with_effects(items, element, style, viewport)

    def _content(self, element: Element, style: Style, viewport: Box, depth: int) -> _Items:
        visible = style["visibility"] == "visible"
        match element.tag:
            case tag if tag in SHAPES:
                outline = outline_of(element, viewport)
                self.tree.spend(len(outline))
                if element.get("pathLength") and style["stroke-dasharray"] != "none":
                    raise unsupported("dashes with `pathLength`", "convert the stroke to a path")
                return self._paints.painted(outline, style, viewport) if outline and visible else ()
            case "g" | "a":
                return self._all(element.children, style, viewport, depth)
            case "switch":
                self.tree.spend(len(element.children))
                return self._all(chosen_child(element), style, viewport, depth)
            case "svg":
                return self._nested(element, style, box_of(element, viewport, "100%"), depth)
            case "use":
                return self._use(element, style, viewport, depth)
            case "image":
                return self._image(element, viewport) if visible else ()
            case "text" | "flowRoot":
                texts = [each.text for each in element.walk()]
                self.tree.spend(len(texts))
                self.tree.spend_on(*texts)
                if any(map(str.strip, texts)):
                    if element.tag == "flowRoot":
                        raise unsupported("text that flows in a frame", "convert it to outlines")
                    raise NeedsPixels
                return ()
        raise unsupported(f"a {quoted(f'<{element.tag}>')} element")

    def _with_effects(self, items: _Items, element: Element, style: Style, viewport: Box) -> _Items:
        if items and style["clip-path"] != "none":
            items = (clipped(items, style["clip-path"], self.tree, self.styles, viewport),)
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
        target = self.tree.find(use.href)
        if target.tag in ("symbol", "svg"):
            width, height = (
                measure(use if use.get(side) else target, side, viewport, "100%")
                for side in ("width", "height")
            )
            style = self._style(target, style)
            box = box_of(target, viewport)._replace(width=width, height=height)
            items = self._nested(target, style, box, depth + 1)
            items = self._with_effects(items, target, style, viewport)
        else:
            items = self._all([target], style, viewport, depth)
        return (Group(items, translate(measure(use, "x", viewport), measure(use, "y", viewport))),)

    def _image(self, element: Element, viewport: Box) -> _Items:
        raster = self.embedded(element.href)
        whole, box = Box(0, 0, raster.width, raster.height), box_of(element, viewport)
        factor = box.width / whole.width or box.height / whole.height or 1
        box = Box(
            box.x, box.y, box.width or whole.width * factor, box.height or whole.height * factor
        )
        matrix = values.aligned(whole, box, element.get("preserveAspectRatio"))
        return (Group((Group((Image(raster, whole),), matrix),), clip=rect(box)),)


def chosen_child(switch: Element) -> list[Element]:
    plain = (each for each in switch.children if not any(map(each.get, _CONDITIONS)))
    return [each for each in plain if each.tag not in _NOT_DRAWN_IN_PLACE][:1]


def _background(style: Style, frame: Box) -> _Items:
    written = style.get("background-color") or style.get("background", "none")
    colour, opacity = ("", 0.0) if written == "none" else values.colour(written)
    return (Path(rect(frame), colour, opacity=opacity),) if opacity else ()


def _frame(root: Element) -> Box:
    view = values.view_box(root.get("viewBox"))
    sides = root.get("width"), root.get("height")
    if all(side and not side.endswith(("%", "em", "ex", "auto")) for side in sides):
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
    if not is_bitmap(data):
        raise unsupported("an embedded picture that is no PNG, JPEG or WebP")
    bitmap = Bitmap(data)
    tree.work += bitmap.work
    if tree.work > limits.SVG_WORK:
        raise too_complex(limits.SVG_WORK, "pixels in the pictures that it embeds")
    bitmap.verify()
    return bitmap.raster
