"""Reads catalogue.yaml, which declares every code, and holds findings to it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckproof.findings import Finding, Severity
from deckproof.resources import read_data


class Code(NamedTuple):
    severity: Severity
    manual: str
    allowable: bool = False

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]


@cache
def catalogue() -> Mapping[str, Code]:
    entries = read_data(Path(__file__).with_suffix(".yaml"))
    return {code: Code(**entries[code]) for code in sorted(entries)}


def standing(findings: Iterable[Finding], deck_allows: frozenset[str]) -> Iterator[Finding]:
    """Those that no `allow` silences, with their severities. What is not proved stays a warning."""
    for finding in findings:
        code = catalogue()[finding.code]
        if "warning" in (code.severity, finding.severity):
            if finding.code not in finding.allowed | deck_allows:
                yield replace(finding, severity="warning")
        elif not (code.allowable and finding.code in finding.allowed):
            yield finding
