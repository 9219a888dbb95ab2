"""Findings for a person: the place, the source line with carets under the fault, and a hint."""

from collections import Counter

import click

from deckproof.findings import Finding
from deckproof.findings.formats.excerpt import excerpt
from deckproof.findings.formats.report import Report, editions_named, tally
from deckproof.terminal import harmless, width

MOST_OF_ONE_CODE = 20
_COLOURS = {"error": "red", "warning": "yellow"}


def render(report: Report) -> str:
    lines = {file: source.split("\n") for file, source in report.sources.items()}
    seen: Counter[str] = Counter()
    blocks = []
    for finding in report.findings:
        seen[finding.code] += 1
        if seen[finding.code] <= MOST_OF_ONE_CODE:
            blocks.append(_block(finding, lines.get(finding.place.file, [])))
    blocks += [
        f"... and {total - MOST_OF_ONE_CODE:,} more of `{code}`; `--format json` lists them all"
        for code, total in seen.items()
        if total > MOST_OF_ONE_CODE
    ]
    return "\n\n".join([*blocks, click.style(tally(report.findings), bold=True)])


def _block(finding: Finding, source: list[str]) -> str:
    place, colour = finding.place, _COLOURS[finding.severity]
    where = f"{harmless(place.file)}:{place.line}:{place.column}: " if place.file else ""
    label = click.style(f"{finding.severity}[{finding.code}]", fg=colour, bold=True)
    rows = [f"{where}{label}: {harmless(finding.message)}"]
    if place.row is not None:
        rows.append(_remark("at", place.name))
    for line in excerpt(finding, source):
        number = f"{line.number:>5}"
        rows.append(f"{number} | {line.before}{line.marked}{line.after}".rstrip())
        if line.is_marked:
            carets = click.style("^" * max(width(line.marked), 1), fg=colour, bold=True)
            rows.append(f"{' ' * len(number)} | {' ' * width(line.before)}{carets}")
    if finding.editions:
        rows.append(_remark("only in", editions_named(finding)))
    if finding.hint:
        rows.append(_remark("hint", finding.hint))
    return "\n".join(rows)


def _remark(label: str, text: str) -> str:
    lines = "\n        ".join(map(harmless, text.split("\n")))
    return f"  {click.style(label, fg='cyan', bold=True)}: {lines}"
