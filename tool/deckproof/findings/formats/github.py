"""Findings as GitHub Actions annotations, which show beside the lines of a pull request."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from deckproof.findings import Finding
from deckproof.findings.formats.report import Report, file_line, repository_paths, whole_message
from deckproof.terminal import harmless
from deckproof.wording import count, listed

_SHOWN = 10
"""GitHub shows this many of a step's errors, and as many warnings. The rest stay in its log."""
_CAUSES = ("bad-yaml", "bad-table", "bad-field", "bad-predicate")
"""Until these are mended, other faults may be hidden or may not be real."""
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    paths = repository_paths(report.findings)
    findings = _most_useful_first(report.findings)
    lines = [_annotation(finding, paths[finding.place.file]) for finding in findings]
    totals = Counter(finding.severity for finding in findings)
    if more := [count(n - _SHOWN, f"more {noun}") for noun, n in totals.items() if n > _SHOWN]:
        message = f"GitHub shows {_SHOWN} of each severity; this step's log has {listed(more)}"
        lines.append(f"::notice title=deckproof::{message}")
    return "\n".join(lines)


def _most_useful_first(findings: Sequence[Finding]) -> list[Finding]:
    """The codes take turns, so that a flood of one does not hide the others."""
    seen: Counter[str] = Counter()
    ranks = []
    for number, finding in enumerate(findings):
        seen[finding.code] += 1
        cause = _CAUSES.index(finding.code) if finding.code in _CAUSES else len(_CAUSES)
        ranks.append((finding.severity != "error", seen[finding.code], cause, number))
    return [findings[rank[-1]] for rank in sorted(ranks)]


def _annotation(finding: Finding, path: Path) -> str:
    file = path.as_posix().translate(_IN_PROPERTY)
    title = finding.code.translate(_IN_PROPERTY)
    message = whole_message(finding).translate(_IN_MESSAGE)
    place = f"file={file},line={file_line(finding.place)},col={finding.place.column}"
    return harmless(f"::{finding.severity} {place},title={title}::{message}")
