"""Findings as GitHub Actions annotations, which show beside the lines of a pull request."""

from pathlib import Path

from deckproof.findings import Finding
from deckproof.findings.formats.report import Report, repository_paths, with_hint
from deckproof.terminal import harmless

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    paths = repository_paths(report.findings)
    return "\n".join(_annotation(finding, paths[finding.place.file]) for finding in report.findings)


def _annotation(finding: Finding, path: Path) -> str:
    file = path.as_posix().translate(_IN_PROPERTY)
    title = finding.code.translate(_IN_PROPERTY)
    message = with_hint(finding).translate(_IN_MESSAGE)
    place = f"file={file},line={finding.place.line},col={finding.place.column}"
    return harmless(f"::{finding.severity} {place},title={title}::{message}")
