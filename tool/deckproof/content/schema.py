"""Holds located data against the JSON Schemas, and leaves out what they reject."""

import json
import re
from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from deckproof.content.draft import Draft
from deckproof.content.editor_schema import Schema, for_loader
from deckproof.content.languages import in_language
from deckproof.content.schema_errors import KeyPath, explain_schema_error
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.resources import SCHEMAS
from deckproof.sources.node import Node
from deckproof.sources.scalars import as_flag, as_integer, as_number, default_id

_FIELD = "common.schema.json#/definitions/field"
_RESOLVED: dict[tuple[str, str], Schema] = {}
_READERS = {"integer": as_integer, "number": as_number, "boolean": as_flag}
_TYPE_NAMES = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    tuple: "array",
    dict: "object",
}
_FOR_EDITORS = ("$schema", "title", "description", "default", "examples", "definitions")


@cache
def content_schema() -> Schema:
    """The schema of one file, with every `$ref` written out and every `type` a list."""
    schema: Schema = _resolve("content.schema.json", "")
    return schema


@cache
def _file(name: str) -> Any:
    return json.loads((SCHEMAS / name).read_bytes())


def _resolve(reference: str, home: str) -> Any:
    """A definition may hold itself, so each is known before it is filled in."""
    name, _, pointer = reference.partition("#")
    if (key := (name or home, pointer)) not in _RESOLVED:
        part = _file(name or home)
        for step in pointer.split("/")[1:]:
            part = part[step]
        _RESOLVED[key] = {}
        _RESOLVED[key].update(_inline(part, name or home))
    return _RESOLVED[key]


def _inline(part: Any, home: str) -> Any:
    if isinstance(part, list):
        return [_inline(item, home) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _resolve(part["$ref"], home)
    return {key: _inline(value, home) for key, value in for_loader(part).items()}


def validate(document: Node, draft: Draft, fields: Collection[str] = ()) -> Node:
    """The document with its scalars typed, and with each faulty value blanked."""
    return _validate(document, _with_fields(frozenset(fields)), (), draft, "")


def _with_fields(fields: frozenset[str]) -> Schema:
    """An editor cannot know the declared fields, so the files take any key as one. We can."""
    whole = content_schema()
    sections = dict(whole["properties"])
    for kind in WRITTEN_KINDS:
        card = sections[kind]["items"]
        known = dict.fromkeys(sorted(fields), _resolve(_FIELD, "")) | card["properties"]
        closed: Schema = {} if kind is Kind.CHARACTER else {"additionalProperties": False}
        # The loader asks for a missing predicate itself, since the sentence may give it.
        closed |= {"required": [key for key in card["required"] if key != "predicate"]}
        sections[kind] = sections[kind] | {"items": card | closed | {"properties": known}}
    return whole | {"properties": sections}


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
    return node.get("id").text or default_id(
        in_language(node.get("name")).text or in_language(node.get("word")).text
    )


# Importing jsonschema costs more than all the rest of loading, so it sees only the values that
# these tests do not pass. They need only be sure: a keyword that is not here goes to it too.
_SURE: dict[str, Callable[[Any, Any], object]] = {
    "type": lambda value, types: _TYPE_NAMES.get(type(value)) in types,
    "minLength": lambda value, least: not isinstance(value, str) or len(value) >= least,
    "minItems": lambda value, least: not isinstance(value, tuple) or len(value) >= least,
    "minimum": lambda value, least: isinstance(value, int | float) and value >= least,
    "maximum": lambda value, most: isinstance(value, int | float) and value <= most,
    "minProperties": lambda value, least: not isinstance(value, dict) or len(value) >= least,
    "propertyNames": lambda value, names: (
        not isinstance(value, dict) or all(_plainly_passes(key, names) for key in value)
    ),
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
    return str(error.schema_path[0]) if error else None
