"""What the page shows of the content: its newest findings, and its last good cards."""

from dataclasses import dataclass

from deckproof.failure import Failure
from deckproof.findings import Severity
from deckproof.findings.formats.report import tally
from deckproof.kinds import WRITTEN_KINDS
from deckproof.pipeline import Review
from deckproof.wording import count

_SPOILING = {"bad-yaml", "bad-field", "duplicate", "bad-predicate", "bad-picture", "bad-font"}
"""Faults that leave a card out or draw it wrongly. A rule that plays badly still has its card."""


@dataclass(frozen=True)
class Snapshot:
    latest: Review
    shown: Review
    failure: Failure | None = None
    """Why the content cannot be opened at all just now."""
    edited: tuple[tuple[str, str], ...] = ()
    """The kind and id of each card whose own entry is new or changed since the snapshot before."""

    @property
    def is_stale(self) -> bool:
        return self.failure is not None or self.shown is not self.latest

    @property
    def is_partial(self) -> bool:
        """The content has been broken from the start, so some cards may be missing."""
        return _damage(self.shown) > 0

    @property
    def is_empty(self) -> bool:
        """The deck has no cards, and nothing else is wrong with it."""
        return not (self.is_stale or self.is_partial or self.shown.cards)

    def total(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.latest.findings)

    @property
    def summary(self) -> str:
        if self.failure:
            return self.failure.message
        cards = (
            "kept the last good cards" if self.is_stale else count(len(self.shown.cards), "card")
        )
        return f"{cards}, {tally(self.latest.findings)}"

    def followed_by(self, review: Review) -> "Snapshot":
        if _damage(review) > _damage(self.shown):
            return Snapshot(review, self.shown)
        edited = []
        for kind in WRITTEN_KINDS:
            old = {entry.id: entry for entry in self.shown.deck.entries(kind)}
            edited += [(kind, it.id) for it in review.deck.entries(kind) if it != old.get(it.id)]
        return Snapshot(review, review, edited=tuple(edited))


def _damage(review: Review) -> int:
    if review.proofs.content.losses.unread:
        return 2
    # With no cards, and none lost, there is nothing to spoil.
    has_more = review.cards or review.proofs.content.losses.kinds or review.findings[1:]
    return int(bool(has_more) and any(finding.code in _SPOILING for finding in review.findings))
