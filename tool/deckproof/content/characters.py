"""Reads the `characters` section against the declared traits."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from deckproof.content.draft import Draft, allowed
from deckproof.content.fields import Fields, fields_of
from deckproof.content.look import read_asset
from deckproof.content.model import Character, Trait, TraitValue
from deckproof.content.schema_errors import bad_field, unknown_key
from deckproof.content.trait_types import TRAIT_TYPES, BadValue
from deckproof.findings import Finding
from deckproof.kinds import RESERVED_KEYS, Kind
from deckproof.sources.node import Node, Places
from deckproof.sources.scalars import default_id
from deckproof.wording import closest, listed, quoted


def read_characters(
    section: Node, traits: tuple[Trait, ...], fields: Fields, draft: Draft
) -> tuple[Character, ...]:
    declared = {trait.id: trait for trait in traits if not trait.formula}
    keys = _KeyFaults(section.items, traits, fields, draft)
    characters = []
    for node in section.items:
        name = draft.plain(node.get("name"))
        card_id = node.get("id").text or default_id(name)
        draft.report(keys.of(node), card_id)
        values = _values(node, declared, card_id, draft)
        if name:
            characters.append(
                Character(
                    id=card_id,
                    allow=allowed(node),
                    fields=draft.plain_texts(fields_of(node, fields)),
                    marked=draft.marked("name", node.get("name"), fields_of(node, fields)),
                    places=Places(node),
                    name=name,
                    traits=values,
                    art=read_asset(node.get("art")),
                )
            )
        if not name or len(values) < len(declared):
            draft.losses.lose(Kind.CHARACTER, card_id)
    unique = draft.without_repeats(Kind.CHARACTER, characters, "name", "id")
    whole = {id(card): card for card in unique if len(card.traits) == len(declared)}
    draft.losses.characters += [card for card in characters if id(card) not in whole]
    return tuple(whole.values())


def _values(
    node: Node, declared: Mapping[str, Trait], card_id: str, draft: Draft
) -> dict[str, TraitValue]:
    values = {}
    for name, trait in declared.items():
        try:
            if name in node.fields and not node.fields[name].rejected:
                values[name] = TRAIT_TYPES[trait.declared_type].value(trait, node.fields[name])
        except BadValue as bad:
            draft.report(bad.findings, card_id)
    return values


class _KeyFaults:
    """Unknown and missing traits. A fault that every character shares is reported once."""

    def __init__(
        self, nodes: tuple[Node, ...], traits: tuple[Trait, ...], fields: Fields, draft: Draft
    ) -> None:
        self.declared = dict.fromkeys(trait.id for trait in traits if not trait.formula)
        self.derived = {trait.id for trait in traits if trait.formula}
        self.fields = fields
        self.losses = draft.losses
        self.uses = Counter(key for node in nodes for key in node.fields)
        self.cast = sum(bool(node.fields) for node in nodes)
        self.told: set[str] = set()
        self.closest = cache(closest)

    def of(self, node: Node) -> Iterator[Finding]:
        if not node.fields:
            return
        missing = [name for name in self.declared if name not in node.fields]
        for key in filter(self.is_unknown, node.fields):
            if meant := self.closest(key, tuple(missing)):
                missing.remove(meant)
            if self.is_news(key) and ("name" in node.fields or not closest(key, ["name"])):
                yield self.unknown(key, node, meant)
        if missing := list(filter(self.is_news, missing)):
            who = quoted(node.get("name").text) if node.get("name").text else "this character"
            if self.cast > 1 and not any(self.uses[name] for name in missing):
                who += ", like every other character,"
            message = f"{who} has no {listed(map(quoted, missing), 'or')}"
            yield bad_field(message, "every character needs a value for every trait", node.place)

    def is_unknown(self, key: str) -> bool:
        known = key in self.declared or key in RESERVED_KEYS or key in self.fields
        return not known and not any(
            self.losses.may_hold(kind, key) for kind in ("traits", "fields")
        )

    def is_news(self, key: str) -> bool:
        news = key not in self.told
        if self.uses[key] in (0, self.cast):
            self.told.add(key)
        return news

    def unknown(self, key: str, holder: Node, meant: str | None) -> Finding:
        node = holder.fields[key]
        if key in self.derived:
            message = f"{quoted(key)} is worked out from other traits, so no character states it"
            hint = "remove it here, or remove the trait's `from`"
            return bad_field(message, hint, node.key_place or node.place)
        # `art` and `id` are too short to guess at: `hat` is no slip for either.
        unused = [name for name in RESERVED_KEYS if name not in holder.fields]
        known = (
            [meant] if meant else [name for name in unused if len(name) > 3 or name == key.lower()]
        )
        if node.value is None or closest(key, known):
            return unknown_key(key, node, known, "declared trait")
        hint = "declare it under `traits`, or under `fields` if no rule reads it"
        return bad_field(
            f"{quoted(key)} is not a declared trait", hint, node.key_place or node.place
        )
