"""Findings and rule figures as one JSON object, for scripts."""

import json

from deckproof.findings import Finding, Witness
from deckproof.findings.formats.report import Report


def render(report: Report) -> str:
    document = {
        "findings": [_finding_object(finding) for finding in report.findings],
        "rules": {rule: dict(figures) for rule, figures in report.rule_figures.items()},
    }
    return json.dumps(document, indent=2)


def _finding_object(finding: Finding) -> dict[str, object]:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": finding.message,
        "hint": finding.hint,
        "file": finding.place.file,
        "line": finding.place.line,
        "column": finding.place.column,
        "subject": finding.subject,
        "witness": _witness_object(finding.witness) if finding.witness else None,
    }


def _witness_object(witness: Witness) -> dict[str, object]:
    card = {} if witness.card is None else {"card": witness.card}
    return {"line": list(witness.line), **card}
