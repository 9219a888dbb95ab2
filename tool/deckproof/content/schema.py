"""Holds located data against the JSON Schemas, and blanks what they reject."""

import json
from functools import cache
from typing import Any

from jsonschema import Draft7Validator

from deckproof.content.node import Node
from deckproof.content.scalars import as_flag, as_integer, as_number
from deckproof.content.schema_errors import explain_schema_error
from deckproof.findings import Finding
from deckproof.resources import SCHEMAS

Schema = dict[str, Any]

_READERS = {"integer": as_integer, "number": as_number, "boolean": as_flag}


@cache
def content_schema() -> Schema:
    """The schema of one file, with every `$ref` written out."""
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
    return {key: _inline(value, home) for key, value in part.items() if key != "$schema"}


def validate(document: Node) -> list[Finding]:
    _coerce(document, content_schema())
    findings: list[Finding] = []
    rejected: list[Node] = []
    for error in Draft7Validator(content_schema()).iter_errors(document.plain()):
        node = document
        for step in error.absolute_path:
            node = node.items[step] if isinstance(step, int) else node.fields[step]
        if rejected and rejected[-1] is node:
            continue
        findings += explain_schema_error(error, node)
        if error.validator not in ("required", "additionalProperties"):
            rejected.append(node)
    for node in rejected:
        node.value, node.rejected = None, True
    return findings


def _coerce(node: Node, schema: Any) -> None:
    """Give each scalar the type that its schema wants, where its text allows."""
    if not isinstance(schema, dict) or "type" not in schema:
        return
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            _coerce(
                child, schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            )
    elif isinstance(node.value, list):
        for child in node.value:
            _coerce(child, schema.get("items"))
    elif "string" in types:
        lowered = node.text.lower()
        node.value = lowered if lowered in schema.get("enum", ()) else node.text
    elif node.value is None:
        node.value = [] if "array" in types else {} if "object" in types else None
    elif types[0] in _READERS and (value := _READERS[types[0]](node.text)) is not None:
        node.value = value
