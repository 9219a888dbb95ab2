"""The built-in sets of templates, and the colours and fonts that a deck names over them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from deckproof.cards.fonts import load_family
from deckproof.cards.palette import WHITE, Palette
from deckproof.content.look import read_font_family
from deckproof.content.model import Deck
from deckproof.findings import Finding, Place
from deckproof.graphics.drawing import Colour
from deckproof.graphics.text import Fonts
from deckproof.graphics.text.family import Family
from deckproof.graphics.text.font_file import FontFile
from deckproof.kinds import FACES
from deckproof.resources import THEME_NAMES, THEMES, read_data
from deckproof.sources.node import Node

BUILT_IN_FONTS = {
    "DM Serif Display": ("fontpkg_dm_serif_display", "DMSerifDisplay-Regular.ttf"),
    "Lexend": ("fontpkg_lexend", "Lexend[wght].ttf"),
}
_NOWHERE = Place("")


class Theme(NamedTuple):
    templates: Node
    palette: Palette
    colours: Mapping[str, Colour]
    """By every name that a template may use."""
    ornament: str


def theme_name(deck: Deck) -> str:
    written = deck.settings.look.theme
    return written.text if written else THEME_NAMES[0]


def theme_of(deck: Deck, low_ink: bool) -> Theme:
    """`deck.colours` wins over the deck's templates, and they win over the theme."""
    built_in, own = _templates(theme_name(deck)), deck.templates
    named: dict[str, Any] = {}
    for name, node in (*built_in.get("colours").fields.items(), *own.get("colours").fields.items()):
        if colours := tuple(item.text.lower() for item in node.items if item.text):
            named[name] = colours if name == "words" else colours[0]
    palette = Palette.of(deck.settings.look.colours, named)
    # A colour that loading refused keeps its name, so that each use is no second error.
    stand_ins = dict.fromkeys(own.get("colours").fields, "#000000")
    names = {**stand_ins, "white": WHITE, "black": "#000000", **named, **palette._asdict()}
    names |= {"words": palette.words[0], "paper": WHITE if low_ink else palette.paper}
    return Theme(
        built_in,
        palette,
        names,
        own.get("ornament").text or built_in.get("ornament").text or "rays",
    )


def named_fonts(deck: Deck, chosen: Fonts) -> tuple[dict[str, Fonts], list[Finding]]:
    """A font that the deck names comes before its `fonts`, and the theme's comes after them."""
    fonts, findings = {}, []
    for name, node in _templates(theme_name(deck)).get("fonts").fields.items():
        fonts[name] = chosen._replace(families=(*chosen.families, _built_in_font(node.text)))
    own = deck.templates.get("fonts").fields
    for name in sorted(own, key=lambda name: name != "body"):
        node, fallback = own[name], fonts.get("body", chosen) if name != "body" else chosen
        if node.text in BUILT_IN_FONTS:
            fonts[name] = fallback.led_by(_built_in_font(node.text))
        elif node.text or node.get("regular").text:
            fonts[name], faults = load_family(deck, read_font_family(node), fallback)
            findings += faults
    return fonts, findings


@cache
def _built_in_font(name: str) -> Family:
    package, file = BUILT_IN_FONTS[name]
    return FontFile((import_module(package).ROOT / "files" / file).read_bytes()).family()


@cache
def _templates(theme: str) -> Node:
    """The tests hold these against the schema, which saves every run from doing so."""
    return _node(read_data(THEMES / f"{theme}.yaml")["templates"])


def _node(value: Any) -> Node:
    if isinstance(value, dict):
        value = {key: _node(inner) for key, inner in value.items()}
    elif isinstance(value, list):
        value = tuple(map(_node, value))
    return Node(value, _NOWHERE)


def theme_text(theme: str, faces: Sequence[str] = ()) -> str:
    """The theme as content, with its comments: all of it, or some faces and the styles they use."""
    text, templates = (THEMES / f"{theme}.yaml").read_text("utf-8"), _templates(theme)
    if not faces:
        return text
    styles: set[str] = set()
    pending = [templates.get(face) for face in faces]
    while pending:
        fresh = set(_styles_named(pending.pop())) - styles
        styles |= fresh
        pending += map(templates.get("styles").get, fresh)
    head, mark, body = text.partition("templates:\n")
    blocks = _blocks(body, 2)
    heading, _, declared = blocks["styles"].partition("\n")
    used = "".join(block for name, block in _blocks(declared, 4).items() if name in styles)
    blocks["styles"] = f"{heading}\n{used.rstrip()}\n\n" if used else ""
    kept = (block for key, block in blocks.items() if key in faces or key not in FACES)
    return (head + mark + "".join(kept)).rstrip() + "\n"


def _blocks(text: str, indent: int) -> dict[str, str]:
    """The lines of each key at this depth, with the comment above it."""
    pad = " " * indent
    block = rf"^(?:{pad}#.*\n)*{pad}([\w-]+):.*\n(?:{pad} .*\n|\n)*"
    return {match[1]: match[0] for match in re.finditer(block, text, re.MULTILINE)}


def _styles_named(node: Node) -> Iterator[str]:
    yield from (name.text for name in node.get("style").items)
    for child in node.value if isinstance(node.value, tuple) else node.fields.values():
        yield from _styles_named(child)
