"""A PDF file, on reportlab's object model.

Its canvas cannot draw shaped glyphs, nor gradients and transparency inside a form. The model
is no public interface, so pyproject.toml bounds the version, and only this module touches it.
"""

import zlib
from hashlib import md5
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc

from deckproof import __version__
from deckproof.graphics.geometry import Box, Outline

Value = Any
"""PDF syntax as text, a number, or a list or dict of these."""

# Twice as fast as the usual level, for files a fortieth larger.
_COMPRESSION = 4
_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_MOST_WRITTEN = 50_000
_ANY_PAGE = Box(-14400, -14400, 28800, 28800)


class _Written(dict[float, str]):
    """Cards and their patterns repeat a few numbers, which are quicker to look up than to write."""

    def __missing__(self, number: float) -> str:
        if len(self) >= _MOST_WRITTEN:
            self.clear()
        text = self[number] = fp_str(number)
        return text


_written = _Written().__getitem__


def numbers(*values: float) -> str:
    return " ".join(map(_written, values))


def path_operators(outline: Outline) -> str:
    words: list[str] = []
    for verb, at in outline:
        words += map(_written, at)
        words.append(_VERBS[verb])
    return " ".join(words)


def name(word: str) -> str:
    return f"/{word}"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


def string(text: str) -> str:
    """In hexadecimal, so that no text can be taken for syntax."""
    return f"<feff{utf16(text)}>"


def _syntax(value: Value) -> str:
    """Several times faster than reportlab's dictionaries, of which a deck needs thousands."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return f"<<{' '.join([f'/{key} {_syntax(item)}' for key, item in value.items()])}>>"
    if isinstance(value, list):
        return f"[{' '.join(map(_syntax, value))}]"
    return numbers(value)


def deflated(data: bytes) -> bytes:
    """Most streams are short, and zlib's usual tables take longer to set up than to use."""
    bits = min(max(len(data).bit_length(), 9), zlib.MAX_WBITS)
    deflater = zlib.compressobj(_COMPRESSION, wbits=bits, memLevel=bits - 7)
    return deflater.compress(data) + deflater.flush()


class _Object(pdfdoc.PDFObject):
    body: bytes
    reference: str

    def format(self, document: object) -> bytes:
        # It is asked once, and copied twice more, which matters in a file of photos.
        body, self.body = self.body, b""
        return body


class Document:
    """Each method that adds an object returns a reference to it."""

    def __init__(self, version: tuple[int, int] = (1, 6)) -> None:
        file: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        # The file's id comes from its content alone. reportlab would seed it with a date.
        file.signature = md5(usedforsecurity=False)
        self._file: Any = file
        self._labelled: dict[str, _Object] = {}
        self._page_tree = file.Reference(file.Pages).format(file).decode()

    def reference(self, label: str) -> str:
        """To the object with this label, which may be added later."""
        return self._object(label).reference

    def add(self, entries: dict[str, Value], label: str | None = None) -> str:
        return self._add(_syntax(entries).encode(), label).reference

    def add_stream(self, data: bytes, label: str | None = None, **entries: Value) -> str:
        """Compresses the data, unless the entries name a filter that it has been through."""
        if "Filter" not in entries:
            data, entries["Filter"] = deflated(data), name("FlateDecode")
        head = _syntax({**entries, "Length": str(len(data))}).encode()
        return self._add(b"%b\nstream\n%b\nendstream" % (head, data), label).reference

    def add_form(
        self, operators: str, label: str | None = None, box: Box = _ANY_PAGE, **entries: Value
    ) -> str:
        """pdfium clamps far corners, and can so lose a turned form whose `box` is not tight."""
        corners = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        form = {"Type": name("XObject"), "Subtype": name("Form"), "BBox": corners}
        return self.add_stream(operators.encode(), label, **form, **entries)

    def add_image(
        self,
        data: bytes,
        size: tuple[int, int],
        space: str,
        label: str | None = None,
        **entries: Value,
    ) -> str:
        image = {"Type": name("XObject"), "Subtype": name("Image"), "ColorSpace": name(space)}
        return self.add_stream(
            data, label, **image, Width=size[0], Height=size[1], BitsPerComponent=8, **entries
        )

    def add_page(self, **entries: Value) -> None:
        page = {"Type": name("Page"), "Parent": self._page_tree, **entries}
        self._file.Pages.addPage(self._add(_syntax(page).encode()))

    def save(self, title: str, info: dict[str, Value] | None = None, **catalog: Value) -> bytes:
        if not self._file.Pages.pages:
            raise ValueError("a PDF needs a page")
        credits = {"Title": string(title), "Creator": string(f"deckproof {__version__}")}
        self._file.info = self._add(_syntax(credits | (info or {})).encode())
        root = {"Type": name("Catalog"), "Pages": self._page_tree, **catalog}
        self._file.Catalog = self._add(_syntax(root).encode())
        data: bytes = self._file.format()
        return data

    def _add(self, body: bytes, label: str | None = None) -> _Object:
        added = self._object(label)
        added.body = body
        # A checksum will do for an id, and is several times faster over photos.
        self._file.signature.update(zlib.crc32(body).to_bytes(4))
        return added

    def _object(self, label: str | None) -> _Object:
        if label in self._labelled:
            return self._labelled[label]
        new = _Object()
        new.reference = self._file.Reference(new).format(self._file).decode()
        if label:
            self._labelled[label] = new
        return new
