"""What every format is given, and how it names files."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from deckproof.findings import Finding
from deckproof.wording import count


@dataclass(frozen=True)
class Report:
    findings: Sequence[Finding]
    sources: Mapping[str, str]
    """The text of each file that a finding's place may name."""
    rule_figures: Mapping[str, Mapping[str, object]]


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{count(errors, 'error')}, {count(len(findings) - errors, 'warning')}"


def with_hint(finding: Finding) -> str:
    """Message and hint as one text, for a format that has no field for hints."""
    return finding.message + (f"\nhint: {finding.hint}" if finding.hint else "")


def repository_paths(findings: Iterable[Finding]) -> dict[str, Path]:
    """Each finding's file. One that lies outside every repository stays absolute."""
    return {file: _relative(file) for file in {finding.place.file for finding in findings}}


def _relative(file: str) -> Path:
    path = Path(os.path.realpath(file))
    roots = [folder for folder in (path, *path.parents) if (folder / ".git").exists()]
    # A job that has no git gets its checkout as a plain folder.
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        roots.append(Path(workspace).resolve())
    roots.append(Path.cwd().resolve())
    return next((path.relative_to(root) for root in roots if path.is_relative_to(root)), path)
