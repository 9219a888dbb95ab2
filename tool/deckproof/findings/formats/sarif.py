"""Findings as a SARIF 2.1.0 log, for GitHub code scanning and for editors."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from deckproof import __version__
from deckproof.findings import Finding, Place
from deckproof.findings.catalogue import catalogue
from deckproof.findings.formats.report import Report, file_line, repository_paths, whole_message

_DESCRIPTION_LETTERS = 1024  # GitHub's limit


def render(report: Report) -> str:
    codes = list(catalogue())
    paths = repository_paths(report.findings)
    rules = [_rule(code, entry.manual) for code, entry in catalogue().items()]
    run = {
        "tool": {"driver": {"name": "deckproof", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(finding, codes.index(finding.code), paths[finding.place.file])
            for finding in report.findings
        ],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(code: str, entry: str) -> dict[str, object]:
    prose = " ".join(" ".join(entry.split("\n\n")[:2]).split())
    return {
        "id": code,
        "shortDescription": _message(entry.split("\n")[0]),
        "fullDescription": _message(prose[:_DESCRIPTION_LETTERS]),
        "help": _message(entry),
    }


def _result(finding: Finding, rule_index: int, path: Path) -> dict[str, object]:
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    location = {"artifactLocation": {"uri": uri}, "region": _region(finding.place)}
    return {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": _message(whole_message(finding)),
        "locations": [{"physicalLocation": location}],
    }


def _region(place: Place) -> dict[str, int]:
    end = max((place.end_line, place.end_column), (place.line, place.column + 1))
    return {
        "startLine": file_line(place),
        "startColumn": place.column,
        "endLine": end[0] + file_line(place) - place.line,
        "endColumn": end[1],
    }


def _message(text: str) -> dict[str, str]:
    """SARIF reads `{0}` as a placeholder and `[a](b)` as a link, even in plain text."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}
