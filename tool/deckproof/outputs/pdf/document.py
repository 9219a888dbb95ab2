"""A PDF file, on reportlab's object model.

Its canvas cannot draw shaped glyphs, nor gradients and transparency inside a form.
"""

import zlib
from hashlib import md5
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc

from deckproof import __version__

Value = Any
"""PDF syntax as text, a whole number, a reference, or a list or dict of these."""

_EVERYWHERE = "[-1000000 -1000000 1000000 1000000]"


def numbers(*values: float) -> str:
    return fp_str(*values)


def name(word: str) -> str:
    return f"/{word}"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex()


def string(text: str) -> str:
    """In hexadecimal, so that no text can be taken for syntax."""
    return f"<feff{utf16(text)}>"


def _object(value: Value) -> Value:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _object(item) for key, item in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArray(map(_object, value))
    return value


class Document:
    def __init__(self) -> None:
        file: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6))
        # The file's id comes from its content alone. reportlab would seed it with a date.
        file.signature = md5(usedforsecurity=False)
        self._file: Any = file

    def later(self, label: str) -> Value:
        """A reference to an object that will be added under this label."""
        return pdfdoc.PDFObjectReference(label)

    def add(self, entries: dict[str, Value], label: str | None = None) -> Value:
        return self._file.Reference(_object(entries), label)

    def add_stream(self, data: bytes, label: str | None = None, **entries: Value) -> Value:
        """Compresses the data, unless the entries name a filter that it has been through."""
        if "Filter" not in entries:
            data, entries = zlib.compress(data), {**entries, "Filter": name("FlateDecode")}
        self._file.signature.update(data)
        return self._file.Reference(_Stream(_object({**entries, "Length": len(data)}), data), label)

    def add_form(self, operators: str, label: str | None = None, **entries: Value) -> Value:
        form = {"Type": name("XObject"), "Subtype": name("Form"), "BBox": _EVERYWHERE}
        return self.add_stream(operators.encode(), label, **form, **entries)

    def add_page(self, **entries: Value) -> None:
        parent = self._file.Reference(self._file.Pages)
        self._file.Pages.addPage(self.add({"Type": name("Page"), "Parent": parent, **entries}))

    def save(self, title: str, language: str, preferences: dict[str, Value]) -> bytes:
        if not self._file.Pages.pages:
            raise ValueError("a PDF needs a page")
        catalog = self._file.Catalog
        catalog.Outlines = None
        catalog.Lang = language
        catalog.ViewerPreferences = _object(preferences)
        self._file.info = _object({"Title": title, "Creator": string(f"deckproof {__version__}")})
        data: bytes = self._file.format()
        return data


class _Stream(pdfdoc.PDFObject):
    """Unlike reportlab's, it ends its data with the line break that print shops' checks want."""

    def __init__(self, entries: Value, data: bytes) -> None:
        self._entries = entries
        self._data = data

    def format(self, document: Value) -> bytes:
        return b"%b\nstream\n%b\nendstream\n" % (self._entries.format(document), self._data)
