"""The lines with which Anki starts an export, and the HTML in its cells."""

import html
import re
from typing import NamedTuple

from deckproof.sources.spreadsheets.declarations import SEPARATORS

HTML = re.compile(r"</(b|i|u|em|strong|div|span|p)>|<br ?/?>|&(nbsp|amp|quot|lt|gt|#\d+);")
_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|notetype|deck|guid) column)"
    r":(.*)\n?"
)
_MARKS = {**SEPARATORS, "pipe": "|", "space": " ", "colon": ":"}
_BREAK = re.compile(r"<(?:br|/?div|/p|/li)\b[^<>]*>", re.IGNORECASE)
_UNPRINTED = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


class AnkiSettings(NamedTuple):
    values: dict[str, str]
    length: int
    """Of the lines that give them."""

    @property
    def separator(self) -> str | None:
        named = self.values.get("separator", "")
        return _MARKS.get(named.lower()) or (named if len(named) == 1 else None)

    def headings(self, columns: list[int], separator: str) -> dict[int, str]:
        """A note's first two fields are its front and its back."""
        own = {
            int(value): key.removesuffix(" column")
            for key, value in self.values.items()
            if key.endswith(" column") and re.fullmatch("[0-9]{1,3}", value)
        }
        if separator and (named := self.values.get("columns")):
            return dict(enumerate(named.split(separator), 1))
        fields = [column for column in columns if column not in own]
        return own | dict(zip(fields, ("Front", "Back"), strict=False))


def anki_settings(text: str) -> AnkiSettings:
    values, length = {}, 0
    while match := _SETTING.match(text, length):
        values[match[1]], length = match[2].strip(" ") or match[2], match.end()
    return AnkiSettings(values, length)


def without_html(text: str) -> str:
    plain = html.unescape(_UNPRINTED.sub("", _BREAK.sub("\n", _CLOZE.sub(r"\1", text))))
    return plain.replace("\xa0", " ")
