"""What a reader of spreadsheets is told: its options, and what the deck's YAML declares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckproof.engine.text import caseless
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.sources.node import Node
from deckproof.sources.spreadsheets.remarks import Doubt
from deckproof.wording import listed

KINDS = {kind.value: kind for kind in WRITTEN_KINDS}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": ""}


@dataclass(frozen=True)
class Options:
    """An item of `sheets`, or the options of `import`."""

    holds: Kind | None = None
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    """Empty for a plain list."""
    header: int | None = None
    """The header's row, or 0 for none."""
    columns: tuple[tuple[str, str], ...] = ()
    """Pairs of a heading or a column's letter, and that column's role."""


def separator_named(typed: str) -> str:
    mark = SEPARATORS.get(typed.lower().replace("\\t", "tab"), typed)
    if len(mark) > 1 or mark in ('"', "\n"):
        hint = f"give one character, or one of {listed(SEPARATORS, 'or')}"
        raise Doubt("this cannot separate columns", hint, option=("separator",))
    return mark


def options_of(item: Node) -> Options:
    """From an item of `sheets` that its schema has passed."""
    separator, header = item.get("separator"), item.get("header").value
    return Options(
        holds=KINDS.get(item.get("holds").text),
        sheet=item.get("sheet").text or None,
        encoding=item.get("encoding").text or None,
        # The schema takes the spaces off a text, and a tab with them.
        separator=None if separator.value is None else separator_named(separator.text or "tab"),
        header=header if isinstance(header, int) else None,
        columns=tuple((name, role.text) for name, role in item.get("columns").fields.items()),
    )


class Declared(NamedTuple):
    """What the deck's YAML says, which wins over anything inferred."""

    language: str = ""
    traits: Mapping[str, Node] = {}
    fields: Mapping[str, Node] = {}
    characters: tuple[Node, ...] = ()


def declared_in(documents: Sequence[Node]) -> Declared:
    def section(key: str) -> dict[str, Node]:
        parts = (document.get(key).fields for document in reversed(documents))
        return {name: node for part in parts for name, node in part.items()}

    language = section("deck").get("language")
    return Declared(
        language.text.replace("_", "-") if language else "",
        section("traits"),
        section("fields"),
        tuple(card for document in documents for card in document.get(Kind.CHARACTER).items),
    )


def completed(declared: Node, inferred: Node | None) -> Node:
    """A trait's declaration, with what it leaves unsaid taken from its columns."""
    if inferred is None or not (declared.value is None or isinstance(declared.value, dict)):
        return declared
    keys = dict(inferred.fields)
    if "values" in declared.fields:
        keys.pop("ordered", None)
    if "min" in declared.fields or "max" in declared.fields:
        keys = {key: node for key, node in keys.items() if key not in ("min", "max")}
    if "art" in keys and not declared.get("art").text:
        art = _with_labels(declared, keys["art"])
        declared = declared.holding({**declared.fields, "art": art})
    if "label" in keys and "label" in declared.fields:
        declared = declared.with_field("label", _label(declared.get("label"), keys["label"]).value)
    return declared.holding({**keys, **declared.fields})


def _with_labels(declared: Node, translations: Node) -> Node:
    art = dict(declared.get("art").fields)
    keys = {caseless(key): key for key in art}
    listed_values = {caseless(node.text) for node in declared.get("values").items}
    for value, shown in translations.fields.items():
        key = keys.get(caseless(value), value)
        if key in art:
            own = art[key].fields or ({"layer": art[key]} if art[key].value else {})
            label = _label(own.get("label"), shown.get("label"))
            art[key] = art[key].holding({**own, "label": label})
        elif not listed_values or caseless(value) in listed_values:
            art[key] = shown
    return declared.get("art").holding(art)


def _label(declared: Node | None, inferred: Node) -> Node:
    """A plain label wins in the first language, and leaves the others as the sheet has them."""
    if not declared or not inferred.fields:
        return declared or inferred
    own = declared.fields or {next(iter(inferred.fields)): declared}
    return declared.holding({**inferred.fields, **own})
