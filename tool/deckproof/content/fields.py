"""Reads the `fields` section: text that a card carries and no rule reads."""

from collections.abc import Mapping

from deckproof.content.draft import Draft
from deckproof.content.schema_errors import bad_field
from deckproof.kinds import CARD_KEYS
from deckproof.sources.node import Node
from deckproof.wording import quoted

Fields = Mapping[str, str]
"""Each declared field's default, which may be empty."""


def read_fields(section: Node, traits: Node, draft: Draft) -> Fields:
    fields = {}
    for name, node in section.fields.items():
        if name in traits.fields:
            fault = "is a trait too"
        elif name in CARD_KEYS:
            fault = "already means something else on a card"
        elif not name.isidentifier():
            fault = "holds more than letters, digits and `_`"
        else:
            fields[name] = node.get("default").text
            continue
        place = node.key_place or node.place
        draft.add(bad_field(f"the field {quoted(name)} {fault}", "give it another name", place))
        draft.losses.lose("fields", name)
    return fields


def fields_of(card: Node, declared: Fields) -> dict[str, str]:
    texts = {name: card.get(name).text or default for name, default in declared.items()}
    return {name: text for name, text in texts.items() if text}
