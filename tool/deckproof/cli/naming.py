"""Finds the rule and the cards that a command line names."""

import re
import sys

import click

from deckproof.content.model import Rule
from deckproof.content.rules import ids_by_spelling
from deckproof.engine.text import caseless
from deckproof.failure import Failure
from deckproof.findings.formats import render
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Judge, judge_for
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import did_you_mean, quoted


def looks_like_id(typed: str) -> bool:
    return bool(re.fullmatch(r"[\w-]+", typed))


def rule_named(typed: str, proofs: Proofs) -> Rule | None:
    """Ends the command with the finding, if the rule's predicate has a fault."""
    content = proofs.content
    rule = next((rule for rule in content.deck.rules if caseless(rule.id) == caseless(typed)), None)
    if rule and rule.id not in proofs.judges:
        findings = list(proofs.compiled.findings())
        findings = [each for each in findings if each.subject == rule.id] or findings
        click.echo(render("text", findings, content.sources))
        sys.exit(1)
    return rule


def typed_judge(typed: str, proofs: Proofs) -> Judge:
    try:
        return judge_for(typed, proofs.cast)
    except PredicateError as error:
        if looks_like_id(typed):
            known = (rule.id for rule in proofs.deck.rules)
            hint = did_you_mean(typed, known) or "give a predicate, in quotes"
            raise Failure(f"the deck has no rule {quoted(typed)}", hint) from None
        where = f" at column {error.span[0] + 1}" if error.span else ""
        raise Failure(f"bad-predicate{where}: {error.message}", error.hint) from None


def cards_named(names: tuple[str, ...], proofs: Proofs) -> list[int]:
    characters = proofs.deck.characters
    ids, places = ids_by_spelling(characters), {card.id: n for n, card in enumerate(characters)}
    for name in names:
        if caseless(name) not in ids:
            raise Failure(f"the deck has no character {quoted(name)}", did_you_mean(name, places))
    return [places[ids[caseless(name)]] for name in names]
