"""Rewrites what the manual and the schemas repeat of the code, and fits the schemas to editors."""

import json
import re
from pathlib import Path
from typing import Any

from deckproof.content.editor_schema import for_editors, for_loader
from deckproof.content.trait_types import TRAIT_TYPES
from deckproof.findings.catalogue import catalogue

ROOT = Path(__file__).resolve().parent.parent


def generated() -> dict[Path, str]:
    """Each file as it should be."""
    paths = [path for path in (ROOT / "schemas").glob("*.json") if path.name != "deck.schema.json"]
    schemas = {
        path.name.partition(".")[0]: _each(json.loads(path.read_bytes()), for_loader)
        for path in paths
    }
    schemas["common"]["definitions"]["allow"]["items"]["enum"] = list(catalogue())
    schemas["traits"]["additionalProperties"]["properties"]["type"] |= {
        "description": " ".join(f"`{name}`: {each.about}." for name, each in TRAIT_TYPES.items()),
        "enum": list(TRAIT_TYPES),
    }
    files = {
        path: _written(_each(schemas[path.name.partition(".")[0]], for_editors)) for path in paths
    }
    page = ROOT / "docs/findings.md"
    rows = "".join(
        f"| `{code}` | {it.severity} | {it.summary} |\n" for code, it in catalogue().items()
    )
    table = r"(\| Severity \| Means \|\n[-|]+\n)(?:\|.*\n)*"
    return files | {page: re.sub(table, lambda old: old[1] + rows, page.read_text("utf-8"))}


def _each(part: Any, change: Any) -> Any:
    if not isinstance(part, dict):
        return part
    inner = {key: it if key == "propertyNames" else _each(it, change) for key, it in part.items()}
    return change(inner)


def _written(part: Any, indent: str = "") -> str:
    """Whatever is short stands on one line."""
    line = json.dumps(part, ensure_ascii=False)
    if not isinstance(part, dict | list) or (indent and len(line) <= 70):
        return line
    inner = indent + "  "
    if isinstance(part, list):
        return "[\n" + ",\n".join(inner + _written(it, inner) for it in part) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {_written(it, inner)}" for key, it in part.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}" + ("" if indent else "\n")


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
