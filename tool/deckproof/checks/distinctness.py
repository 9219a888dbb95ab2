"""Checks that play can tell each rule from every other."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.checks.telling import hedged
from deckproof.content.model import Rule
from deckproof.findings import Finding
from deckproof.rules.proofs.likeness import Match
from deckproof.wording import quoted


@check("same-rule", "error", can_be_allowed=True)
def same_rule(case: Case) -> Iterator[Finding]:
    """Two rules give the same verdicts on every real line.

    If both come up in the final guess, a player who has understood the rule can still lose. The
    two may read very differently, and be the same only with these characters. The finding is on
    the later rule. Remove one, or change it so that some card tells them apart.
    """
    for rule, other, is_proved in _pairs(case, case.rulebook.likeness.same):
        message = (
            f"this rule gives the same verdicts as {other}, so a right guess could be called wrong"
        )
        hint = "remove one of the two, or change it so that some card tells them apart"
        yield hedged(rule.finding("same-rule", "predicate", message, hint), is_proved)


@check("lookalike-rule", "warning")
def lookalike_rule(case: Case) -> Iterator[Finding]:
    """When this rule is the secret, no play can rule out some other rule.

    The two differ only in what may start the line, and players never see a starter refused.
    Under "only red", the starter is red, and "same colour as before" then explains every
    verdict, so the final guess is a coin toss. Remove one, or make them differ after the starter.
    """
    for rule, other, is_proved in _pairs(case, case.rulebook.likeness.lookalike):
        message = (
            f"when this rule is the secret, no play can rule out {other}, "
            "so the final guess is a coin toss"
        )
        hint = "they differ only in their starters: remove one, or make them differ later on"
        yield hedged(rule.finding("lookalike-rule", "predicate", message, hint), is_proved)


def _pairs(case: Case, matches: dict[int, Match]) -> Iterator[tuple[Rule, str, bool]]:
    """Each matched rule, its match's name and place, and whether the match is proved."""
    rules = case.rulebook.studied
    for place, match in matches.items():
        rule, other = rules[place], rules[match.other]
        where = other.place("predicate").seen_from(rule.place("predicate"))
        yield rule, f"{quoted(other.id)} at {where}", match.is_proved
