"""Turns drawings into PDF operators, and stores once whatever they share."""

from collections.abc import Callable, Iterable
from typing import Any

from deckproof.graphics.bounds import bounds, moved, outline_bounds
from deckproof.graphics.drawing import Drawing, Face, Gradient, Group, Image, Path, Shared, Text
from deckproof.graphics.geometry import Box, Matrix, Outline
from deckproof.graphics.pdf.colours import add_fade, add_gradient, rgb, stroke_style
from deckproof.graphics.pdf.document import Document, Value, name, numbers, path_operators
from deckproof.graphics.pdf.fonts import EmbeddedFont
from deckproof.graphics.pictures.raster import Encoded
from deckproof.graphics.resolution import Resolutions
from deckproof.graphics.text.font import Font
from deckproof.graphics.threads import in_threads

Uses = dict[str, dict[str, Value]]
"""What one stream refers to: for each kind of resource, its objects by name."""


def _rgb_fill(text: Text) -> str:
    return f"{rgb(text.colour)} rg"


class Painter:
    def __init__(self, document: Document, text_fill: Callable[[Text], str] = _rgb_fill) -> None:
        self._document = document
        self._text_fill = text_fill
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._resolutions = Resolutions()
        self._has_pictures = False
        self._forms: dict[tuple[str, bool], str] = {}
        self._gradients: dict[Gradient, str] = {}
        self._fades: dict[tuple[Gradient, Box], str] = {}
        # Hashing a drawing costs as much as painting it, so these go by identity. Each keeps its
        # object alive, or the id could pass to another.
        self._shared: dict[int, tuple[Shared, str]] = {}
        self._outlines: dict[int, tuple[Outline, str]] = {}

    def page(self, face: Face) -> dict[str, Value]:
        uses: Uses = {}
        upright = numbers(1, 0, 0, -1, face.bleed, face.size.height + face.bleed)
        operators = f"{upright} cm\n{self._paint(face.items, uses)}"
        if self._has_pictures:
            self._resolutions.note(face.items)
        return {"Contents": self._document.add_stream(operators.encode()), "Resources": uses}

    def finish(self) -> None:
        """Embeds the fonts and pictures, now that it is known how much of each is needed."""
        for font in self._fonts.values():
            font.embed(self._document)
        if sizes := self._resolutions.pixels():
            images = in_threads(lambda raster: raster.encoded(sizes[raster]), sizes)
            for raster, image in zip(sizes, images, strict=True):
                _embed_image(self._document, image, f"I{raster.key}")

    def _paint(self, items: Iterable[Drawing], uses: Uses) -> str:
        return "\n".join([_PAINTERS[type(item)](self, item, uses) for item in items])

    def _stored(self, shared: Shared, uses: Uses) -> str:
        if id(shared) not in self._shared:
            self._shared[id(shared)] = shared, self._form(shared.items)
        return f"{self._use(uses, 'XObject', self._shared[id(shared)][1])} Do"

    def _image(self, image: Image, uses: Uses) -> str:
        self._has_pictures, box = True, image.box
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {place} cm {self._use(uses, 'XObject', f'I{image.raster.key}')} Do Q"

    def _use(self, uses: Uses, kind: str, label: str) -> str:
        uses.setdefault(kind, {})[label] = self._document.reference(label)
        return name(label)

    def _form(self, items: tuple[Drawing, ...], fades_as_one: bool = False) -> str:
        uses: Uses = {}
        operators = self._paint(items, uses)
        key = operators, fades_as_one
        if key not in self._forms:
            label = self._forms[key] = f"X{len(self._forms)}"
            if fades_as_one:
                box, group = _roomy(bounds(items)), {"S": name("Transparency")}
                self._document.add_form(operators, label, box, Resources=uses, Group=group)
            else:
                self._document.add_form(operators, label, Resources=uses)
        return self._forms[key]

    def _group(self, group: Group, uses: Uses) -> str:
        if not group.items or group.clip == ():
            return ""
        state = []
        if group.transform:
            state.append(f"{numbers(*group.transform)} cm")
        if group.clip:
            state.append(f"{self._outline(group.clip)} W{'*' if group.clip_even_odd else ''} n")
        if group.opacity < 1:
            state.append(_faded(group.opacity, uses))
            body = f"{self._use(uses, 'XObject', self._form(group.items, True))} Do"
        else:
            body = self._paint(group.items, uses)
        return f"q {' '.join(state)}\n{body}\nQ" if state else body

    def _path(self, path: Path, uses: Uses) -> str:
        if not path.outline:
            return ""
        outline, rule = self._outline(path.outline), "*" if path.even_odd else ""
        fill, stroke, faded = path.fill, path.stroke, path.opacity < 1
        pen = stroke_style(stroke) if stroke and stroke.width > 0 else ""
        if isinstance(fill, str) and pen and not faded:
            return f"{rgb(fill)} rg {pen} {outline} B{rule}"
        parts = []
        if isinstance(fill, Gradient):
            parts.append(f"q {outline} W{rule} n {self._gradient(fill, path.outline, uses)} Q")
        elif fill:
            parts.append(f"{rgb(fill)} rg {outline} f{rule}")
        if pen:
            parts.append(f"{pen} {outline} S")
        return f"q {_faded(path.opacity, uses)} {' '.join(parts)} Q" if faded else " ".join(parts)

    def _outline(self, outline: Outline) -> str:
        if id(outline) not in self._outlines:
            self._outlines[id(outline)] = outline, path_operators(outline)
        return self._outlines[id(outline)][1]

    def _text(self, text: Text, uses: Uses) -> str:
        if not text.glyphs:
            return ""
        if text.font not in self._fonts:
            self._fonts[text.font] = EmbeddedFont(text.font, f"F{len(self._fonts)}")
        font = self._fonts[text.font]
        self._use(uses, "Font", font.label)
        fill = self._text_fill(text)
        # Thickened letters are stroked too. A fill's operator, in capitals, sets the stroke.
        return (
            f"{f'{fill} {fill.upper()}' if text.font.thickened else fill} BT {font.show(text)} ET"
        )

    def _gradient(self, gradient: Gradient, outline: Outline, uses: Uses) -> str:
        if not (back := (gradient.transform or Matrix()).inverse()):
            return ""
        if gradient not in self._gradients:
            label = self._gradients[gradient] = f"S{len(self._gradients)}"
            add_gradient(self._document, gradient, label)
        state = f"{numbers(*gradient.transform)} cm " if gradient.transform else ""
        if gradient.opacities:
            key = gradient, _roomy(moved(outline_bounds(outline), back))
            if key not in self._fades:
                self._fades[key] = f"M{len(self._fades)}"
                add_fade(self._document, *key, self._fades[key])
            state += f"{self._use(uses, 'ExtGState', self._fades[key])} gs "
        return f"{state}{self._use(uses, 'Shading', self._gradients[gradient])} sh"


# Quicker than `match`, which tries the kinds in turn.
_PAINTERS: dict[type, Callable[[Painter, Any, Uses], str]] = {
    Path: Painter._path,
    Group: Painter._group,
    Text: Painter._text,
    Shared: Painter._stored,
    Image: Painter._image,
}


def _roomy(box: Box) -> Box:
    """So that the box clips no smoothed edge."""
    return box.inset(-max(box.width, box.height) / 10)


def _faded(opacity: float, uses: Uses) -> str:
    label, alpha = f"A{round(opacity * 1000)}", numbers(round(opacity, 3))
    uses.setdefault("ExtGState", {})[label] = {"ca": alpha, "CA": alpha}
    return f"/{label} gs"


def _embed_image(document: Document, image: Encoded, label: str) -> None:
    entries: dict[str, Value] = {"Filter": name("DCTDecode")} if image.is_jpeg else {}
    if image.alpha:
        entries["SMask"] = document.add_image(image.alpha, image.size, "DeviceGray")
    document.add_image(image.colours, image.size, "DeviceRGB", label, **entries)
