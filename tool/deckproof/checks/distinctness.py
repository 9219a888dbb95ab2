"""Checks that play can tell each rule from every other."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.checks.telling import hedged
from deckproof.findings import Finding
from deckproof.wording import quoted


@check("same-rule", "error", can_be_allowed=True)
def same_rule(case: Case) -> Iterator[Finding]:
    """Two rules give the same verdicts on every real line.

    If both come up in the final guess, a player who has understood the rule can still lose. The
    two may read very differently, and be the same only with these characters. The finding is on
    the later rule. Remove one, or change it so that some card tells them apart.
    """
    rules = case.rulebook.studied
    for place, match in case.rulebook.likeness.same.items():
        rule, other = rules[place], rules[match.other]
        where = other.place("predicate").seen_from(rule.place("predicate"))
        message = (
            f"this rule gives the same verdicts as {quoted(other.id)} at {where}, "
            "so a right guess could be called wrong"
        )
        hint = "remove one of the two, or change it so that some card tells them apart"
        yield hedged(rule.finding("same-rule", "predicate", message, hint), match.is_proved)


@check("lookalike-rule", "warning")
def lookalike_rule(case: Case) -> Iterator[Finding]:
    """When this rule is the secret, no play can rule out some other rule.

    The two differ only in what may start the line, and players never see a starter refused.
    Under "only red", the starter is red, and "same colour as before" then explains every
    verdict, so the final guess is a coin toss. Remove one, or make them differ after the starter.
    """
    rules = case.rulebook.studied
    for place, match in case.rulebook.likeness.lookalike.items():
        rule, other = rules[place], rules[match.other]
        where = other.place("predicate").seen_from(rule.place("predicate"))
        message = (
            f"when this rule is the secret, no play can rule out {quoted(other.id)} at {where}, "
            "so the final guess is a coin toss"
        )
        hint = "they differ only in their starters: remove one, or make them differ later on"
        yield hedged(rule.finding("lookalike-rule", "predicate", message, hint), match.is_proved)
