"""Where each letter of a YAML value stands, through quotes, escapes and folded lines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yaml.scanner import Scanner

from deckproof.findings import Place

_LETTERS = {
    '"': re.compile(r"\\(?:x\w{2}|u\w{4}|U\w{8}|.|$)|\S"),
    "'": re.compile(r"''|\S"),
}
_ANY_LETTER = re.compile(r"\S")


class YamlSpan(NamedTuple):
    whole: Place
    """With its anchor, its quotes or brackets, and any `>-`."""
    style: str
    """The mark that opens it: a quote, a bracket, `|`, `>`, `*` or nothing."""
    lines: Sequence[str]
    """The whole file's."""

    def part(self, text: str, start: int, end: int) -> Place | None:
        # Folding changes only spaces. Counting from the end passes over whatever opens the value.
        first, last = _size(text[start:]), _size(text[end:]) + 1
        letters = list(self._letters())
        if not last <= first <= len(letters):
            return None
        (line, column, _), (end_line, _, end_column) = letters[-first], letters[-last]
        return Place(self.whole.file, line, column, end_line, end_column)

    def _letters(self) -> Iterator[tuple[int, int, int]]:
        """The line and the columns of each letter that is no space."""
        whole, is_quoted = self.whole, self.style in _LETTERS
        for number, line in enumerate(self.lines[whole.line - 1 : whole.end_line], whole.line):
            left = whole.column - 1 if number == whole.line else 0
            right = whole.end_column - 1 - is_quoted if number == whole.end_line else len(line)
            if is_quoted and number == whole.line:
                left = line.find(self.style, left) + 1
            for match in _LETTERS.get(self.style, _ANY_LETTER).finditer(line, left, right):
                where = number, match.start() + 1, match.end() + 1
                yield from [where] * _size(self._meant(match[0]))

    def _meant(self, written: str) -> str:
        if self.style != '"' or written[0] != "\\":
            return written[0]
        if len(written) > 2:
            return chr(int(written[2:], 16))
        return str(Scanner.ESCAPE_REPLACEMENTS.get(written[1:], ""))


def _size(text: str) -> int:
    """Accents count apart, since the file may have them so and a node never does."""
    return len(unicodedata.normalize("NFD", "".join(text.split())))
