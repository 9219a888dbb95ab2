"""Writes an SVG out again for resvg, which opens files and passes over what it does not know.

So it gets only what we have read: no entity, no style sheet, no reference to outside the picture,
colours in hexadecimal, and embedded pictures that we have decoded ourselves.
"""

import re
from base64 import b64encode
from functools import cache
from html import escape

from deckproof.graphics.geometry import Box
from deckproof.graphics.pictures.errors import outside_reference, unsupported
from deckproof.graphics.pictures.picture import TINT
from deckproof.graphics.pictures.raster import Raster
from deckproof.graphics.pictures.svg import values
from deckproof.graphics.pictures.svg.reader import Reader, chosen_child
from deckproof.graphics.pictures.svg.styles import require_drawable
from deckproof.graphics.pictures.svg.tree import FOREIGN, Element, located
from deckproof.wording import quoted

_LEFT_OUT = frozenset([FOREIGN, "color-profile", "desc", "font", "metadata", "style", "title"])
_REFUSED = frozenset(["foreignObject", "script"])
_COLOURS = ("color", "fill", "flood-color", "lighting-color", "stop-color", "stroke")
_NO_COLOUR = ("none", "inherit", "context-fill", "context-stroke", TINT)
_URL = re.compile(r"url\s*\(\s*['\"]?([^)'\"]*)['\"]?\s*\)?", re.IGNORECASE)
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*")
_SPACE = "http://www.w3.org/XML/1998/namespace space"
_LONGEST_EMBEDDED = 2280


class Rewriter:
    def __init__(self, reader: Reader, frame: Box) -> None:
        self._reader, self._frame = reader, frame
        self.text = ""
        """All the live text."""
        self.is_tintable = False
        self._url = cache(_data_url)
        self.markup = self._element(reader.tree.root, False)

    def _element(self, element: Element, in_text: bool) -> str:
        tag, in_text = element.tag, in_text or element.tag == "text"
        if tag in _LEFT_OUT or not _NAME.fullmatch(tag):
            return ""
        with located(element):
            if tag in _REFUSED:
                raise unsupported(f"a {quoted(f'<{tag}>')} element")
            attributes = self._attributes(element)
        parts = []
        for each in chosen_child(element) if tag == "switch" else element.content:
            if isinstance(each, Element):
                parts.append(self._element(each, in_text))
            elif in_text:
                self.text += each
                parts.append(escape(each))
        written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
        return f"<{tag}{written}>{''.join(parts)}</{tag}>"

    def _attributes(self, element: Element) -> dict[str, str]:
        style = dict(self._reader.styles.declared(element))
        require_drawable(style)
        attributes = {
            name: value
            for name, value in element.attributes.items()
            if _NAME.fullmatch(name) and name not in (*style, "href", "class", "style")
        }
        if element.parent is None:
            # The tint takes the place of the root's colour, and a root has no place of its own.
            style.pop("color", None)
            attributes |= {"x": "0", "y": "0"}
            attributes |= {"width": str(self._frame.width), "height": str(self._frame.height)}
        attributes, style = self._resolved(attributes), self._resolved(style)
        if element.get(_SPACE):
            attributes["xml:space"] = element.get(_SPACE)
        if element.href and element.tag != "a":
            attributes |= self._target(element)
        return attributes | {"style": ";".join(map(":".join, style.items()))}

    def _resolved(self, properties: dict[str, str]) -> dict[str, str]:
        resolved = {}
        for name, value in properties.items():
            targets = [target.strip() for target in _URL.findall(value)]
            for target in targets:
                if not target.startswith("#"):
                    raise outside_reference(target)
            if "var(" in value:
                raise unsupported("a CSS variable", "save it as plain SVG")
            if name in _COLOURS and not targets:
                value = self._colour(value.strip())
            # As in a browser, an effect that is missing is no effect. resvg would hide the shape.
            if name in _COLOURS or all(map(self._reader.tree.has, targets)):
                resolved[name] = _URL.sub(lambda url: f"url({url[1].strip()})", value)
        return resolved

    def _colour(self, value: str) -> str:
        if value.lower() == TINT:
            self.is_tintable = True
            return "currentColor"
        # `fill` on an animation is no colour.
        if not value or value in (*_NO_COLOUR, "freeze", "remove"):
            return value
        colour, opacity = values.colour(value)
        return colour if opacity == 1 else f"{colour}{round(255 * opacity):02x}"

    def _target(self, element: Element) -> dict[str, str]:
        if element.href.startswith("#") and element.tag != "image":
            return {"href": element.href}
        if element.tag not in ("image", "feImage"):
            raise outside_reference(element.href)
        raster = self._reader.embedded(element.href)
        target = {"href": self._url(raster)}
        self._reader.tree.spend(len(target["href"]) / 1000)
        if element.tag == "image" and not (element.get("width") or element.get("height")):
            target |= {"width": str(raster.width), "height": str(raster.height)}
        return target


def _data_url(raster: Raster) -> str:
    share = min(_LONGEST_EMBEDDED / max(raster.width, raster.height), 1)
    kind, data = raster.file((round(raster.width * share) or 1, round(raster.height * share) or 1))
    return f"data:{kind};base64,{b64encode(data).decode()}"
