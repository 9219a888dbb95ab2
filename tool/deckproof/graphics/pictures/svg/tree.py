"""An SVG file's elements. No other file is opened, and no entity grows past the limits."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from xml.parsers import expat

from deckproof import limits
from deckproof.graphics.pictures.errors import (
    PictureError,
    malformed,
    outside_reference,
    too_complex,
)
from deckproof.wording import quoted

FOREIGN = "foreign"
"""The tag of whatever a drawing program keeps in a namespace of its own."""

_LETTERS_PER_STEP = 60
_DEFAULTS_LENGTH = 200
_SVG = "http://www.w3.org/2000/svg"
_OLD_HREF = "http://www.w3.org/1999/xlink href"
_PIXELS_A_STEP = 500


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    parent: Element | None
    children: list[Element] = field(default_factory=list)
    content: list[Element | str] = field(default_factory=list)
    """The children, among the text."""

    @property
    def text(self) -> str:
        return "".join(each for each in self.content if isinstance(each, str))

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, "").strip() or default

    @property
    def href(self) -> str:
        return self.get("href") or self.get(_OLD_HREF)

    def walk(self) -> Iterator[Element]:
        yield self
        for child in self.children:
            yield from child.walk()


@contextmanager
def located(element: Element) -> Iterator[None]:
    """Gives an error the line of the innermost element that was being read."""
    try:
        yield
    except PictureError as error:
        error.line = error.line or element.line
        raise


class Tree:
    """The elements, and a count of the work done on them, which `use` can multiply."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self._by_id = {each.get("id"): each for each in reversed(list(root.walk()))}
        self._steps = 0.0
        self.work = 0

    def find(self, reference: str) -> Element:
        """The element that `#id` or `url(#id)` names."""
        if reference.lower().startswith("url("):
            reference = reference[4:].partition(")")[0].strip(" '\"")
        if reference and not reference.startswith("#"):
            raise outside_reference(reference)
        if not self.has(reference):
            raise malformed(f"a reference to {quoted(reference or '#')}, which is not in it")
        return self._by_id[reference[1:]]

    def has(self, reference: str) -> bool:
        return len(reference) > 1 and reference[1:] in self._by_id

    def spend_on(self, *texts: str) -> None:
        self.spend(1 + sum(map(len, texts)) / _LETTERS_PER_STEP)

    def spend(self, steps: float) -> None:
        self._steps += int(steps) if steps >= 1 else steps
        self.work += int(steps) * _PIXELS_A_STEP
        if self._steps > limits.SVG_STEPS:
            raise too_complex(limits.SVG_STEPS, "curves, dashes and styles, counting each copy")


class _Builder:
    def __init__(self, data: bytes) -> None:
        self._references = data.count(b"&")
        self._count = self._defaults = 0
        self.top = Element("", {}, 0, None)
        self._open = [self.top]
        parser = self.parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1].content.append(text)
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = self._attribute_list
        parser.ProcessingInstructionHandler = self._instruction

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > limits.SVG_ELEMENTS:
            raise too_complex(limits.SVG_ELEMENTS, "elements")
        if len(self._open) > limits.SVG_DEPTH:
            raise too_complex(limits.SVG_DEPTH, "levels of nesting")
        namespace, _, tag = name.rpartition(" ")
        tag = tag if namespace in ("", _SVG) else FOREIGN
        element = Element(tag, attributes, self.parser.CurrentLineNumber, self._open[-1])
        self._open[-1].children.append(element)
        self._open[-1].content.append(element)
        self._open.append(element)

    def _entity(
        self, name: str, is_parameter: bool, value: str | None, *source: str | None
    ) -> None:
        """Illustrator declares plain entities, for namespaces and styles."""
        if value is None:
            raise outside_reference(source[1] or name)
        if is_parameter or "&" in value or len(value) * self._references > limits.SVG_BYTES:
            raise malformed(f"an entity, {quoted(name)}, that could expand past the size limit")

    def _attribute_list(self, _tag: str, name: str, _type: str, value: str | None, _: int) -> None:
        """Every element gets a copy of a default. Old editors declare a namespace so."""
        self._defaults += len(name) + len(value or "")
        if self._defaults > _DEFAULTS_LENGTH:
            raise too_complex(_DEFAULTS_LENGTH, "letters in `ATTLIST` declarations")

    def _instruction(self, target: str, text: str) -> None:
        if target == "xml-stylesheet":
            raise outside_reference(text)


def parse(data: bytes) -> Tree:
    builder = _Builder(data)
    try:
        builder.parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        broken = malformed(f"broken XML ({str(error).partition(':')[0]})")
        broken.line = builder.parser.CurrentLineNumber
        raise broken from None
    (root,) = builder.top.children
    if root.tag != "svg":
        raise PictureError("is a web page or other XML, not an SVG", "save the picture as SVG")
    root.parent = None
    return Tree(root)
