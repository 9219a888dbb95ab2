"""Checks that play can tell each rule from every other."""

from collections.abc import Iterator

from deckproof.checks import check
from deckproof.checks.messages import hedged
from deckproof.content.model import Rule
from deckproof.findings import Finding
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.likeness import Match
from deckproof.wording import quoted


@check
def same_rule(proofs: Proofs) -> Iterator[Finding]:
    for rule, other, is_proved, judges in _pairs(proofs, proofs.likeness.same):
        message = (
            f"this rule gives the same verdicts as {other}, so a right guess could be called wrong"
        )
        hint = "remove one of the two, or change it so that some card tells them apart"
        yield hedged(rule.finding("same-rule", "predicate", message, hint), is_proved, *judges)


@check
def lookalike_rule(proofs: Proofs) -> Iterator[Finding]:
    for rule, other, is_proved, _ in _pairs(proofs, proofs.likeness.lookalike):
        message = (
            f"when this rule is the secret, no play can rule out {other}, "
            "so the final guess is a coin toss"
        )
        hint = "they differ only in their starters: remove one, or make them differ later on"
        yield hedged(rule.finding("lookalike-rule", "predicate", message, hint), is_proved)


def _pairs(
    proofs: Proofs, matches: dict[int, Match]
) -> Iterator[tuple[Rule, str, bool, list[Judge]]]:
    """Each matched rule, its match's name and place, whether that is proved, and both judges."""
    rules = proofs.studied
    for place, match in matches.items():
        rule, other = rules[place], rules[match.other]
        where = other.place("predicate").seen_from(rule.place("predicate"))
        judges = [proofs.judges[rule.id], proofs.judges[other.id]]
        yield rule, f"{quoted(other.id)} at {where}", match.is_proved, judges
