"""Checks that a game can start, and go on, under each rule."""

from collections.abc import Iterator

from deckproof import limits
from deckproof.checks import check
from deckproof.checks.messages import after, hedged, names
from deckproof.engine.games import I_KNOW_SETUP
from deckproof.findings import Finding
from deckproof.rules.budget import Budget
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.shares import chance_of_none, real_share
from deckproof.rules.proofs.stalls import SEATS
from deckproof.wording import count, percent

_WIDEN = "let more cards fit: join a second test with `or`, or ease one that is there"


@check
def no_starter(proofs: Proofs) -> Iterator[Finding]:
    for rule in proofs.studied:
        if not proofs.studies[rule.id].starters:
            message = "no card can start the line, so the game could never begin"
            hint = "loosen the predicate, or let any card start with `position == 1 or …`"
            if not proofs.deck.characters:
                hint = "add `characters` to the deck"
            yield rule.finding("no-starter", "predicate", message, hint)


@check
def scarce_starter(proofs: Proofs) -> Iterator[Finding]:
    players, cards = I_KNOW_SETUP.max_players, len(proofs.cast)
    pile = cards - I_KNOW_SETUP.dealt(players)
    for rule, study in proofs.started_rules() if pile > 0 else ():
        chance = chance_of_none(study.starters.bit_count(), cards, pile)
        if chance > proofs.deck.settings.thresholds.scarce_starter:
            message = (
                f"only {count(study.starters.bit_count(), 'card')} can start "
                f"({names(study.judge, study.starters)}), so with {players} players "
                f"{percent(chance)} of deals leave no starter in the draw pile of {pile}"
            )
            hint = "let more cards start the line, or add characters that can"
            yield rule.finding("scarce-starter", "predicate", message, hint)


@check
def never_rejects(proofs: Proofs) -> Iterator[Finding]:
    for rule, study in proofs.started_rules():
        if not study.refusal.witness:
            message = "after the starter every card fits, so players have nothing to work out"
            hint = "look for an `or` that should be `and`, or a test that every character passes"
            finding = rule.finding("never-rejects", "predicate", message, hint)
            yield hedged(finding, study.refusal.settled, study.judge)


@check
def dead_end(proofs: Proofs) -> Iterator[Finding]:
    for rule, study in proofs.started_rules():
        if line := study.dead_end.line:
            message = f"{after(study.judge, line)}, no card that is left fits, and the game stalls"
            if used_up := study.judge.fitting(line):
                message += ": every card that would fit is in the line already"
            if not study.dead_end.settled:
                message += " (sampled, so a shorter line may stall too)"
            way_out = "add characters that fit there" if used_up else "give the rule a way on"
            hint = f"{way_out}, or {_WIDEN}"
            yield rule.finding("dead-end", "predicate", message, hint, proofs.witness(line))


@check
def stalls(proofs: Proofs) -> Iterator[Finding]:
    most = proofs.deck.settings.thresholds.stall
    for rule, study in proofs.started_rules():
        found = proofs.stalls.get(rule.id)
        is_echo = study.dead_end.line and "dead-end" not in rule.allow
        if found and found.line and found.share > most and not is_echo:
            message = (
                f"{percent(found.share)} of games with {SEATS} seats stall before a hand is empty, "
                f"where at most {percent(most)} should: {after(study.judge, found.line)}, "
                "no card that is left fits"
            )
            is_used_up = study.judge.fitting(found.line)
            way_out = "add characters that fit there" if is_used_up else "let the rule start afresh"
            hint = f"{way_out}, or {_WIDEN}"
            yield rule.finding("stalls", "predicate", message, hint, proofs.witness(found.line))


@check
def too_tight(proofs: Proofs) -> Iterator[Finding]:
    least = proofs.deck.settings.thresholds.too_tight
    for rule, study in proofs.started_rules():
        if round(study.fit_share, 9) < least:
            if real_share(study.judge, Budget(limits.SAMPLE_STEPS, proofs.pool)) >= least:
                continue
            hand, stuck = I_KNOW_SETUP.hand_size, study.chance_of_no_play
            message = (
                f"only {percent(study.fit_share)} of the cards fit, where {percent(least)} or more "
                f"should, so {percent(stuck)} of hands of {count(hand, 'card')} hold no play"
            )
            finding = rule.finding("too-tight", "predicate", message, _WIDEN)
            yield hedged(finding, study.judge.table is not None)


@check
def too_loose(proofs: Proofs) -> Iterator[Finding]:
    most = proofs.deck.settings.thresholds.too_loose
    for rule, study in proofs.started_rules():
        if study.refusal.witness and round(study.fit_share, 9) > most:
            message = (
                f"{percent(study.fit_share)} of the cards fit, where at most {percent(most)} "
                "should, so players win by luck before they see the rule"
            )
            hint = "let fewer cards fit, as with an `and`, or turn the rule round"
            finding = rule.finding("too-loose", "predicate", message, hint)
            yield hedged(finding, study.judge.table is not None)
