"""Reads one face of a `templates` section as elements, and reports what is wrong with it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, cast

from deckproof import limits
from deckproof.cards.design import Design
from deckproof.cards.sizes import SizeError, parse_size, scale_between
from deckproof.cards.templates.blanks import ITEM
from deckproof.cards.templates.elements import (
    CONTAINERS,
    KINDS,
    Condition,
    Element,
    Length,
    Piece,
    Plate,
)
from deckproof.cards.templates.keys import INHERITED, KEYS, ONLY_FOR, OVERRIDES, Key, Keys, Styles
from deckproof.cards.templates.names import ART, Names
from deckproof.cards.templates.parts import PARTS
from deckproof.cards.templates.placement import (
    named_boxes,
    read_placement,
    read_plate,
    share_before,
)
from deckproof.cards.templates.values import NO_COLOUR, TINT, ValueFault, paint
from deckproof.content.schema_errors import KeyPath, bad_field
from deckproof.findings import Finding
from deckproof.graphics.drawing import Colour
from deckproof.graphics.geometry import MM
from deckproof.graphics.text import LEGIBLE, TextStyle
from deckproof.sources.node import Node
from deckproof.wording import closest, listed, quoted

_DEFAULT_SIZE = 12
_WHOLE_CARD = ("bleed", "trim")
"""A picture covers these boxes, unless its `fit` says otherwise."""


class TooLarge(Exception):
    """Reading stops at the first limit that is passed."""


class Reader:
    """`own` is False for a theme, whose elements have no place in the deck's files."""

    def __init__(
        self,
        templates: Node,
        own: bool,
        design: Design,
        colours: Mapping[str, Colour],
        names: Names,
    ) -> None:
        self.findings: list[Finding] = []
        self._templates, self._own, self._design = templates, own, design
        self._colours, self._names = colours, names
        facts = (design.wide, design.words_per_card == 2, design.right_to_left, design.low_ink)
        self._facts = {fact for fact, holds in zip(OVERRIDES, facts, strict=True) if holds}
        self._styles = self._styles_for(self._facts)
        self.is_whole = True
        """False if a fault that the schema reported has cost the face something."""

    def _styles_for(self, facts: Collection[str]) -> Styles:
        return Styles(self._templates.get("styles").fields, facts, self.findings.append)

    def face(self, name: str) -> Element:
        self._boxes, self._count = named_boxes(self._design, name == "word"), 0
        node = self._templates.get(name)
        children: tuple[Element, ...] = ()
        with suppress(TooLarge):
            children = self._children(Key(node, (name,)), _Scope({}, "", 0))
            if self._own:
                # Read again as if every override held, to find the faults in those too.
                self._styles, self._count = self._styles_for(OVERRIDES), 0
                self._children(Key(node, (name,)), _Scope({}, "", 0))
        reads = tuple(dict.fromkeys(name for child in children for name in child.reads))
        style = TextStyle(_DEFAULT_SIZE)
        return Element(
            kind="group", design=self._design, style=style, children=children, reads=reads
        )

    def _children(self, key: Key, scope: "_Scope") -> tuple[Element, ...]:
        node, path = key
        is_list = isinstance(node.value, tuple)
        found = (
            self._element(item, (*path, index) if is_list else path, scope)
            for index, item in enumerate(node.items)
            if not item.rejected
        )
        return tuple(filter(None, found))

    def _element(self, node: Node, path: KeyPath, scope: "_Scope") -> Element | None:
        self._count_in(node, scope.depth)
        keys = Keys(scope.inherited | self._styles.merged(node, path), self.findings.append)
        self.is_whole &= keys.given.keys() <= KEYS
        conditions, is_wanted = self._conditions(keys, scope.repeat)
        # A deck's own element is read even if it is left out, so that its faults are found.
        if not (is_wanted or self._own) or not (kind := self._kind(node, keys)):
            return None
        zoom = self._zoom(keys)
        keys.scale = zoom * MM
        design, mirrored = self._font(keys), self._design.right_to_left
        repeat = self._names.repeat(keys)
        inherited = {key: keys.given[key] for key in INHERITED if key in keys}
        inner = _Scope(inherited, repeat or scope.repeat, scope.depth + 1)
        name, pieces = self._content(kind, keys, scope.repeat)
        if kind == "pattern" and keys.given.get("colour") is scope.inherited.get("colour"):
            keys.given.pop("colour", None)
        element = Element(
            kind=kind,
            design=design,
            name=name,
            pieces=pieces,
            children=self._children(keys.given[kind], inner) if kind in CONTAINERS else (),
            conditions=conditions,
            placement=read_placement(keys, self._boxes, mirrored),
            padding=keys.sides("padding", mirrored),
            plate=read_plate(keys, kind, self._paint),
            style=self._text_style(keys, zoom),
            colour=self._paint(keys.node("colour")),
            tint=self._paint(keys.node("tint")) or TINT,
            fit=keys.text("fit")
            or ("cover" if kind == "picture" and keys.text("box") in _WHOLE_CARD else ""),
            layout=keys.text("layout"),
            only=tuple(self._names.traits(keys, "only")),
            repeat=repeat,
            gap=keys.length("gap") or Length(),
            justify={"centre": 0.5, "center": 0.5, "end": 1}.get(keys.text("justify"), 0),
            clip=keys.flag("clip"),
            grey=keys.flag("grey"),
            optional=keys.flag("optional"),
            opacity=1 if (opacity := keys.number("opacity")) is None else opacity,
            shows=frozenset(self._names.traits(keys, "shows")),
            scale=keys.scale,
        )
        places: dict[str, Any] = {}
        if self._own:
            box = keys.given["box"].path if element.placement.box else None
            source = keys.given[kind].path if kind in keys else path
            places = {"path": path, "source_path": source, "box_path": box}
        return (
            replace(element, reads=_reads(element), **places) if is_wanted and name != "?" else None
        )

    def _count_in(self, node: Node, depth: int) -> None:
        self._count += 1
        if depth >= limits.TEMPLATE_DEPTH:
            message = f"elements are nested deeper than the limit of {limits.TEMPLATE_DEPTH}"
            hint = "see that no style holds an element of the same style"
        elif self._count > limits.TEMPLATE_ELEMENTS:
            message = f"the face passes the limit of {limits.TEMPLATE_ELEMENTS} elements"
            hint = "draw what never changes as one picture"
        else:
            return
        self.findings.append(bad_field(message, hint, node.place))
        raise TooLarge

    def _kind(self, node: Node, keys: Keys) -> str:
        kinds = [kind for kind in KINDS if kind in keys]
        kinds = [kind for kind in kinds if kind != "shape"] or kinds
        if not kinds and ("fill" in keys or "stroke" in keys) and keys.given.keys() <= KEYS:
            kinds = ["shape"]
        if len(kinds) > 1:
            message = f"an element cannot be both {listed(map(quoted, kinds))}"
            keys.refuse(message, "start each element with its own `- `", node.place)
        elif not kinds:
            if keys.given.keys() <= KEYS and not any(it.rejected for it in node.fields.values()):
                hint = f"add one of {listed(map(quoted, KINDS), 'or', len(KINDS))}"
                keys.refuse("the element does not say what it is", hint, node.place)
        else:
            for key, value in node.fields.items():
                if kinds[0] not in ONLY_FOR.get(key, kinds):
                    hint = f"it belongs on a {listed(map(quoted, ONLY_FOR[key]), 'or')}"
                    message = f"{quoted(key)} does nothing on a {quoted(kinds[0])}"
                    keys.refuse(message, hint, value.key_place or value.place)
            return kinds[0]
        return ""

    def _conditions(self, keys: Keys, repeat: str) -> tuple[tuple[Condition, ...], bool]:
        """What must hold of the card, and whether all holds that is asked of the deck."""
        conditions, is_wanted = [], True
        for node in keys.node("if").items:
            name = node.text.removeprefix("not ").strip()
            wanted = name == node.text
            if name in OVERRIDES:
                is_wanted &= (name in self._facts) == wanted
            elif known := self._names.condition(name, node, repeat, keys):
                conditions.append(Condition(known, wanted))
            else:
                is_wanted &= not wanted
        if "when" in keys:
            conditions += map(Condition, self._names.when(keys))
        return tuple(conditions), is_wanted

    def _content(self, kind: str, keys: Keys, repeat: str) -> tuple[str, tuple[Piece, ...]]:
        """A name of `?` leaves the element out."""
        node, noun = keys.node(kind), self._names.blanks.kind.noun
        if kind == "text":
            return "", self._names.text(keys, repeat)
        if kind == "picture":
            return self._names.picture(keys, repeat)
        if kind == "part" and PARTS[node.text].kind.noun != noun:
            message = f"a {noun} card has no {quoted(node.text)}"
            keys.refuse(message, f"use it on a {PARTS[node.text].kind.noun} card", node.place)
            return "?", ()
        return node.text if kind in ("part", "pattern") else "", ()

    def _zoom(self, keys: Keys) -> float:
        if not (size := keys.text("drawn_for")):
            return 1
        try:
            return scale_between(parse_size(size), self._design.size)
        except SizeError as error:
            keys.refuse(error.message, error.hint, keys.node("drawn_for").place)
            return 1

    def _font(self, keys: Keys) -> Design:
        name, known = keys.text("font"), ["heading", "body", *self._templates.get("fonts").fields]
        if name and name not in known:
            meant = closest(name, known)
            hint = "name it under `templates`, as in `fonts: {logo: fonts/logo.ttf}`"
            hint = f"did you mean `{meant}`?" if meant else hint
            keys.refuse(f"there is no font called {quoted(name)}", hint, keys.node("font").place)
        return self._design.with_font(name)

    def _paint(self, node: Node) -> str | None:
        if node.text and node.text != NO_COLOUR:
            try:
                return paint(node.text, self._colours, self._design.palette)
            except ValueFault as fault:
                self.findings.append(bad_field(fault.message, fault.hint, node.place))
        return None

    def _text_style(self, keys: Keys, zoom: float) -> TextStyle:
        def points(size: float) -> float:
            """A smaller card does not take type below what can be read."""
            return max(size * zoom, min(size, LEGIBLE))

        side = keys.text("align")
        share = share_before(side, self._design.right_to_left)
        lines = keys.number("lines")
        return TextStyle(
            points(keys.number("size") or _DEFAULT_SIZE),
            points(smallest) if (smallest := keys.number("smallest")) else LEGIBLE,
            bold=keys.flag("bold"),
            italic=keys.flag("italic"),
            align="left" if share == 0 else "right" if share == 1 else "centre",
            valign=cast(Any, keys.text("valign") or "middle"),
            leading=keys.number("leading") or TextStyle._field_defaults["leading"],
            most_lines=int(lines) if lines else None,
        )


class _Scope(NamedTuple):
    """What an element takes from those around it."""

    inherited: dict[str, Key]
    repeat: str
    depth: int


def _reads(element: Element) -> tuple[str, ...]:
    inner = [name for child in element.children for name in child.reads]
    if element.repeat:
        inner = [element.repeat, *(name for name in inner if name.partition(".")[0] != ITEM)]
    names = [
        *(it.name for it in element.conditions),
        *(it.text for it in element.pieces if it.origin),
    ]
    plate = element.plate or Plate()
    colours = [*plate.fill, plate.stroke, element.colour]
    if element.kind == "picture":
        names += [element.name, *(["@appearance"] if element.name == ART else [])]
        colours.append(element.tint)
    elif element.kind == "part":
        names += PARTS[element.name].reads
        colours.append(element.tint if element.tint != TINT else None)
    elif element.kind == "text":
        names.append("@markup")
    if element.name == "auto" or any(TINT in colour for colour in colours if colour):
        names.append("@tint")
    return tuple(dict.fromkeys([*names, *inner]))
