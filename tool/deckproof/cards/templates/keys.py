"""An element's keys, with its styles and its overrides merged in, read as typed values."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from deckproof import limits
from deckproof.cards.templates.elements import CONTAINERS, KINDS, Length, Sides
from deckproof.cards.templates.values import ValueFault, length
from deckproof.content.schema_errors import KeyPath, bad_field
from deckproof.findings import Finding, Place
from deckproof.sources.node import Node
from deckproof.wording import did_you_mean, listed, quoted

OVERRIDES = ("wide", "two_words", "right_to_left", "low_ink")
"""Facts about the whole deck. Each is also a key, which holds what changes when it is true."""
INHERITED = (
    *("font", "size", "smallest", "bold", "italic", "colour", "align", "valign", "leading"),
    *("drawn_for", "grey"),
)
ONLY_FOR = {
    "fit": ("picture", "part"),
    "tint": ("picture", "part"),
    "lines": ("text",),
    "optional": ("text", "picture"),
    "layout": ("part",),
    "only": ("part",),
    "repeat": ("row", "column", "split", "ring"),
    "gap": ("row", "column", "split"),
    "justify": ("row", "column", "split"),
    "clip": CONTAINERS,
}
KEYS = frozenset(
    (
        *(*KINDS, *OVERRIDES, *INHERITED, *ONLY_FOR, "style", "when", "if", "shows"),
        *("box", "inset", "width", "height", "min_width", "min_height", "max_width", "max_height"),
        *("aspect", "tallest", "grow", "at", "shift", "turn", "padding", "opacity"),
        *("fill", "stroke", "stroke_width", "dash", "radius"),
    )
)

Report = Callable[[Finding], None]


class Key(NamedTuple):
    node: Node
    path: KeyPath


class Keys:
    """A value with a fault is reported, and then counts as absent."""

    def __init__(self, given: dict[str, Key], report: Report) -> None:
        self.given, self.report = given, report
        self.scale = 1.0
        """The points in a millimetre."""

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def node(self, key: str) -> Node:
        return self.given[key].node if key in self.given else _NOTHING

    def text(self, key: str) -> str:
        return self.given[key].node.text if key in self.given else ""

    def flag(self, key: str) -> bool:
        return key in self.given and self.given[key].node.value is True

    def number(self, key: str) -> float | None:
        value = self.node(key).value
        return value if isinstance(value, int | float) else None

    def length(self, key: str) -> Length | None:
        return next(iter(self.lengths(key, 1)), None) if key in self.given else None

    def lengths(self, key: str, *counts: int) -> list[Length]:
        node, found = self.node(key), []
        for item in node.items:
            with self.reading(item):
                found += [] if item.rejected else [length(item.text, self.scale)]
        if node.items and len(node.items) not in counts:
            wanted = listed(map(str, counts), "or")
            message = f"{quoted(key)} takes {wanted} lengths, not {len(node.items)}"
            self.refuse(message, _ORDERS.get(key, _ORDERS["inset"]), node.place)
        return found if len(found) == len(node.items) and len(found) in counts else []

    def sides(self, key: str, mirrored: bool) -> Sides | None:
        if key not in self.given or not (found := self.lengths(key, 1, 2, 4)):
            return None
        start, top, end, bottom = found * (4 // len(found))
        return (end, top, start, bottom) if mirrored else (start, top, end, bottom)

    def refuse(self, message: str, hint: str, place: Place) -> None:
        self.report(bad_field(message, hint, place))

    @contextmanager
    def reading(self, node: Node) -> Iterator[None]:
        try:
            yield
        except ValueFault as fault:
            self.refuse(fault.message, fault.hint, node.place)


_NOTHING = Node(None, Place(""))
_ORDERS = {
    "box": "write left, top, width and height, such as `[6, 5, 51, 8]`",
    "shift": "write how far to the right and how far down, such as `[1, 2]`",
    "inset": "write one for all sides, `[across, down]`, or `[left, top, right, bottom]`",
}


class Styles:
    def __init__(self, styles: Mapping[str, Node], facts: Collection[str], report: Report) -> None:
        self._styles, self._facts, self._report = styles, facts, report
        self._merged: dict[str, dict[str, Key]] = {}

    def merged(self, node: Node, path: KeyPath, within: tuple[str, ...] = ()) -> dict[str, Key]:
        """Later ones win: the styles in order, the element's own keys, and its overrides."""
        keys: dict[str, Key] = {}
        for name in node.get("style").items:
            keys |= self._style(name, within)
        for key, value in node.fields.items():
            if value.value is not None:
                keys[key] = Key(value, (*path, key))
        for fact in OVERRIDES:
            if fact in self._facts and fact in node.fields:
                keys |= self.merged(node.fields[fact], (*path, fact), within)
        return keys

    def _style(self, name: Node, within: tuple[str, ...]) -> dict[str, Key]:
        text = name.text
        if text in self._merged or name.rejected:
            return self._merged.get(text, {})
        if text not in self._styles:
            hint = did_you_mean(text, self._styles) or "declare it under `templates.styles`"
            self._report(bad_field(f"there is no style {quoted(text)}", hint, name.place))
        elif text in within or len(within) >= limits.TEMPLATE_DEPTH:
            fault = "itself" if text in within else f"over {limits.TEMPLATE_DEPTH} styles in turn"
            message = f"the style {quoted(text)} builds on {fault}"
            self._report(bad_field(message, "take it out of this `style`", name.place))
        else:
            self._merged[text] = self.merged(self._styles[text], ("styles", text), (*within, text))
            return self._merged[text]
        # As with a misspelt key, what the element then lacks is not reported again.
        return {"?": Key(name, ())}
