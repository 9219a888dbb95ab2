"""Loads content and runs every check on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from deckproof.cards.drawing import Card
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.checks.case import Case
from deckproof.checks.registry import all_checks
from deckproof.content.load import Content, load
from deckproof.content.model import Deck
from deckproof.findings import Finding
from deckproof.predicates.judge import Judge
from deckproof.proofs.rulebook import Rulebook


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
    found = dict.fromkeys(finding for check in all_checks().values() for finding in check.run(case))
    findings = tuple(sorted(found, key=lambda finding: finding.place))
    return Review(content.deck, findings, content.sources, case.rulebook, case.layout.cards)
