"""Findings as a terminal, a script or a CI service wants them; one module a format."""

from collections.abc import Callable, Mapping, Sequence

from deckproof.findings import Finding
from deckproof.findings.formats import github, json, sarif, text
from deckproof.findings.formats.report import Report

_RENDERERS: dict[str, Callable[[Report], str]] = {
    "text": text.render,
    "json": json.render,
    "github": github.render,
    "sarif": sarif.render,
}


def render(
    name: str,
    findings: Sequence[Finding],
    sources: Mapping[str, str],
    rule_figures: Mapping[str, Mapping[str, object]] | None = None,
) -> str:
    """The whole output in the format `name`, with no final newline."""
    return _RENDERERS[name](Report(findings, sources, rule_figures or {}))
