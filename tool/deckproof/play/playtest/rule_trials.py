"""Plays I Know…You Don't between computer players, and sums the games up by rule."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from deckproof.engine import Deck, IKnowGame
from deckproof.engine.parts import Rule
from deckproof.parallel import in_background
from deckproof.play.playtest.learner import Difficulty, Learner
from deckproof.play.playtest.rule_player import Evidence, Suspect, best_move, every_suspect
from deckproof.play.playtest.trial import Trial
from deckproof.progress import Progress
from deckproof.rules.automaton.table import Table
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.cast import cast_of
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import Machine
from deckproof.rules.proofs.stalls import stalls_of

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
    stalls: float | None
    """As `check` measures it, in games of its own."""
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
    learner, suspects = Learner(deck), every_suspect(deck.rules.values())

    def tried(rules: Iterable[str]) -> dict[str, RuleFigures]:
        return {rule: _try_rule(deck, rule, trial, learner, suspects) for rule in rules}

    with in_background(lambda: tried(wanted[1::2]), wanted=len(wanted) > 1) as other_half:
        figures = tried(progress(wanted[::2], "Playing")) | other_half()
    return RuleResults({rule: figures[rule] for rule in wanted}, left_out)


def _try_rule(
    deck: Deck, rule: str, trial: Trial, learner: Learner, suspects: Sequence[Suspect]
) -> RuleFigures:
    seeds = trial.seeds(rule)
    records = [
        play_out(suspects, deck.new_game("i-know-you-dont", trial.players, seed, rule=rule))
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
        stalls=_stall_share(deck, deck.rules[rule]),
        blame=[Blame(rival, n / trial.games) for rival, n in rivals.most_common(MOST_BLAMED)],
        difficulty=learner.measure(deck.rules[rule], seeds),
    )


def _stall_share(deck: Deck, rule: Rule) -> float | None:
    machine: Machine
    if rule.table:
        machine = Table(rule.table.class_of, rule.table.next)
    else:
        cast = cast_of(deck.traits.values(), deck.characters.values())
        try:
            machine = TreeMachine(compile_predicate(rule.predicate, cast), cast)
        except PredicateError:
            # Another tool's deck.json may hold any text there.
            return None
    found = stalls_of(machine, list(deck.characters))
    return found.share if found else None


def play_out(suspects: Sequence[Suspect], game: IKnowGame) -> GameRecord:
    view = game.view(game.seat)
    evidence = Evidence(suspects, view["line"][0])
    while view["phase"] == "play":
        game = game.apply(best_move(evidence, view))
        view = game.view(game.seat)
    evidence.catch_up(view)
    rivals = [rule for rule in evidence.ids if rule != game.rule.id]
    trades = [event["right"] for event in view["history"] if event["action"] == "trade_in"]
    return GameRecord(
        turns=len(view["history"]),
        trade_ins=len(trades),
        wrong_trade_ins=trades.count(False),
        singled_out_after=None if rivals else evidence.counts.index(1),
        rivals=rivals,
        toss_up=any(rule in rivals for rule in view["choices"]),
    )
