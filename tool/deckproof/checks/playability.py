"""Checks that a game can start, and go on, under each rule."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.checks.telling import after, hedged, names
from deckproof.engine.games import I_KNOW_FIGURES
from deckproof.findings import Finding
from deckproof.rules.proofs.shares import chance_of_none
from deckproof.wording import count, percent

_WIDEN = "let more cards fit: join a second test with `or`, or ease one that is there"


@check("no-starter", "error", can_be_allowed=True)
def no_starter(case: Case) -> Iterator[Finding]:
    """No card fits the empty line.

    The Rule Keeper would turn over the whole draw pile and never begin. Look for tests that
    contradict each other, and remember that `any` of an empty line is false and `sum` is 0.
    """
    for rule in case.rulebook.studied:
        if not case.rulebook.studies[rule.id].starters:
            message = "no card can start the line, so the game could never begin"
            hint = "loosen the predicate, or let any card start with `position == 1 or …`"
            if not case.deck.characters:
                hint = "add `characters` to the deck"
            yield rule.finding("no-starter", "predicate", message, hint)


@check("scarce-starter", "warning")
def scarce_starter(case: Case) -> Iterator[Finding]:
    """Too many deals leave no starter in the draw pile.

    At the largest table, six players hold seven cards each, and the starter must come from the
    rest. If every possible starter is in a hand, the cards must be dealt again. The chance is
    exact, and `thresholds.scarce_starter` (1%) is the most allowed. Let more cards start.
    """
    players, cards = I_KNOW_FIGURES.max_players, len(case.rulebook.cast)
    pile = cards - I_KNOW_FIGURES.dealt(players)
    for rule, study in case.started_rules() if pile > 0 else ():
        chance = chance_of_none(study.starters.bit_count(), cards, pile)
        if chance > case.deck.settings.thresholds.scarce_starter:
            message = (
                f"only {count(study.starters.bit_count(), 'card')} can start "
                f"({names(study.judge, study.starters)}), so with {players} players "
                f"{percent(chance)} of deals leave no starter in the draw pile of {pile}"
            )
            hint = "let more cards start the line, or add characters that can"
            yield rule.finding("scarce-starter", "predicate", message, hint)


@check("never-rejects", "error", can_be_allowed=True)
def never_rejects(case: Case) -> Iterator[Finding]:
    """After the starter, the rule refuses no card.

    Every play is right, so there is nothing to work out. The predicate may always be true, or
    refuse only a card that is in the line already, as `card.name != prev.name` does.
    """
    for rule, study in case.started_rules():
        if not study.refusal.witness:
            message = "after the starter every card fits, so players have nothing to work out"
            hint = "look for an `or` that should be `and`, or a test that every character passes"
            finding = rule.finding("never-rejects", "predicate", message, hint)
            yield hedged(finding, study.refusal.settled)


@check("dead-end", "error", can_be_allowed=True)
def dead_end(case: Case) -> Iterator[Finding]:
    """After a short line, cards remain and none of them fits.

    No one can play again, and the game stalls. Each card exists once, so this also happens when
    every card that would fit is in the line. The finding gives a shortest such line, of at most
    `thresholds.dead_end` (5) cards. Let the rule wrap round, as in "higher, but after a 6 anything
    goes", or widen it.
    """
    for rule, study in case.started_rules():
        if line := study.dead_end.line:
            message = f"{after(study.judge, line)}, no card that is left fits, and the game stalls"
            if used_up := study.judge.fitting(line):
                message += ": every card that would fit is in the line already"
            if not study.dead_end.settled:
                message += " (sampled, so a shorter line may stall too)"
            way_out = "add characters that fit there" if used_up else "give the rule a way on"
            hint = f"{way_out}, or {_WIDEN}"
            yield rule.finding("dead-end", "predicate", message, hint, case.witness(line))


@check("too-tight", "warning")
def too_tight(case: Case) -> Iterator[Finding]:
    """Too few cards fit.

    The fit share is below `thresholds.too_tight` (0.15). Most hands hold no play, the line hardly
    grows, and players have little to reason from. Rules play best when 20–60% of the cards fit.
    """
    least = case.deck.settings.thresholds.too_tight
    for rule, study in case.started_rules():
        if round(study.fit_share, 9) < least:
            hand, stuck = I_KNOW_FIGURES.hand_size, study.chance_of_no_play
            message = (
                f"only {percent(study.fit_share)} of the cards fit, where {percent(least)} or more "
                f"should, so {percent(stuck)} of hands of {count(hand, 'card')} hold no play"
            )
            finding = rule.finding("too-tight", "predicate", message, _WIDEN)
            yield hedged(finding, study.judge.table is not None)


@check("too-loose", "warning")
def too_loose(case: Case) -> Iterator[Finding]:
    """Too many cards fit.

    The fit share is above `thresholds.too_loose` (0.85). Players empty their hands by luck, and
    see too few refusals to find the rule. Rules play best when 20–60% of the cards fit.
    """
    most = case.deck.settings.thresholds.too_loose
    for rule, study in case.started_rules():
        if study.refusal.witness and round(study.fit_share, 9) > most:
            message = (
                f"{percent(study.fit_share)} of the cards fit, where at most {percent(most)} "
                "should, so players win by luck before they see the rule"
            )
            hint = "let fewer cards fit, as with an `and`, or turn the rule round"
            finding = rule.finding("too-loose", "predicate", message, hint)
            yield hedged(finding, study.judge.table is not None)
