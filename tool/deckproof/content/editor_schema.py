"""The schemas have two readers, and this turns each part of one's form into the other's.

To the loader every scalar is text, until a key wants a number or a flag. An editor types scalars
by how they look: `1984` is a number, `yes` a text, and an empty value null. The files are written
for editors, by `make generated`, and the loader narrows them again.
"""

import re
from typing import Any

Schema = dict[str, Any]


def _any_case(*words: str) -> str:
    def either(letter: str) -> str:
        return f"[{letter.upper()}{letter}]" if letter.isalpha() else letter

    return f"^({'|'.join(''.join(map(either, word)) for word in words)})$"


_WRITTEN_AS = {
    "boolean": _any_case("true", "false", "yes", "no"),
    "integer": r"^[-+]?[0-9]+(\.0)?$",
    "number": r"^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)$",
}


def for_loader(part: Schema) -> Schema:
    """One part, and not those inside it. Its `type` becomes a list."""
    if not isinstance(given := part.get("type"), str | list):
        return part
    types = [name for name in ([given] if isinstance(given, str) else given) if name != "null"]
    part = part | {"type": types}
    if part.get("pattern") in _WRITTEN_AS.values():
        del part["pattern"]
        types.remove("string")
    if (choices := part.get("anyOf")) and choices[0].keys() <= {"enum", "const"}:
        del part["anyOf"]
        part |= choices[0]
    return part


def for_editors(part: Schema) -> Schema:
    if not isinstance(types := (part := for_loader(part)).get("type"), list):
        return part
    if "string" in types:
        is_free = not part.keys() & {"enum", "pattern"}
        types += [name for name in ("number", "boolean") if is_free and name not in types]
        if "boolean" not in types and re.search(part.get("pattern", "^$"), "no"):
            types.append("boolean")  # To YAML 1.1, the tag of Norwegian is false.
        may_be_empty = is_free and "minLength" not in part
    else:
        needs_items = part.keys() & {"required", "minItems"} or (
            types == ["object"] and "minProperties" in part
        )
        may_be_empty = bool({"array", "object"} & set(types)) and not needs_items
        if types[0] in _WRITTEN_AS:
            part["pattern"] = _WRITTEN_AS[types[0]]
            types.append("string")
    if "enum" in part and types[0] == "string":
        choices = part.pop("enum")
        part["anyOf"] = [{"enum": choices}, {"pattern": _any_case(*choices)}]
    elif "const" in part:
        part["anyOf"] = [{"const": (only := part.pop("const"))}, {"const": str(only)}]
    types += ["null"] * may_be_empty
    return part | {"type": types if types[1:] else types[0]}
