"""Holds one new rule to the checks that `check` runs, and to the rules that a deck has."""

from dataclasses import replace

from deckproof.cards.style import DEFAULT_STYLE
from deckproof.checks.case import Case
from deckproof.checks.registry import all_checks
from deckproof.content.model import Rule
from deckproof.predicates.budget import Pool
from deckproof.predicates.judge import Judge
from deckproof.proofs.differences import difference, seen_in_play
from deckproof.proofs.rulebook import Rulebook

_QUICK_CHECKS = (
    "no-starter",
    "dead-end",
    "too-tight",
    "too-loose",
    "idle-clause",
    "scarce-starter",
)
"""These go first, so that a rule that cannot be played is never laid out on a card."""


def alone_in(deck: Rulebook, rule: Rule) -> Rulebook:
    """The same characters and thresholds, with only this rule, and no finding allowed."""
    content = deck.content
    settings = replace(content.deck.settings, allow=frozenset())
    only = replace(content.deck, settings=settings, rules=(rule,), words=())
    return Rulebook(replace(content, deck=only), deck)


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
    secrets = [(new, other), (other, new)] if other.machine.fitting(other.machine.start) else []
    return all(difference(*pair, Pool(), telling=seen_in_play).witness for pair in secrets)
