"""Findings for a person: the place, the source line with carets under the fault, and a hint."""

from collections import Counter

import click

from deckproof.findings import Finding, Place
from deckproof.findings.formats.report import Report, tally
from deckproof.terminal import harmless, width

MOST_OF_ONE_CODE = 20
_EXCERPT_LETTERS = 100
_LETTERS_BEFORE = 30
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
    if 1 <= place.line <= len(source):
        before, span, after = excerpt(source[place.line - 1].removesuffix("\r"), place)
        number = f"{place.line:>5}"
        carets = click.style("^" * max(width(span), 1), fg=colour, bold=True)
        rows.append(f"{number} | {before}{span}{after}".rstrip())
        rows.append(f"{' ' * len(number)} | {' ' * width(before)}{carets}")
    if finding.hint:
        hint = "\n        ".join(map(harmless, finding.hint.split("\n")))
        rows.append(f"  {click.style('hint', fg='cyan', bold=True)}: {hint}")
    return "\n".join(rows)


def excerpt(line: str, place: Place) -> tuple[str, str, str]:
    """The line before, within and after the span, ready to print and cut to a window."""
    start = min(max(place.column - 1, 0), len(line))
    end = place.end_column - 1 if place.end_line == place.line else len(line.rstrip())
    if place.end_line < place.line or end <= start:
        end = start + 1
    left = max(min(start - _LETTERS_BEFORE, len(line) - _EXCERPT_LETTERS), 0)
    right = left + _EXCERPT_LETTERS
    end = min(end, right)
    return (
        ("..." if left else "") + _shown(line[left:start]),
        _shown(line[start:end]),
        _shown(line[end:right]) + ("..." if right < len(line) else ""),
    )


def _shown(text: str) -> str:
    return harmless(text.replace("\t", "    "))
