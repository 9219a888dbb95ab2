"""Holds located data against the JSON Schemas, and blanks what they reject."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from deckproof.content.draft import Draft
from deckproof.content.schema_errors import KeyPath, explain_schema_error
from deckproof.findings import Finding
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
    list: "array",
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


def validate(document: Node, draft: Draft) -> None:
    _validate(document, content_schema(), (), draft, "")


def _validate(node: Node, schema: Any, path: KeyPath, draft: Draft, subject: str) -> None:
    if not isinstance(schema, dict) or "type" not in schema:
        return
    if len(path) == 2:
        subject = _entry_id(node, *path)
    _coerce(node, schema)
    if not _plainly_passes(node.value, schema):
        draft.report(_faults(node, schema, path), subject)
    if isinstance(node.value, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties")
        for key, child in node.value.items():
            _validate(child, known.get(key, other), (*path, key), draft, subject)
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            _validate(child, schema.get("items"), (*path, index), draft, subject)


def _entry_id(node: Node, kind: str | int, key: str | int) -> str:
    if kind == "traits":
        return str(key)
    return node.get("id").text or default_id(node.get("name").text or node.get("word").text)


def _coerce(node: Node, schema: Schema) -> None:
    """Give a scalar the type that its schema wants, where its text allows."""
    types = schema["type"]
    if isinstance(node.value, list | dict):
        return
    if "string" in types:
        text = node.text
        node.value = text.lower() if text.lower() in schema.get("enum", ()) else text
    elif node.value is None:
        node.value = [] if "array" in types else {} if "object" in types else None
    elif types[0] in _READERS and (value := _READERS[types[0]](node.text)) is not None:
        node.value = value


# Importing jsonschema costs more than all the rest of loading, so it sees only the values that
# these tests do not pass. They need only be sure: a keyword that is not here goes to it too.
_SURE: dict[str, Callable[[Any, Any], object]] = {
    "type": lambda value, types: _TYPE_NAMES.get(type(value)) in types,
    "minLength": lambda value, least: not isinstance(value, str) or len(value) >= least,
    "minItems": lambda value, least: isinstance(value, list) and len(value) >= least,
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


def _faults(node: Node, schema: Schema, path: KeyPath) -> Iterator[Finding]:
    """jsonschema's verdict on this value alone; what it holds gets its own turn."""
    from jsonschema import Draft7Validator

    alone = {key: value for key, value in schema.items() if key not in _TESTED_ELSEWHERE}
    if schema.get("additionalProperties") is False:
        alone |= {"properties": dict.fromkeys(schema["properties"], True)}
        alone |= {"additionalProperties": False}
    if error := next(Draft7Validator(alone).iter_errors(node.plain()), None):
        keyword = str(error.validator)
        yield from explain_schema_error(keyword, schema, path, node)
        if keyword not in ("required", "additionalProperties"):
            node.value, node.rejected = None, True
