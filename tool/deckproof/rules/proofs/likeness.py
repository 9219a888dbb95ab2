"""Finds the rules of a deck that no play tells apart, without trying every pair.

Rules are sorted into buckets by their verdicts on a few shared lines. Only two that share every
bucket are searched, and each play that a search finds then splits the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from deckproof import limits
from deckproof.rules.budget import Budget, OverBudget, Pool
from deckproof.rules.cardset import Line, grouped, lowest, mask, members
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference, seen_in_play

_PROBES = 6
_PROBE_LENGTH = 10
_PAIR_STEPS = 3_000


class Match(NamedTuple):
    other: int
    is_proved: bool


@dataclass
class Likeness:
    """Rules are given by their places in the list of judges."""

    same: dict[int, Match] = field(default_factory=dict)
    """An earlier rule that gives the same verdicts."""
    lookalike: dict[int, Match] = field(default_factory=dict)
    """A different rule that no play can rule out when this one is the secret."""
    unsettled: set[int] = field(default_factory=set)


def likeness(judges: Sequence[Judge], pool: Pool) -> Likeness:
    rivals, found = Rivals(judges, pool), Likeness()
    alike_at_start = grouped(rivals.starters)
    for rule, starters in enumerate(rivals.starters):
        if not starters:
            continue
        # A rival with the same starters is the same rule, and one with more is a lookalike.
        peers = alike_at_start[starters]
        for matches, among in ((found.same, peers & (1 << rule) - 1), (found.lookalike, ~peers)):
            try:
                match = rivals.find(rule, among)
            except OverBudget:
                found.unsettled.add(rule)
                continue
            if match and match.is_proved and (earlier := found.same.get(match.other)):
                match = earlier if earlier.is_proved else match
            if match:
                matches[rule] = match
            if match and not match.is_proved:
                # A rule that has a table is none the less proved for having a twin without one.
                untabled = {one for one in (rule, match.other) if not judges[one].table}
                pair = {rule, match.other} if matches is found.same else {rule}
                found.unsettled |= pair & untabled if untabled else pair
    return found


@dataclass
class _Bucket:
    """Rules that have given the same verdicts since the starter of a line, and their states."""

    line: Line
    playable: int
    states: dict[int, Any] = field(default_factory=dict)
    rules: int = 0
    splits: "dict[int, dict[int, _Bucket]]" = field(default_factory=dict)
    """For each card tried next, the bucket of each rule that accepts it."""


class Rivals:
    def __init__(self, judges: Sequence[Judge], pool: Pool) -> None:
        self.judges = judges
        self.pool = pool
        self.machines = [judge.machine for judge in judges]
        self.starters = [judge.starters for judge in judges]
        starts = {rule: machine.start for rule, machine in enumerate(self.machines)}
        self.root = _Bucket((), 0, starts, mask(starts))

    def find(self, secret: int, among: int) -> Match | None:
        """One of some rules that no play can rule out, and a proved one if it can."""
        budget, sampled = Budget(limits.SEARCH_STEPS, self.pool), None
        starters, chance = self.starters[secret], Random(secret)
        among &= self.root.rules
        for starter in self._probe_starters(starters):
            if among:
                among &= self._probed(secret, starter).rules
        while among:
            # As in quicksort, a pick by chance keeps any order of the rules from being slow.
            other = chance.choice(members(among))
            among ^= 1 << other
            if refused := starters & ~self.starters[other]:
                among &= self._after(self.root, lowest(refused))[secret].rules
                continue
            budget.spend(_PAIR_STEPS)
            outcome = difference(self.judges[secret], self.judges[other], self.pool, seen_in_play)
            if outcome.witness:
                among &= self._along(secret, outcome.witness.line, budget).rules
            elif outcome.settled:
                return Match(other, True)
            elif not self.judges[secret].table or sampled:
                return sampled or Match(other, False)
            else:
                sampled = Match(other, False)
        return sampled

    def _probe_starters(self, starters: int) -> list[int]:
        """The first starter from each of a few fixed places on, so that rules share probes."""
        stride = max(len(self.judges[0].cast) // _PROBES, 1)
        places = range(0, min(stride * _PROBES, starters.bit_length()), stride)
        return list(dict.fromkeys(place + lowest(starters >> place) for place in places))

    def _probed(self, rule: int, starter: int) -> _Bucket:
        bucket = self._after(self.root, starter)[rule]
        while bucket.playable and len(bucket.states) > 1 and len(bucket.line) < _PROBE_LENGTH:
            card = next(iter(bucket.splits), None)
            if card is None:
                cards = members(bucket.playable)
                card = cards[hash(bucket.line) % len(cards)]
            bucket = self._after(bucket, card)[rule]
        return bucket

    def _along(self, rule: int, line: Line, budget: Budget) -> _Bucket:
        bucket = self.root
        for card in line:
            if card not in bucket.splits:
                budget.spend(sum(self.machines[one].cost(at) for one, at in bucket.states.items()))
            bucket = self._after(bucket, card)[rule]
        return bucket

    def _after(self, bucket: _Bucket, card: int) -> dict[int, _Bucket]:
        if card not in bucket.splits:
            line = (*bucket.line, card)
            left, by_verdicts, by_rule = ~mask(line), dict[int, _Bucket](), {}
            for rule, state in bucket.states.items():
                if bucket.line or self.starters[rule] >> card & 1:
                    after = self.machines[rule].after(state, card)
                    playable = self.machines[rule].fitting(after) & left
                    if playable not in by_verdicts:
                        by_verdicts[playable] = _Bucket(line, playable)
                    child = by_rule[rule] = by_verdicts[playable]
                    child.states[rule] = after
                    child.rules |= 1 << rule
            bucket.splits[card] = by_rule
        return bucket.splits[card]
