"""Reads the `traits` section."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from deckproof import limits
from deckproof.content.draft import Draft, texts
from deckproof.content.look import ValueArt, read_value_art
from deckproof.content.model import Trait, TraitValue
from deckproof.content.schema_errors import bad_field
from deckproof.content.trait_types import TRAIT_TYPES, BadValue
from deckproof.engine.text import caseless
from deckproof.findings import Finding
from deckproof.kinds import RESERVED_KEYS
from deckproof.sources.node import Node, Places
from deckproof.wording import closest, quoted


def read_traits(section: Node, draft: Draft) -> tuple[Trait, ...]:
    traits = []
    for name, node in section.fields.items():
        values = node.get("values")
        parts = [node, node.get("type"), values, *values.items]
        if not node.get("type").text or any(part.rejected for part in parts):
            draft.losses.lose("traits", name)
            continue
        trait = _trait(name, node)
        faults = list(_faults(trait, node))
        if faults or ("values" in TRAIT_TYPES[trait.declared_type].keys and not trait.values):
            draft.report(faults, name)
            draft.losses.lose("traits", name)
        else:
            traits.append(replace(trait, art=_art(trait, node.get("art"), draft)))
    return draft.without_repeats("traits", traits, "id")


def _trait(name: str, node: Node) -> Trait:
    declared = node.get("type").text
    return Trait(
        id=name,
        places=Places(node, node.key_place),
        type=TRAIT_TYPES[declared].base,
        declared_type=declared,
        label=node.get("label").text or name.replace("_", " "),
        values=texts(node.get("values")),
        minimum=cast(int | None, node.get("min").value),
        maximum=cast(int | None, node.get("max").value),
        ordered=node.get("ordered").value is not False,
        formula=node.get("from").text,
        hidden=node.get("hidden").value is True,
    )


def _faults(trait: Trait, node: Node) -> Iterator[Finding]:
    name, keys = quoted(trait.id), TRAIT_TYPES[trait.declared_type].keys
    if trait.id in RESERVED_KEYS:
        message = f"{name} already means something else on a character"
        yield bad_field(message, "give the trait another name", trait.place())
    elif not trait.id.isidentifier():
        spelling = re.sub(r"^(?=\d|$)", "n", re.sub(r"\W+", "_", trait.id))
        hint = f"call it {quoted(spelling)}, and print any wording you like with `label`"
        yield bad_field(f"a predicate could not spell the trait {name}", hint, trait.place())
    for key in ("values", "min", "max"):
        if key in node.fields and key not in keys:
            hint = "remove it, or change the trait's `type`"
            message = f"a {trait.declared_type} takes no `{key}`"
            yield bad_field(message, hint, trait.place(key))
    if "values" in keys:
        yield from _value_faults(trait, node)
    if trait.minimum is not None and trait.maximum is not None and trait.minimum > trait.maximum:
        yield bad_field(f"the `min` of {name} is above its `max`", "swap them", trait.place("min"))


def _value_faults(trait: Trait, node: Node) -> Iterator[Finding]:
    if not trait.values and not closest("values", node.fields):
        message = f"the {trait.declared_type} {quoted(trait.id)} has no `values`"
        yield bad_field(message, "list them, as in `values: [cat, fox, owl]`", trait.place())
    if len(trait.values) > limits.TRAIT_VALUES:
        message = f"{quoted(trait.id)} passes the limit of {limits.TRAIT_VALUES:,} values"
        yield Finding("bad-yaml", message, "use fewer", trait.place("values"))
        return
    seen: set[str] = set()
    for index, value in enumerate(trait.values):
        if caseless(value) in seen:
            message = f"{quoted(value)} is twice among the values of {quoted(trait.id)}"
            yield Finding("duplicate", message, "remove one", node.get("values").items[index].place)
        seen.add(caseless(value))


def _art(trait: Trait, section: Node, draft: Draft) -> dict[TraitValue, ValueArt]:
    art: dict[TraitValue, ValueArt] = {}
    for key, node in section.fields.items():
        place = node.key_place or node.place
        try:
            value = TRAIT_TYPES[trait.declared_type].art_key(trait, Node(key, place))
        except BadValue as bad:
            draft.report(bad.findings, trait.id)
            continue
        if value in art:
            twice = Finding("duplicate", f"{quoted(key)} already has art", "remove one", place)
            draft.report([twice], trait.id)
        art[value] = read_value_art(node)
    return art
