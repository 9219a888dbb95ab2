"""Writes content as a person would: an entry a line, and quotes only where they are needed."""

import os
import sys
from collections.abc import Mapping, Sized
from pathlib import Path

import yaml


class OneLine(dict[str, object]):
    """A mapping that is written in braces."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)

# A line break is easier to see as `\n`.
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, '"' if "\n" in text else None
    ),
)


def tidy_yaml(sections: Mapping[str, Sized], target: Path) -> str:
    blocks = [
        yaml.dump(
            {key: section}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize
        )
        for key, section in sections.items()
    ]
    return _schema_line(target) + "\n".join(blocks)


def _schema_line(target: Path) -> str:
    """For an editor, if the file is going into a deck that `init` made."""
    for depth, folder in enumerate(Path(os.path.realpath(target)).parents):
        if (folder / "schemas" / "content.schema.json").is_file():
            return f"# yaml-language-server: $schema={'../' * depth}schemas/content.schema.json\n"
    return ""
