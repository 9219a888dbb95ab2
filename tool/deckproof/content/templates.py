"""Joins the `templates` sections of several files, and finds a value inside them."""

from deckproof.content.schema_errors import KeyPath
from deckproof.kinds import FACES
from deckproof.sources.node import Node
from deckproof.sources.yaml_reader import Report, join

NAMED = ("styles", "fonts", "colours")
"""The keys under which several files may each declare names."""


def joined_template(into: dict[str, Node], key: str, node: Node, report: Report) -> None:
    """Two files may say the same, as those that `deckproof template` prints do."""
    if key in NAMED and into.get(key, node) is not node:
        names = dict(into[key].fields)
        for name, value in node.fields.items():
            if name not in names or names[name].plain() != value.plain():
                join(names, name, value, report)
        into[key] = into[key].holding(names)
    elif key in FACES or key not in into or into[key].plain() != node.plain():
        join(into, key, node, report)


def node_at(templates: Node, path: KeyPath) -> Node:
    """The value that a path of keys and list places leads to."""
    node = templates
    for step in path:
        node = node.items[step] if isinstance(step, int) else node.get(step)
    return node
