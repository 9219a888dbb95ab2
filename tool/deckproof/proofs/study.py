"""All that can be said of one rule by itself."""

from dataclasses import dataclass

from deckproof import limits
from deckproof.predicates.budget import Budget, Pool
from deckproof.predicates.judge import Judge
from deckproof.proofs.dead_ends import DeadEnd, dead_end
from deckproof.proofs.differences import refusal
from deckproof.proofs.idle import IdleClauses, idle_clauses
from deckproof.proofs.search import Outcome
from deckproof.proofs.shares import Spread, fit_share, spread_of


@dataclass(frozen=True)
class Study:
    judge: Judge
    starters: int
    """A set of cards."""
    spread: Spread
    dead_end: DeadEnd
    refusal: Outcome
    idle: IdleClauses

    @property
    def fit_share(self) -> float:
        return fit_share(self.spread, len(self.judge.cast))

    @property
    def is_proved(self) -> bool:
        parts = (self.dead_end, self.refusal, self.idle)
        return self.judge.table is not None and all(part.settled for part in parts)


def study(judge: Judge, longest_dead_end: int, pool: Pool) -> Study:
    """A rule that cannot start, or never refuses, has no other fault worth a search."""
    starters = judge.fitting(())
    refused = refusal(judge, pool) if starters else Outcome(None)
    is_shown_pointless = refused.settled and not refused.witness
    return Study(
        judge,
        starters,
        spread_of(judge, Budget(limits.SAMPLE_STEPS, pool)),
        dead_end(judge, longest_dead_end, pool) if starters else DeadEnd(None, True),
        refused,
        IdleClauses([], True) if is_shown_pointless else idle_clauses(judge, pool),
    )
