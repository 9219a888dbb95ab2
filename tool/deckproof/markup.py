"""Reads `**bold**`, `*italic*` and icons such as `{hat}` and `{colour:red}`, in one pass."""

import re
from typing import NamedTuple

_TOKEN = re.compile(r"\\[\\*{}]|\*+|\{[^{}\n]{1,200}\}|[{}]")
_SPECIAL = re.compile(r"[\\*{}]")
_ITALIC, _BOLD = 1, 2
"""Each style is known by its number of stars."""
_FIRST_WITHOUT_SPACES = "\u2e80"
"""Chinese and Japanese put no spaces between words."""
_YES, _NO = ("yes", "true"), ("no", "false")


class Part(NamedTuple):
    """A stretch of one style, or one icon."""

    text: str
    """Of an icon: the words that it stands for."""
    bold: bool = False
    italic: bool = False
    icon: str = ""
    """What stood between the braces."""
    start: int = 0


class Fault(NamedTuple):
    start: int
    end: int
    message: str
    hint: str


class Parsed(NamedTuple):
    parts: tuple[Part, ...]
    faults: tuple[Fault, ...]


def has_marks(text: str) -> bool:
    return bool(_SPECIAL.search(text))


def plain(text: str) -> str:
    """The text without its marks, and with a word for each icon."""
    return "".join(part.text for part in parse(text).parts) if has_marks(text) else text


def escaped(text: str) -> str:
    """Markup that prints as this very text."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def parse(text: str) -> Parsed:
    """A mark that is at fault stays in the text as it was typed."""
    tokens = list(_TOKEN.finditer(text))
    switches, faults = _paired(text, [token for token in tokens if token[0][0] == "*"])
    parts: list[Part] = []
    styles = done = 0

    def add(words: str, start: int, icon: str = "") -> None:
        part = Part(words, bool(styles & _BOLD), bool(styles & _ITALIC), icon, start)
        if parts and not icon and parts[-1][1:4] == part[1:4]:
            parts[-1] = parts[-1]._replace(text=parts[-1].text + words)
        elif words:
            parts.append(part)

    for token in tokens:
        mark, start = token[0], token.start()
        add(text[done:start], done)
        done = token.end()
        if mark[0] == "\\":
            add(mark[1], start)
        elif mark[0] == "*":
            closed, opened = switches[start]
            styles &= ~closed
            add(mark[closed + opened :], start)
            styles |= opened
        elif words := icon_words(mark[1:-1]):
            # So that `2{coin}` reads as two words.
            before = " " if parts and _needs_a_space(parts[-1].text[-1]) else ""
            after = " " if _needs_a_space(text[done : done + 9].lstrip("*")[:1]) else ""
            add(before + words + after, start, mark[1:-1])
        else:
            hint = f"write an icon as `{{hat}}` or `{{colour:red}}`, or `\\{mark[0]}` for a brace"
            faults.append(Fault(start, done, f"this `{mark[0]}` is no part of an icon", hint))
            add(mark, start)
    add(text[done:], done)
    return Parsed(tuple(parts), tuple(sorted(faults)))


def icon_words(icon: str) -> str:
    """`hat`, `no hat`, `red` or `stars 3`."""
    trait, _, value = (half.strip() for half in icon.partition(":"))
    if not value or value.lower() in _YES:
        return trait.replace("_", " ")
    if value.lower() in _NO:
        return f"no {trait.replace('_', ' ')}"
    return f"{trait.replace('_', ' ')} {value}" if value.lstrip("-").isdecimal() else value


def _needs_a_space(letter: str) -> bool:
    return letter.isalnum() and letter < _FIRST_WITHOUT_SPACES


def _paired(text: str, rows: list[re.Match[str]]) -> tuple[dict[int, list[int]], list[Fault]]:
    """For each row of stars, by its offset, the styles that it closes and those that it opens."""
    switches = {row.start(): [0, 0] for row in rows}
    opened_at: dict[int, int] = {}
    faults = []
    for row in rows:
        start, end = row.span()
        stars = end - start
        follows_text, leads_text = text[start - 1 : start].strip(), text[end : end + 1].strip()
        for style in (_BOLD, _ITALIC) if follows_text else ():
            # Two stars inside italics open bold, and do not close the italics.
            if style in opened_at and stars >= style and (style, end - start) != (_ITALIC, 2):
                del opened_at[style]
                switches[start][0] |= style
                stars -= style
        opens = [style for style in (_BOLD, _ITALIC) if stars & style]
        if leads_text and stars <= 3 and not opened_at.keys() & opens:
            opened_at |= dict.fromkeys(opens, start)
            switches[start][1] = stars
        # A row between spaces, or one star after a word, is meant as it stands: `2 * 3`, `5* inn`.
        elif stars and (leads_text or (follows_text and end - start > 1)):
            faults.append(_unpaired(end - stars, stars, "has no partner"))
    for style, start in opened_at.items():
        switches[start][1] &= ~style
        faults.append(_unpaired(start, style, "is never closed"))
    return switches, faults


def _unpaired(start: int, stars: int, problem: str) -> Fault:
    hint = "write `**bold**` or `*italic*` with no space inside the stars, or `\\*` for a star"
    return Fault(start, start + stars, f"this `{'*' * min(stars, 9)}` {problem}", hint)
