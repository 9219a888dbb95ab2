"""Paints faces as SVG for a web page. What they share is stored once, and text stays text."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s
from html import escape

from deckproof.graphics.drawing import (
    Drawing,
    Face,
    Gradient,
    Group,
    Image,
    Path,
    Shared,
    Stroke,
    Text,
)
from deckproof.graphics.geometry import Matrix, Outline
from deckproof.graphics.pictures.raster import Raster
from deckproof.graphics.resolution import Resolutions
from deckproof.graphics.text.font import THICKENING, Font

_STEPS = {"M": "M%g %g", "L": "L%g %g", "C": "C%g %g %g %g %g %g", "Z": "Z"}
# Text inside a `<use>` has no ancestors to be selected by, so each has a class of its own.
_TEXT_CSS = (
    ".card-text{white-space:pre;unicode-bidi:bidi-override;"
    "text-rendering:geometricPrecision;font-weight:400;font-style:normal;letter-spacing:normal;"
    "word-spacing:normal;text-transform:none;font-variant:normal}"
    ".card-text.unjoined{font-variant-ligatures:none}"
    ".card-parts{position:absolute}"
)


class SvgPainter:
    """Paint every face first. The page then needs `parts()` and `css()`, once each."""

    def __init__(self, language: str = "en") -> None:
        self._language = escape(language)
        self._definitions: dict[str, str] = {}
        self._letters: dict[Font, set[str]] = {}
        self._resolutions = Resolutions()
        # By identity, as in the PDF painter.
        self._shared: dict[int, tuple[Shared, str]] = {}
        self._outlines: dict[int, tuple[Outline, str]] = {}

    def face(self, face: Face) -> str:
        """An `<svg>` of the trimmed face. It takes the width that the page gives it."""
        self._resolutions.note(face.items)
        return (
            f'<svg class="card-face" viewBox="{_numbers(face.size.box)}" lang="{self._language}">'
            f"{self._paint(face.items)}</svg>"
        )

    def parts(self) -> list[str]:
        """For the `<defs>` of an `<svg class="card-parts">`, which must not be `display: none`."""
        pictures = (
            f'<image id="i{raster.key}" width="1" height="1" preserveAspectRatio="none"'
            f' href="{_picture_url(raster, size)}"/>'
            for raster, size in self._resolutions.pixels().items()
        )
        return [*self._definitions.values(), *pictures]

    def css(self) -> str:
        """The fonts, cut down to the letters used."""
        return _TEXT_CSS + "".join(
            f"@font-face{{font-family:f{font.key};"
            f"src:url({_data_url('font/ttf', font.with_letters(letters))})}}"
            for font, letters in self._letters.items()
        )

    def _define(self, tag: str, attributes: str, content: str) -> str:
        """The id comes from the content, so a face that has not changed keeps its markup."""
        label = "d" + blake2s(f"{tag}{attributes}{content}".encode(), digest_size=6).hexdigest()
        self._definitions.setdefault(label, f'<{tag} id="{label}"{attributes}>{content}</{tag}>')
        return label

    def _paint(self, items: Iterable[Drawing]) -> str:
        return "".join([self._item(item) for item in items])

    def _item(self, item: Drawing) -> str:
        match item:
            case Path():
                return self._path(item)
            case Group():
                return self._group(item)
            case Text():
                return self._text(item)
            case Shared():
                if id(item) not in self._shared:
                    self._shared[id(item)] = item, self._define("g", "", self._paint(item.items))
                return f'<use href="#{self._shared[id(item)][1]}"/>'
            case Image(raster, box):
                place = Matrix(box.width, 0, 0, box.height, box.x, box.y)
                return f'<use href="#i{raster.key}"{_matrix("transform", place)}/>'

    def _group(self, group: Group) -> str:
        attributes = _matrix("transform", group.transform)
        if group.clip is not None:
            rule = ' clip-rule="evenodd"' if group.clip_even_odd else ""
            clip = self._define("clipPath", "", f'<path d="{self._outline(group.clip)}"{rule}/>')
            attributes += f' clip-path="url(#{clip})"'
        if group.opacity < 1:
            attributes += f' opacity="{group.opacity:g}"'
        body = self._paint(group.items)
        return f"<g{attributes}>{body}</g>" if attributes and body else body

    def _path(self, path: Path) -> str:
        fill = (
            f"url(#{self._gradient(path.fill)})" if isinstance(path.fill, Gradient) else path.fill
        )
        attributes = f' fill="{escape(fill or "none")}"'
        if path.even_odd:
            attributes += ' fill-rule="evenodd"'
        if path.stroke:
            attributes += _pen(path.stroke)
        if path.opacity < 1:
            attributes += f' fill-opacity="{path.opacity:g}" stroke-opacity="{path.opacity:g}"'
        return f'<path d="{self._outline(path.outline)}"{attributes}/>'

    def _outline(self, outline: Outline) -> str:
        if id(outline) not in self._outlines:
            steps = "".join([_STEPS[verb] % at for verb, at in outline])
            self._outlines[id(outline)] = outline, steps
        return self._outlines[id(outline)][1]

    def _gradient(self, gradient: Gradient) -> str:
        (x1, y1), (x2, y2), radius = gradient.start, gradient.end, gradient.radius
        if radius is None:
            tag, place = "linearGradient", f'x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"'
        else:
            tag = "radialGradient"
            place = f'fx="{x1:g}" fy="{y1:g}" cx="{x2:g}" cy="{y2:g}" r="{radius:g}"'
        opacities = gradient.opacities or (1,) * len(gradient.stops)
        stops = "".join(
            f'<stop offset="{offset:g}" stop-color="{escape(colour)}" stop-opacity="{opacity:g}"/>'
            for (offset, colour), opacity in zip(gradient.stops, opacities, strict=True)
        )
        turn = _matrix("gradientTransform", gradient.transform)
        return self._define(tag, f' gradientUnits="userSpaceOnUse" {place}{turn}', stops)

    def _text(self, text: Text) -> str:
        # A browser that is asked for an emoji takes the system's, in place of the printed sign.
        letters = text.text if text.hidden else text.text.replace("\ufe0f", "")
        self._letters.setdefault(text.font, set()).update(letters)
        flow = 'direction="rtl" text-anchor="end"' if text.right_to_left else 'direction="ltr"'
        flow += f' class="card-text{"" if text.font.joins else " unjoined"}"'
        if text.font.thickened:
            flow += _pen(Stroke(text.colour, THICKENING * text.size, join="round"))
        if text.hidden:
            flow += ' opacity="0" lengthAdjust="spacingAndGlyphs"'
        return (
            f'<text x="{text.x:g}" y="{text.y:g}" textLength="{text.width:g}" {flow}'
            f' font-family="f{text.font.key}" font-size="{text.size:g}"'
            f' fill="{escape(text.colour)}">{escape(letters)}</text>'
        )


def _numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value:g}" for value in values])


def _matrix(attribute: str, matrix: Matrix | None) -> str:
    return f' {attribute}="matrix({_numbers(matrix)})"' if matrix else ""


def _pen(stroke: Stroke) -> str:
    pen = f' stroke="{escape(stroke.colour)}" stroke-width="{stroke.width:g}"'
    if stroke.cap != "butt":
        pen += f' stroke-linecap="{stroke.cap}"'
    if stroke.join == "miter":
        pen += f' stroke-miterlimit="{stroke.miter_limit:g}"'
    else:
        pen += f' stroke-linejoin="{stroke.join}"'
    if stroke.dash:
        pen += f' stroke-dasharray="{_numbers(stroke.dash)}"'
        pen += f' stroke-dashoffset="{stroke.dash_offset:g}"'
    return pen


# The preview paints every card again on each save.
@lru_cache(maxsize=256)
def _picture_url(raster: Raster, size: tuple[int, int]) -> str:
    return _data_url(*raster.file(size))


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
