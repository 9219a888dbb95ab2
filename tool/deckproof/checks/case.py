"""What a check is given. The costly parts are worked out once, when first asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from deckproof.cards.style import Style
from deckproof.content.load import Content
from deckproof.content.model import Deck, Rule
from deckproof.findings import Finding, Witness
from deckproof.rules.cardset import Line
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.rulebook import Rulebook
from deckproof.rules.proofs.study import Study

if TYPE_CHECKING:
    from deckproof.cards.layout import Layout, PartLayout


@dataclass(frozen=True)
class Case:
    content: Content
    rulebook: Rulebook
    style: Style
    passes_on_layout: bool = True
    """False where another process lays out the cards, and reports on them."""

    @property
    def deck(self) -> Deck:
        return self.content.deck

    @property
    def judges(self) -> Mapping[str, Judge]:
        return self.rulebook.judges

    @cached_property
    def part_layout(self) -> PartLayout:
        from deckproof.cards.layout import PartLayout

        return PartLayout(self.deck, self.style)

    @cached_property
    def layout(self) -> Layout:
        is_whole = not self.content.losses.characters
        return self.part_layout.completed(self.judges if is_whole else {})

    def passed_on(self, code: str) -> Iterator[Finding]:
        """What loading and laying out have found already."""
        found = (*self.content.findings, *(self.layout.findings if self.passes_on_layout else ()))
        return (finding for finding in found if finding.code == code)

    def started_rules(self) -> Iterator[tuple[Rule, Study]]:
        """A rule that no card can start has no other fault worth telling."""
        studies = self.rulebook.studies
        return (
            (rule, studies[rule.id]) for rule in self.rulebook.studied if studies[rule.id].starters
        )

    def witness(self, line: Line, card: int | None = None) -> Witness:
        cast = self.rulebook.cast.characters
        return Witness(
            tuple(cast[place].id for place in line), None if card is None else cast[card].id
        )
