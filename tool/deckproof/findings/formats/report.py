"""What every format is given, and how it names files."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from deckproof.findings import Finding, Place
from deckproof.findings.formats.excerpt import excerpt
from deckproof.wording import count, listed, quoted


@dataclass(frozen=True)
class Report:
    findings: Sequence[Finding]
    sources: Mapping[str, str]
    """The text of each file that a finding's place may name."""
    rule_figures: Mapping[str, Mapping[str, object]]


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{count(errors, 'error')}, {count(len(findings) - errors, 'warning')}"


def editions_named(finding: Finding) -> str:
    """Such as "the editions `base` and `night`", or nothing if the finding holds in all."""
    noun = "the edition" if len(finding.editions) == 1 else "the editions"
    return f"{noun} {listed(map(quoted, finding.editions))}" if finding.editions else ""


def whole_message(finding: Finding) -> str:
    """All that a finding says as one text, for a format that has no field for the rest."""
    place, lines = finding.place, [finding.message]
    if place.row is not None:
        row = "".join(line.text for line in excerpt(finding, ()) if line.is_marked)
        lines.append(f"at {place.name}: {re.sub(' {2,}', ' ', row).strip()}".removesuffix(": "))
    if finding.editions:
        lines.append(f"only in {editions_named(finding)}")
    if finding.hint:
        lines.append(f"hint: {finding.hint}")
    return "\n".join(lines)


def file_line(place: Place) -> int:
    """The line for a viewer that shows a spreadsheet's file as text."""
    return (place.row and place.row.file_line) or place.line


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
