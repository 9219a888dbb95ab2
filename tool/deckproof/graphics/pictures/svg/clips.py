"""Clipping paths."""

from collections.abc import Iterator
from itertools import combinations

from deckproof import limits
from deckproof.graphics.drawing import Drawing, Group
from deckproof.graphics.geometry import Box, Matrix, Outline, transformed, translate
from deckproof.graphics.pictures.errors import NeedsPixels, malformed, unsupported
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.shapes import SHAPES, bounds, box_of, outline_of
from deckproof.graphics.pictures.svg.styles import Style, Styles
from deckproof.graphics.pictures.svg.tree import Element, Tree, located

_STEPS_TO_CLIP = 3
_ONE_PATH = "make the clipping path one plain shape"


def clipped(
    items: tuple[Drawing, ...], reference: str, tree: Tree, styles: Styles, viewport: Box
) -> Group:
    if not reference.lower().startswith("url("):
        raise unsupported("a CSS shape as a clipping path", _ONE_PATH)
    clip = tree.find(reference)
    if clip.tag != "clipPath":
        raise malformed("a `clip-path` that names no clipping path")
    with located(clip):
        if clip.get("clipPathUnits") == "objectBoundingBox":
            raise NeedsPixels
        shapes = list(_shapes(clip, tree, styles, viewport))
        tree.spend(len(shapes) ** 2 / 20)
        boxes = [bounds(outline) for outline, _ in shapes] if len(shapes) > 1 else []
        rules = {rule for _, rule in shapes}
        # Joined outlines are the union of their shapes only while they lie apart.
        if len(rules) > 1 or any(_overlap(*pair) for pair in combinations(boxes, 2)):
            raise NeedsPixels
    joined = tuple(segment for outline, _ in shapes for segment in outline)
    return Group(items if joined else (), clip=joined, clip_even_odd="evenodd" in rules)


def _shapes(
    clip: Element, tree: Tree, styles: Styles, viewport: Box
) -> Iterator[tuple[Outline, str]]:
    inherited, outer = _unclipped(styles.in_place(clip)), _transform(clip)
    for shape in clip.children:
        style, matrix = styles.of(shape, inherited), outer @ _transform(shape)
        # Minifiers leave copies of copies.
        for _ in range(limits.SVG_DEPTH):
            if shape.tag != "use" or style["display"] == "none":
                break
            corner = box_of(shape, viewport)[:2]
            shape = tree.find(shape.href)
            style = styles.of(shape, _unclipped(style))
            matrix = matrix @ translate(*corner) @ _transform(shape)
        if shape.tag == "text":
            raise NeedsPixels
        if shape.tag in ("g", "use"):
            raise unsupported("a group as a clipping path", _ONE_PATH)
        if shape.tag in SHAPES and style["display"] != "none" and style["visibility"] == "visible":
            outline = outline_of(shape, viewport)
            tree.spend(_STEPS_TO_CLIP * len(outline))
            if outline:
                yield transformed(outline, matrix), _unclipped(style)["clip-rule"]


def _unclipped(style: Style) -> Style:
    if style["clip-path"] != "none":
        raise NeedsPixels
    return style


def _transform(element: Element) -> Matrix:
    return values.transform(element.get("transform")) or Matrix()


def _overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )
