"""A playtest's results, as JSON or as text for a designer."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from statistics import fmean

from deckproof.outputs.formats.terminal import columns, harmless
from deckproof.playtest.rule_trials import RuleFigures, RuleResults
from deckproof.playtest.trial import Trial
from deckproof.playtest.word_trials import WordResults
from deckproof.wording import count, listed, percent

OFTEN_IN_DOUBT = 0.25
LEGEND = (
    "singled out in: turns until no other rule card agrees with what the table has seen",
    "in doubt: games in which another still agrees at the final guess",
    "toss-up: games in which such a rule is among the three cards",
    "learnt in: plays that a learner needs who has not seen the rule cards (-: it does not",
    "  find the rule). Its level is only advice.",
)


def as_json(trial: Trial, results: RuleResults | WordResults) -> str:
    return json.dumps(_rounded(asdict(trial) | asdict(results)), indent=2)


def as_text(trial: Trial, results: RuleResults | WordResults) -> str:
    lines = _rules(trial, results) if isinstance(results, RuleResults) else _words(trial, results)
    return "\n".join(map(harmless, lines))


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def _mean(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _rules(trial: Trial, results: RuleResults) -> Iterator[str]:
    rules = results.rules
    yield (
        f"{count(trial.games, 'game')} of each of {count(len(rules), 'rule')}, "
        f"{trial.players} players, seed {trial.seed}"
    )
    yield ""
    rows = [
        ("", "", "trade-", "singled", "in", "toss-", "learnt", "", "learner"),
        ("rule", "turns", "ins", "out in", "doubt", "up", "in", "level", "says"),
        *(_rule_row(rule, figures) for rule, figures in rules.items()),
    ]
    yield from columns(rows, right=range(1, 7))
    yield ""
    yield from LEGEND
    yield ""
    yield (
        f"A game takes {fmean(r.turns for r in rules.values()):.1f} turns, with "
        f"{fmean(r.trade_ins for r in rules.values()):.1f} trade-ins. The final guess is a "
        f"toss-up in {percent(fmean(r.toss_up for r in rules.values()))} of games."
    )
    yield from _doubts(rules)
    if results.left_out:
        yield ""
        yield f"Left out, since no card can start their line: {listed(results.left_out)}."


def _rule_row(rule: str, figures: RuleFigures) -> tuple[str, ...]:
    means = (figures.turns, figures.trade_ins, figures.plays_to_single_out)
    shares = (figures.in_doubt, figures.toss_up)
    learnt = figures.difficulty
    return (
        rule,
        *map(_mean, means),
        *(f"{share:.0%}" for share in shares),
        _mean(learnt.plays if learnt else None),
        figures.level or "-",
        learnt.level if learnt else "-",
    )


def _doubts(rules: Mapping[str, RuleFigures]) -> Iterator[str]:
    rows = [
        (rule, ", ".join(f"{blame.rule} ({blame.share:.0%})" for blame in figures.blame[:3]))
        for rule, figures in sorted(rules.items(), key=lambda entry: -entry[1].in_doubt)
        if figures.in_doubt >= OFTEN_IN_DOUBT
    ]
    if rows:
        yield ""
        yield "Often in doubt at the final guess, and the rules to blame:"
        yield from (f"  {line}" for line in columns(rows))


def _words(trial: Trial, results: WordResults) -> Iterator[str]:
    yield f"{count(trial.games, 'game')}, {trial.players} players, seed {trial.seed}"
    yield ""
    rows = [
        ("Games won", percent(results.win_rate)),
        ("Clue cards unused in a win", _mean(results.unused_clues)),
        ("Turns a game", _mean(results.turns)),
        ("Wrong guesses a game", _mean(results.wrong_guesses)),
    ]
    yield from columns(rows, right=[1])
    yield ""
    pairs = [
        (" and ".join(pair.words), str(pair.times), ", ".join(pair.shared_clues))
        for pair in results.confused
    ]
    heading = ("most confused", "times", "shared clues")
    yield from columns([heading, *pairs], right=[1]) if pairs else ["No two words were confused."]
    if results.left_out:
        yield ""
        yield f"Left out, with no fair clue listed: {listed(results.left_out)}."
