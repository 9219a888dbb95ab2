"""Reads the `rules` section. Predicates stay text until they are compiled."""

from collections.abc import Mapping
from typing import cast

from deckproof.content.draft import Draft, allowed
from deckproof.content.fields import Fields, fields_of
from deckproof.content.model import Character, Example, Rule
from deckproof.content.schema_errors import bad_field
from deckproof.engine.text import caseless
from deckproof.kinds import Kind, Level
from deckproof.sources.node import Node, Places
from deckproof.sources.scalars import default_id
from deckproof.wording import did_you_mean, quoted


def ids_by_spelling(characters: tuple[Character, ...]) -> dict[str, str]:
    """A character may be called by its id or its name, in any letter case."""
    names = {caseless(card.name): card.id for card in characters}
    return names | {caseless(card.id): card.id for card in characters}


def read_rules(
    section: Node, characters: tuple[Character, ...], fields: Fields, draft: Draft
) -> tuple[Rule, ...]:
    ids = ids_by_spelling(characters)
    rules = []
    for node in section.items:
        text, predicate = draft.plain(node.get("text")), node.get("predicate").text
        rule_id = node.get("id").text or default_id(text or predicate)
        examples = tuple(_example(item, ids, rule_id, draft) for item in node.get("examples").items)
        if not predicate:
            draft.losses.lose(Kind.RULE, rule_id)
            continue
        rules.append(
            Rule(
                id=rule_id,
                allow=allowed(node),
                fields=draft.plain_texts(fields_of(node, fields)),
                marked=draft.marked("text", node.get("text"), fields_of(node, fields)),
                places=Places(node),
                text=text,
                predicate=predicate,
                level=cast(Level | None, node.get("level").value),
                examples=examples,
                pictured=_pictured(node.get("pictured"), ids, rule_id, draft),
            )
        )
    return draft.without_repeats(Kind.RULE, rules, "id")


def _pictured(node: Node, ids: Mapping[str, str], rule_id: str, draft: Draft) -> tuple[str, ...]:
    return _example(node.holding({"line": node}), ids, rule_id, draft).line


def _example(node: Node, ids: Mapping[str, str], rule_id: str, draft: Draft) -> Example:
    """An example with a fault comes back empty, so that the others keep their numbers."""
    parts = {key: node.get(key) for key in ("line", "accepts", "rejects")}
    unknown = [
        item for part in parts.values() for item in part.items if caseless(item.text) not in ids
    ]
    for item in unknown:
        if not item.rejected and not draft.losses.may_hold(Kind.CHARACTER, item.text):
            hint = did_you_mean(item.text, dict.fromkeys(ids.values())) or "add the character"
            message = f"there is no character {quoted(item.text)}"
            draft.report([bad_field(message, hint, item.place)], rule_id)
    if (
        unknown
        or any(part.rejected for part in parts.values())
        or node.fields.keys() - parts.keys()
    ):
        return Example()
    return Example(
        **{
            key: tuple(ids[caseless(item.text)] for item in part.items)
            for key, part in parts.items()
        }
    )
