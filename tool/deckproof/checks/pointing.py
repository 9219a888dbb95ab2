"""Finds where a part of a predicate stands in its file."""

from collections.abc import Mapping
from dataclasses import replace

from deckproof.content.model import Rule
from deckproof.findings import Finding, Place
from deckproof.rules.errors import PredicateError
from deckproof.rules.expr import Span


def predicate_finding(rule: Rule, fault: PredicateError, sources: Mapping[str, str]) -> Finding:
    finding = rule.finding("bad-predicate", "predicate", fault.message, fault.hint)
    return pointing_at(finding, fault.span, rule, sources)


def pointing_at(
    finding: Finding, span: Span | None, rule: Rule, sources: Mapping[str, str]
) -> Finding:
    """Narrow the finding to `span`, unless YAML's escapes or aliases hide where that is."""
    place = finding.place
    if span is None or place.file not in sources:
        return finding
    written = _letters(place, sources[place.file])
    text = "".join(letter for letter, _, _ in written)
    start = text.rfind(_unspaced(rule.predicate))
    first, end = (start + len(_unspaced(rule.predicate[:offset])) for offset in span)
    if start < 0 or first >= end:
        return finding
    (_, line, column), (_, end_line, end_column) = written[first], written[end - 1]
    return replace(finding, place=Place(place.file, line, column, end_line, end_column + 1))


def _letters(place: Place, source: str) -> list[tuple[str, int, int]]:
    """Each letter of a place but its spaces, with its line and column."""
    lines = source.split("\n", place.end_line)[place.line - 1 : place.end_line]
    return [
        (letter, line, column)
        for line, text in enumerate(lines, place.line)
        for column, letter in enumerate(text, 1)
        if (place.line, place.column) <= (line, column) < (place.end_line, place.end_column)
        and not letter.isspace()
    ]


def _unspaced(text: str) -> str:
    return "".join(text.split())
