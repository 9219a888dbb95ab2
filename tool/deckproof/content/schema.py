"""Holds located data against the JSON Schemas, and leaves out what they reject."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from deckproof.content.draft import Draft
from deckproof.content.schema_errors import KeyPath, explain_schema_error
from deckproof.resources import SCHEMAS
from deckproof.sources.node import Node
from deckproof.sources.scalars import as_flag, as_integer, as_number, default_id

Schema = dict[str, Any]

_READERS = {"integer": as_integer, "number": as_number, "boolean": as_flag}
_TYPE_NAMES = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    tuple: "array",
    dict: "object",
}
_FOR_EDITORS = ("$schema", "title", "description", "default", "examples")


@cache
def content_schema() -> Schema:
    """The schema of one file, with every `$ref` written out and every `type` a list."""
    schema: Schema = _resolve("content.schema.json", "")
    return schema


@cache
def _file(name: str) -> Any:
    return json.loads((SCHEMAS / name).read_bytes())


def _resolve(reference: str, home: str) -> Any:
    name, _, pointer = reference.partition("#")
    part = _file(name or home)
    for step in pointer.split("/")[1:]:
        part = part[step]
    return _inline(part, name or home)


def _inline(part: Any, home: str) -> Any:
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _resolve(part["$ref"], home)
    return {
        key: [value] if key == "type" and isinstance(value, str) else _inline(value, home)
        for key, value in part.items()
    }


def validate(document: Node, draft: Draft) -> Node:
    """The document with its scalars typed, and with each faulty value blanked."""
    return _validate(document, content_schema(), (), draft, "")


def _validate(node: Node, schema: Any, path: KeyPath, draft: Draft, subject: str) -> Node:
    if not isinstance(schema, dict) or "type" not in schema:
        return node
    if len(path) == 2:
        subject = _entry_id(node, *path)
    node = _typed(node, schema)
    if not _plainly_passes(node.value, schema) and (keyword := _failed_keyword(node, schema)):
        draft.report(explain_schema_error(keyword, schema, path, node), subject)
        if keyword not in ("required", "additionalProperties"):
            return node._replace(value=None, rejected=True)

    def inner(key: str | int, child: Node, its_schema: Any) -> Node:
        return _validate(child, its_schema, (*path, key), draft, subject)

    if isinstance(node.value, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties")
        fields = node.value.items()
        return node.holding({key: inner(key, it, known.get(key, other)) for key, it in fields})
    if isinstance(node.value, tuple):
        items = enumerate(node.value)
        return node.holding(tuple([inner(index, it, schema.get("items")) for index, it in items]))
    return node


def _typed(node: Node, schema: Schema) -> Node:
    """Give a scalar the type that its schema wants, where its text allows."""
    types, text = schema["type"], node.text
    if isinstance(node.value, tuple | dict):
        return node
    if "string" in types:
        text = text.lower() if text.lower() in schema.get("enum", ()) else text
        return node if text == node.value else node.holding(text)
    if node.value is None:
        return node.holding(() if "array" in types else {} if "object" in types else None)
    if types[0] in _READERS and (value := _READERS[types[0]](text)) is not None:
        return node.holding(value)
    return node


def _entry_id(node: Node, kind: str | int, key: str | int) -> str:
    if kind == "traits":
        return str(key)
    return node.get("id").text or default_id(node.get("name").text or node.get("word").text)


# Importing jsonschema costs more than all the rest of loading, so it sees only the values that
# these tests do not pass. They need only be sure: a keyword that is not here goes to it too.
_SURE: dict[str, Callable[[Any, Any], object]] = {
    "type": lambda value, types: _TYPE_NAMES.get(type(value)) in types,
    "minLength": lambda value, least: not isinstance(value, str) or len(value) >= least,
    "minItems": lambda value, least: isinstance(value, tuple) and len(value) >= least,
    "minimum": lambda value, least: isinstance(value, int | float) and value >= least,
    "maximum": lambda value, most: isinstance(value, int | float) and value <= most,
    "const": lambda value, only: value == only,
    "enum": lambda value, choices: value in choices,
    "pattern": lambda value, pattern: isinstance(value, str) and re.search(pattern, value),
    "required": lambda value, keys: not isinstance(value, dict) or value.keys() >= set(keys),
}
_TESTED_ELSEWHERE = frozenset({*_FOR_EDITORS, "properties", "additionalProperties", "items"})


def _plainly_passes(value: object, schema: Schema) -> bool:
    for keyword in schema.keys() - _TESTED_ELSEWHERE:
        if keyword not in _SURE or not _SURE[keyword](value, schema[keyword]):
            return False
    if isinstance(value, dict) and schema.get("additionalProperties") is False:
        return value.keys() <= set(schema["properties"])
    return True


def _failed_keyword(node: Node, schema: Schema) -> str | None:
    """jsonschema's verdict on this value alone; what it holds gets its own turn."""
    from jsonschema import Draft7Validator

    alone = {key: value for key, value in schema.items() if key not in _TESTED_ELSEWHERE}
    if schema.get("additionalProperties") is False:
        alone |= {"properties": dict.fromkeys(schema["properties"], True)}
        alone |= {"additionalProperties": False}
    error = next(Draft7Validator(alone).iter_errors(node.plain()), None)
    return str(error.validator) if error else None
