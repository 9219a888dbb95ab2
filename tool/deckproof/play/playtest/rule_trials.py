"""Plays I Know…You Don't between computer players, and sums the games up by rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from deckproof.engine import Deck, IKnowGame
from deckproof.play.playtest.learner import Difficulty, Learner
from deckproof.play.playtest.rule_player import RulePlayer, Suspects
from deckproof.play.playtest.trial import Trial
from deckproof.progress import Progress

MOST_BLAMED = 5


@dataclass(frozen=True)
class GameRecord:
    """One game, up to its final guess."""

    turns: int
    trade_ins: int
    wrong_trade_ins: int
    singled_out_after: int | None
    rivals: list[str]
    """The other rules that still agree with everything seen."""
    toss_up: bool


@dataclass(frozen=True)
class Blame:
    rule: str
    share: float


@dataclass(frozen=True)
class RuleFigures:
    """Counts are means of a game, and shares are of all games. docs/playtesting.md has each."""

    level: str | None
    turns: float
    trade_ins: float
    wrong_trade_ins: float
    plays_to_single_out: float | None
    in_doubt: float
    toss_up: float
    blame: list[Blame]
    difficulty: Difficulty | None


@dataclass(frozen=True)
class RuleResults:
    rules: dict[str, RuleFigures]
    left_out: list[str]
    """The rules that have no starter."""


def try_rules(deck: Deck, trial: Trial, chosen: Sequence[str], progress: Progress) -> RuleResults:
    """Play the `chosen` rules, or else all. Any rule of the deck may be a decoy."""
    # This raises if the deck can start no game at all.
    deck.new_game("i-know-you-dont", trial.players)
    cards = list(deck.characters)
    left_out = [
        rule.id
        for rule in deck.rules.values()
        if not chosen and not rule.fitting(rule.start, cards)
    ]
    wanted = [rule for rule in dict.fromkeys(chosen or deck.rules) if rule not in left_out]
    learner = Learner(deck)
    figures = {rule: _try_rule(deck, rule, trial, learner) for rule in progress(wanted, "Playing")}
    return RuleResults(figures, left_out)


def _try_rule(deck: Deck, rule: str, trial: Trial, learner: Learner) -> RuleFigures:
    seeds = trial.seeds(rule)
    records = [
        play_out(deck, deck.new_game("i-know-you-dont", trial.players, seed, rule=rule))
        for seed in seeds
    ]
    settled = [each.singled_out_after for each in records if each.singled_out_after is not None]
    rivals = Counter(rival for record in records for rival in record.rivals)
    return RuleFigures(
        level=deck.rules[rule].level,
        turns=fmean(record.turns for record in records),
        trade_ins=fmean(record.trade_ins for record in records),
        wrong_trade_ins=fmean(record.wrong_trade_ins for record in records),
        plays_to_single_out=fmean(settled) if settled else None,
        in_doubt=fmean(bool(record.rivals) for record in records),
        toss_up=fmean(record.toss_up for record in records),
        blame=[Blame(rival, n / trial.games) for rival, n in rivals.most_common(MOST_BLAMED)],
        difficulty=learner.measure(deck.rules[rule], seeds),
    )


def play_out(deck: Deck, game: IKnowGame) -> GameRecord:
    rules = deck.rules.values()
    seated = {seat: RulePlayer(rules, game.view(seat)) for seat in range(1, game.players)}
    while game.phase == "play":
        game = game.apply(seated[game.seat].move(game.view(game.seat)))
    view = game.view(game.seat)
    suspects = Suspects(rules, view["line"][0])
    standing = [len(suspects.states)]
    for event in view["history"]:
        suspects.note(event)
        standing.append(len(suspects.states))
    rivals = [rule for rule in suspects.ids if rule != game.rule.id]
    trades = [event["right"] for event in view["history"] if event["action"] == "trade_in"]
    return GameRecord(
        turns=len(view["history"]),
        trade_ins=len(trades),
        wrong_trade_ins=trades.count(False),
        singled_out_after=None if rivals else standing.index(1),
        rivals=rivals,
        toss_up=any(rule in rivals for rule in view["choices"]),
    )
