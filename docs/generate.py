"""Rewrites what the manual and the schemas repeat of the checks and the types of trait."""

import json
import re
from pathlib import Path

from deckproof.content.trait_types import TRAIT_TYPES
from deckproof.findings.catalogue import catalogue

ROOT = Path(__file__).resolve().parent.parent


def generated() -> dict[Path, str]:
    """Each file as it should be."""
    findings = "".join(
        f"| `{code}` | {check.severity} | {check.summary} |\n"
        for code, check in catalogue().items()
    )
    codes = ",".join(f"\n          {json.dumps(code)}" for code in catalogue())
    about = " ".join(f"`{name}`: {each.about}." for name, each in TRAIT_TYPES.items())
    parts = [
        ("docs/findings.md", r"\| Severity \| Means \|\n[-|]+\n((?:\|.*\n)*)", findings),
        ("schemas/common.schema.json", r'"enum": \[([^]]*?)\s*\]', codes),
        ("schemas/traits.schema.json", r'"type": \{\s*"description": (".*")', json.dumps(about)),
        ("schemas/traits.schema.json", r'"enum": (\[.*\])', json.dumps(list(TRAIT_TYPES))),
    ]
    files = {ROOT / name: (ROOT / name).read_text("utf-8") for name, _, _ in parts}
    for name, place, part in parts:
        text = files[ROOT / name]
        (old,) = re.finditer(place, text)
        files[ROOT / name] = text[: old.start(1)] + part + text[old.end(1) :]
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
