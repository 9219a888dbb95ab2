"""Holds one new rule to the checks that `check` runs, and to the rules that a deck has."""

from dataclasses import replace
from functools import cached_property

from deckproof import limits
from deckproof.cards.style import DEFAULT_STYLE
from deckproof.checks.case import Case
from deckproof.checks.registry import all_checks
from deckproof.content.model import Rule
from deckproof.rules.budget import Pool
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.differences import difference, seen_in_play
from deckproof.rules.proofs.rulebook import Rulebook

_QUICK_CHECKS = (
    "no-starter",
    "dead-end",
    "too-tight",
    "too-loose",
    "idle-clause",
    "scarce-starter",
)
"""These go first, so that a rule that cannot be played is never laid out on a card."""


def alone_in(rulebook: Rulebook, rule: Rule) -> Rulebook:
    """The same characters and thresholds, with only this rule, and no finding allowed."""
    content = rulebook.content
    settings = replace(content.deck.settings, allow=frozenset())
    only = replace(content.deck, settings=settings, rules=(rule,), words=())
    return Rulebook(replace(content, deck=only), rulebook)


def passes_checks(alone: Rulebook) -> bool:
    """Faults of the characters or the fonts are not the rule's."""
    (rule,), checks = alone.content.deck.rules, all_checks()
    case = Case(alone.content, alone, DEFAULT_STYLE)
    findings = (
        found
        for code in dict.fromkeys([*_QUICK_CHECKS, *checks])
        for found in checks[code].run(case)
    )
    return all(finding.subject != rule.id for finding in findings)


def can_be_told_apart(new: Judge, other: Judge) -> bool:
    """Whichever is the secret, some play rules out the other. A rule with no starter never is."""
    secrets = [(new, other), (other, new)] if other.starters else []
    return all(difference(*pair, Pool(), telling=seen_in_play).witness for pair in secrets)


class SpareSteps:
    """A deck's proofs share one pool of steps. Past its end, some rule would only be sampled."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._taken = 0

    def take(self, alone: Rulebook) -> bool:
        """Whether the deck can afford the proofs of this rule too. Most need none of the pool."""
        steps = limits.POOL_STEPS - alone.pool.left
        if steps and self._taken + steps > self._most:
            return False
        self._taken += steps
        return True

    @cached_property
    def _most(self) -> int:
        """What the deck's own proofs leave, less one search for comparing the new rules."""
        _ = self._rulebook.figures
        return self._rulebook.pool.left - limits.SEARCH_STEPS
