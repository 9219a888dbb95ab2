"""A playtest's results, as JSON or as text for a designer."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from statistics import fmean
from textwrap import wrap

from deckproof.play.playtest.rule_trials import RuleFigures, RuleResults
from deckproof.play.playtest.trial import Trial
from deckproof.play.playtest.word_trials import WordResults
from deckproof.terminal import columns, harmless
from deckproof.wording import count, listed, percent

OFTEN_IN_DOUBT = 0.25
WIDTH = 79
LEGEND = (
    "singled out in  turns until no other rule agrees with what the table has seen",
    "in doubt        games in which another rule still agrees at the final guess",
    "toss-up         games in which such a rule is among the three cards",
    "stalls          games in which no card is left that fits, as `check` counts them",
    "learnt in       plays that a learner needs who has not seen the rule cards;",
    "                - if it does not find the rule",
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


def _paragraph(text: str, indent: str = "") -> list[str]:
    return wrap(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *lines] if lines else []


def _rules(trial: Trial, results: RuleResults) -> Iterator[str]:
    rules = results.rules
    yield (
        f"{count(trial.games, 'game')} a rule, {count(len(rules), 'rule')}, "
        f"{trial.players} players, seed {trial.seed}"
    )
    yield ""
    rows = [
        ("", "", "trade", "singled", "in", "toss", "", "learnt", ""),
        ("rule", "turns", "-ins", "out in", "doubt", "-up", "stalls", "in", "level"),
        *(_rule_row(rule, figures) for rule, figures in rules.items()),
    ]
    yield from (*columns(rows, right=range(1, 8)), "", *LEGEND, "")
    yield from _paragraph(
        f"A game takes {fmean(r.turns for r in rules.values()):.1f} turns, with "
        f"{fmean(r.trade_ins for r in rules.values()):.1f} trade-ins. The final guess is a "
        f"toss-up in {percent(fmean(r.toss_up for r in rules.values()))} of games."
    )
    yield from _section("Often in doubt, and the rules to blame:", _doubts(rules))
    yield from _section("The learner would choose another level (only advice):", _advice(rules))
    yield from _section("Left out, with no starter:", _names(results.left_out))


def _rule_row(rule: str, figures: RuleFigures) -> tuple[str, ...]:
    return (
        rule,
        *map(_mean, (figures.turns, figures.trade_ins, figures.plays_to_single_out)),
        *map(percent, (figures.in_doubt, figures.toss_up)),
        "-" if figures.stalls is None else percent(figures.stalls),
        _mean(figures.difficulty.plays if figures.difficulty else None),
        figures.level or "-",
    )


def _doubts(rules: Mapping[str, RuleFigures]) -> list[str]:
    lines = []
    for rule, figures in sorted(rules.items(), key=lambda entry: -entry[1].in_doubt):
        if figures.in_doubt >= OFTEN_IN_DOUBT:
            blamed = (f"{blame.rule} ({percent(blame.share)})" for blame in figures.blame[:3])
            lines += _paragraph(f"  {rule}: {', '.join(blamed)}", "      ")
    return lines


def _advice(rules: Mapping[str, RuleFigures]) -> list[str]:
    rows = [
        (f"  {rule}", figures.level or "no level", "->", figures.difficulty.level)
        for rule, figures in rules.items()
        if figures.difficulty and figures.difficulty.level != figures.level
    ]
    return columns(rows)


def _names(names: list[str]) -> list[str]:
    return _paragraph(f"  {listed(names, most=20)}", "  ")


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
    yield from _section("Left out, with no fair clue listed:", _names(results.left_out))
