"""Loads content and runs every check on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.checks.case import Case
from deckproof.checks.registry import all_checks
from deckproof.content.load import Content, load
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.graphics.drawing import Card
from deckproof.parallel import meanwhile
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.rulebook import Results, Rulebook


@dataclass(frozen=True)
class Review:
    deck: Deck
    findings: tuple[Finding, ...]
    """In the order of their places."""
    sources: Mapping[str, str]
    rulebook: Rulebook
    cards: tuple[Card, ...]

    @property
    def judges(self) -> Mapping[str, Judge]:
        return self.rulebook.judges

    @property
    def figures(self) -> Mapping[str, Mapping[str, object]]:
        return self.rulebook.figures

    def fails(self, strict: bool = False) -> bool:
        return any(strict or finding.severity == "error" for finding in self.findings)


def review(path: Path, style: Style = DEFAULT_STYLE, earlier: Review | None = None) -> Review:
    """With an `earlier` review of the same content, rules that have not changed cost nothing."""
    return review_content(load(path), style, earlier)


def review_content(
    content: Content, style: Style = DEFAULT_STYLE, earlier: Review | None = None
) -> Review:
    case = Case(content, Rulebook(content, earlier.rulebook if earlier else None), style)
    return _reviewed(case, _run(all_checks(), case))


def review_on_two_cores(path: Path, style: Style = DEFAULT_STYLE) -> Review:
    """The same review, sooner. The rulebook's studies stay behind, and cost their time again."""
    content = load(path)
    case = Case(content, Rulebook(content), style)

    def check_all_but_the_cards() -> tuple[list[Finding], Results]:
        return _run(all_checks(), replace(case, passes_on_layout=False)), case.rulebook.results()

    with meanwhile(check_all_but_the_cards) as checked:
        _ = case.part_layout
        findings, results = checked()
    case.rulebook.adopt(results)
    return _reviewed(case, findings + _run({each.code for each in case.layout.findings}, case))


def _run(codes: Iterable[str], case: Case) -> list[Finding]:
    return [finding for code in codes for finding in all_checks()[code].run(case)]


def _reviewed(case: Case, found: Iterable[Finding]) -> Review:
    findings = tuple(sorted(dict.fromkeys(found), key=lambda each: (each.place, each.code)))
    return Review(case.deck, findings, case.content.sources, case.rulebook, case.layout.cards)
