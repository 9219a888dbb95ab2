"""What every format is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckproof.findings import Finding
from deckproof.wording import count


@dataclass(frozen=True)
class Report:
    findings: Sequence[Finding]
    sources: Mapping[str, str]
    """The text of each file that a finding's place may name."""
    rule_figures: Mapping[str, Mapping[str, object]]
    manual: Mapping[str, str]
    """Each code's manual entry, whose first line is its summary."""


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{count(errors, 'error')}, {count(len(findings) - errors, 'warning')}"


def with_hint(finding: Finding) -> str:
    """Message and hint as one text, for a format that has no field for hints."""
    return finding.message + (f"\nhint: {finding.hint}" if finding.hint else "")
