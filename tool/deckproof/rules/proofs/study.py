"""All that can be said of one rule by itself."""

from math import fsum
from typing import NamedTuple

from deckproof import limits
from deckproof.engine.games import I_KNOW_SETUP
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.dead_ends import DeadEnd, dead_end
from deckproof.rules.proofs.differences import refusal
from deckproof.rules.proofs.idle import IdleClauses, idle_clauses
from deckproof.rules.proofs.search import Outcome
from deckproof.rules.proofs.shares import Spread, chance_of_none, spread_of


class Study(NamedTuple):
    judge: Judge
    spread: Spread
    dead_end: DeadEnd
    refusal: Outcome
    idle: IdleClauses

    @property
    def starters(self) -> int:
        """A set of cards."""
        return self.judge.starters

    @property
    def fit_share(self) -> float:
        mean = fsum(fitting * chance for fitting, chance in self.spread.items())
        return mean / max(len(self.judge.cast), 1)

    @property
    def hand_size(self) -> int:
        return min(I_KNOW_SETUP.hand_size, len(self.judge.cast))

    @property
    def chance_of_no_play(self) -> float:
        """For a hand drawn from the whole deck."""
        cards, hand = len(self.judge.cast), self.hand_size
        spread = self.spread.items()
        return fsum(chance * chance_of_none(fitting, cards, hand) for fitting, chance in spread)

    @property
    def is_proved(self) -> bool:
        parts = (self.dead_end, self.refusal, self.idle)
        return self.judge.table is not None and all(part.settled for part in parts)


def study(judge: Judge, longest_dead_end: int, pool: Pool) -> Study:
    """A rule that cannot start, or never refuses, has no other fault worth a search."""
    refused = refusal(judge, pool) if judge.starters else Outcome(None)
    is_shown_pointless = refused.settled and not refused.witness
    return Study(
        judge,
        spread_of(judge, Budget(limits.SAMPLE_STEPS, pool)),
        dead_end(judge, longest_dead_end, pool) if judge.starters else DeadEnd(None, True),
        refused,
        IdleClauses([], True) if is_shown_pointless else idle_clauses(judge, pool),
    )
