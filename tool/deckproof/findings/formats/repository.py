"""Names files as a CI service knows them: from the top of their repository."""

import os
from collections.abc import Iterable
from pathlib import Path

from deckproof.findings import Finding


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
