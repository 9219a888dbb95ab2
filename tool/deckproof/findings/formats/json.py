"""Findings and rule figures as one JSON object, for scripts."""

import json

from deckproof.findings import Finding, Place, Witness, column_letter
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
        **_cell_object(finding.place),
        "subject": finding.subject,
        "witness": _witness_object(finding.witness) if finding.witness else None,
        **({"editions": list(finding.editions)} if finding.editions else {}),
    }


def _cell_object(place: Place) -> dict[str, object]:
    if place.row is None:
        return {}
    row = {column_letter(column): text for column, text in place.row.cells.items()}
    return {"sheet": place.sheet or None, "cell": place.cell, "row": row}


def _witness_object(witness: Witness) -> dict[str, object]:
    card = {} if witness.card is None else {"card": witness.card}
    return {"line": list(witness.line), **card}
