"""The faces that the `templates` section can hold, and the way to a value inside it."""

from deckproof.content.schema_errors import KeyPath
from deckproof.kinds import Kind
from deckproof.sources.node import Node

FACES = {name: kind for kind in Kind for name in (kind.noun, f"{kind.noun}-back")}
"""Each face's kind of card, by its key."""


def node_at(templates: Node, path: KeyPath) -> Node:
    """The value that a path of keys and list places leads to."""
    node = templates
    for step in path:
        node = node.items[step] if isinstance(step, int) else node.get(step)
    return node
