"""Each element's properties, from its attributes, the picture's style sheets and its parents."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckproof import limits
from deckproof.graphics.drawing import Colour
from deckproof.graphics.pictures.errors import outside_reference, unsupported
from deckproof.graphics.pictures.picture import TINT
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.tree import Element, Tree, located
from deckproof.wording import quoted

Style = dict[str, str]

_INHERITED: Style = {
    "clip-rule": "nonzero",
    "color": TINT,
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_NOT_INHERITED: Style = {
    "clip-path": "none",
    "display": "inline",
    "opacity": "1",
    "overflow": "hidden",
    "stop-color": "#000",
    "stop-opacity": "1",
}
DEFAULTS = _INHERITED | _NOT_INHERITED

_ONLY_AS_PIXELS = frozenset(
    [
        *("filter", "mask", "mix-blend-mode", "transform-origin"),
        *("marker", "marker-start", "marker-mid", "marker-end"),
    ]
)
_REFUSED = {
    "mask-image": ("`mask-image`", "use a `mask`"),
    "backdrop-filter": ("a filter on what lies behind a shape", "remove it"),
    "vector-effect": ("a stroke that does not scale", "convert the stroke to a path"),
    "transform-box": ("`transform-box`", "save it as plain SVG"),
}
_HARMLESS = ("none", "normal", "transparent", "0 0", "0px 0px")
_ONLY_AS_ATTRIBUTES = frozenset(
    ["transform", "rotate", "scale", "translate", "d", "r", "rx", "ry", "cx", "cy", "x", "y"]
)
_READ = DEFAULTS.keys() | _REFUSED.keys() | _ONLY_AS_PIXELS

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMPOUND = re.compile(r"(?:\*|[\w-]++)?+(?:[.#][\w-]++)*+>?")
_PART = re.compile(r"[.#]?[\w-]+|>")
_PROPERTY = re.compile(r"[a-z][a-z-]*")
_AS_ATTRIBUTES = "save it with styles as presentation attributes"


class _Rule(NamedTuple):
    specificity: tuple[int, int, int]
    order: int
    selector: list[frozenset[str]]
    """The `tag`, `.class` and `#id` names of an element, after those of its ancestors.

    An ancestor that must be the parent of what follows it has `>` among them.
    """
    declarations: list[tuple[str, str]]


class Styles:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._rules: dict[str, list[_Rule]] = {}
        self._count = 0
        self.has_font_face = False
        self._own: dict[Element, Style] = {}
        self._names: dict[Element, set[str]] = {}
        for element in tree.root.walk():
            classes = (f".{name}" for name in element.get("class").split())
            self._names[element] = {"*", ">", element.tag, f"#{element.get('id')}", *classes}
            if element.tag == "style":
                with located(element):
                    self._read_sheet(element.text)

    def of(self, element: Element, parent: Style) -> Style:
        """Every property that is read, and any that is refused or needs pixels."""
        style = {name: parent[name] for name in _INHERITED} | _NOT_INHERITED
        for name, value in self.declared(element).items():
            if name not in _READ:
                continue
            inherits = value == "inherit" or (name == "color" and value.lower() == TINT)
            style[name] = parent.get(name, "none") if inherits else value
        self._tree.spend_on(*element.attributes.values(), *style.values())
        return style

    def declared(self, element: Element) -> Style:
        """What the element's own attributes and rules give it, whether or not we read that."""
        if element not in self._own:
            self._own[element] = self._declared(element)
        return self._own[element]

    def in_place(self, element: Element) -> Style:
        """The style of a definition, which inherits from where it stands, not where it is used."""
        if element.parent is None:
            return self.of(element, DEFAULTS) | {"color": TINT}
        return self.of(element, self.in_place(element.parent))

    def _declared(self, element: Element) -> Style:
        names = self._names[element]
        rules = [rule for name in names for rule in self._rules.get(name, ())]
        self._tree.spend(sum(len(rule.selector) + len(rule.declarations) / 2 for rule in rules))
        matching = [rule for rule in rules if self._matches(rule.selector, element)]
        declarations = [
            *((name, value.strip()) for name, value in element.attributes.items() if name in _READ),
            *(each for rule in sorted(matching, key=lambda r: r[:2]) for each in rule.declarations),
            *self._declarations(element.get("style")),
        ]
        declarations.sort(key=lambda pair: pair[1].endswith("important"))
        return {name: value.partition("!")[0].strip() for name, value in declarations if value}

    def _matches(self, selector: list[frozenset[str]], element: Element) -> bool:
        *ancestors, own = selector
        if not own <= self._names[element]:
            return False
        while ancestors and element.parent:
            self._tree.spend(0.05)
            element = element.parent
            if self._matches(ancestors, element):
                return True
            if ">" in ancestors[-1]:
                break
        return not ancestors

    def _read_sheet(self, sheet: str) -> None:
        sheet = _COMMENT.sub("", sheet)
        if "@import" in sheet.lower():
            raise outside_reference(sheet[sheet.lower().index("@import") :].partition(";")[0])
        for block in sheet.split("}"):
            selectors, _, body = block.strip().partition("{")
            self.has_font_face |= selectors.startswith("@font-face")
            if selectors and not selectors.startswith("@font-face"):
                declarations = list(self._declarations(body))
                for selector in selectors.split(","):
                    self._add_rule(selector, declarations)

    def _add_rule(self, selector: str, declarations: list[tuple[str, str]]) -> None:
        compounds = "> ".join(map(str.strip, selector.split(">"))).split()
        self._tree.spend(len(compounds))
        is_whole = 0 < len(compounds) <= limits.SVG_DEPTH and not compounds[-1].endswith(">")
        if not is_whole or not all(map(_COMPOUND.fullmatch, compounds)):
            raise unsupported(f"the CSS rule {quoted(selector)}", _AS_ATTRIBUTES)
        parts = [_PART.findall(compound) or ["*"] for compound in compounds]
        marks = [part[0] for compound in parts for part in compound if part not in "*>"]
        specificity = marks.count("#"), marks.count("."), len(marks)
        self._count += 1
        rule = _Rule(specificity, self._count, list(map(frozenset, parts)), declarations)
        self._rules.setdefault(parts[-1][-1], []).append(rule)

    def _declarations(self, text: str) -> Iterator[tuple[str, str]]:
        for declaration in _COMMENT.sub("", text).split(";"):
            name, _, value = declaration.partition(":")
            name, value = name.strip().lower(), value.strip()
            if name in _ONLY_AS_ATTRIBUTES and value != "none":
                raise unsupported(f"`{name}` as a CSS property", _AS_ATTRIBUTES)
            if _PROPERTY.fullmatch(name):
                yield name, value


def require_drawable(style: Style) -> None:
    for name, refusal in _REFUSED.items():
        if style.get(name, "none") not in _HARMLESS:
            raise unsupported(*refusal)


def needs_pixels(style: Style) -> bool:
    return any(style[name] not in _HARMLESS for name in _ONLY_AS_PIXELS.intersection(style))


def colour_of(name: str, style: Style) -> tuple[Colour, float]:
    """A colour property's colour and opacity."""
    colour, opacity = values.colour(style[name])
    return values.colour(style["color"]) if colour == TINT else (colour, opacity)
