"""Says what a jsonschema error means for a designer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from deckproof.findings import Finding, Place
from deckproof.sources.node import Node
from deckproof.wording import closest, did_you_mean, quoted

KeyPath = tuple[str | int, ...]

_WANTED = {
    "string": (
        "text",
        "put the whole value in quotes if it holds a colon or starts with a bracket",
    ),
    "integer": ("a whole number", "write digits only, such as `3`"),
    "number": ("a number", "write it with a point, such as `0.2`"),
    "boolean": ("yes or no", "write `true`, `false`, `yes` or `no`"),
    "array": ("a list", "write `[one, two]`, or put each item on its own line after `- `"),
    "object": ("keys and values", "write `key: value` lines, with a space after each colon"),
}


def bad_field(message: str, hint: str, place: Place) -> Finding:
    return Finding("bad-field", message, hint, place)


def wrong_type(name: str, wanted: str, node: Node) -> Finding:
    noun, hint = _WANTED[wanted]
    if isinstance(node.value, tuple | dict):
        found = "a list" if isinstance(node.value, tuple) else "keys and values"
    else:
        found = quoted(node.text) if node.text else "nothing"
        if wanted == "array" and len(node.text) < 50 and not node.text.startswith("-"):
            hint = f"write it in brackets: `[{node.text}]`"
    return bad_field(f"{name} should be {noun}, not {found}", hint, node.place)


def unknown_key(key: str, node: Node, known: list[str], noun: str = "key here") -> Finding:
    hint = did_you_mean(key, known)
    if node.value is None and not closest(key, known):
        hint = "inside `{…}` a comma ends the value and a colon needs a space; quote such a value"
    return bad_field(f"{quoted(key)} is not a {noun}", hint, node.key_place or node.place)


def explain_schema_error(
    keyword: str, schema: dict[str, Any], path: KeyPath, node: Node
) -> Iterator[Finding]:
    limit, name = schema[keyword], _name(path)
    about = _about(schema)
    match keyword:
        case "type" if not path:
            message = "this file does not say what it holds"
            hint = "put `words:`, `rules:` or `characters:` above a list; a plain list of words "
            yield bad_field(message, hint + "needs `deckproof import words`", node.place)
        case "type" if limit == ["object"] and len(schema.get("required", ())) == 1 and node.text:
            rewritten = quoted(f"{{{schema['required'][0]}: {node.text}}}")
            yield replace(wrong_type(name, "object", node), hint=f"write {rewritten}")
        case "type":
            yield wrong_type(name, limit[0], node)
        case "additionalProperties" | "required":
            yield from _key_faults(name, schema, node)
        case "propertyNames" if "pattern" in limit:
            strays = [key for key in node.fields if not re.search(limit["pattern"], key)]
            if len(node.fields) == 1:
                yield wrong_type(name, schema["type"][0], node)
            else:
                place = node.fields[strays[0]].key_place or node.place
                yield bad_field(
                    f"{quoted(strays[0])} cannot be a key of {name}", _about(limit), place
                )
        case "enum":
            message = f"{name} cannot be {quoted(node.text)}" if node.text else f"{name} is empty"
            yield bad_field(message, did_you_mean(node.text, map(str, limit)), node.place)
        case "const":
            message = f"this deckproof reads {name} {limit}, not {quoted(node.text)}"
            yield bad_field(message, "a deck of a later format needs a later deckproof", node.place)
        case "minimum" | "maximum":
            bound = "least" if keyword == "minimum" else "most"
            yield bad_field(f"{name} must be at {bound} {limit:,}", about, node.place)
        case _ if not node.value:
            hint = "fill it in or remove it; text that starts with # needs quotes"
            yield bad_field(f"{name} is empty", hint, node.place)
        case _:
            yield bad_field(f"{name} cannot be {quoted(node.text)}", about, node.place)


def _about(schema: dict[str, Any]) -> str:
    """The description that an editor shows, in the style of a hint."""
    about: str = schema["description"]
    return about[:1].lower() + about[1:].removesuffix(".")


def _name(path: KeyPath) -> str:
    keys = [step for step in path if isinstance(step, str)]
    if not keys:
        return "a content file"
    return f"an item of {quoted(keys[-1])}" if isinstance(path[-1], int) else quoted(keys[-1])


def _key_faults(name: str, schema: dict[str, Any], node: Node) -> Iterator[Finding]:
    """A misspelt key is one fault, not an unknown key and a missing one."""
    known = list(schema.get("properties", ()))
    strangers = [key for key in node.fields if key not in known]
    may_be_text = "string" in schema["type"] and "required" in schema
    if may_be_text and len(node.fields) == len(strangers) == 1 and not closest(strangers[0], known):
        yield wrong_type(name, "string", node)
        return
    closed = schema.get("additionalProperties") is False
    if closed:
        yield from (unknown_key(key, node.fields[key], known) for key in strangers)
    for key in schema.get("required", ()):
        if key not in node.fields and not (closed and closest(key, strangers)):
            hint = f"add `{key}` ({_about(schema['properties'][key])})"
            yield bad_field(f"{name} has no `{key}`", hint, node.place)
