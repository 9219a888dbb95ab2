"""Plays To Me! between computer players, and sums the games up."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from deckproof.engine import Deck, ToMeGame, View
from deckproof.play.playtest.known_clues import KnownClues
from deckproof.play.playtest.trial import Trial
from deckproof.play.playtest.word_player import WordPlayer
from deckproof.progress import Progress

MOST_CONFUSED = 15


@dataclass(frozen=True)
class Confusion:
    words: tuple[str, str]
    times: int
    shared_clues: list[str]


@dataclass(frozen=True)
class WordResults:
    win_rate: float
    unused_clues: float | None
    """The mean score of the games won."""
    turns: float
    wrong_guesses: float
    confused: list[Confusion]
    left_out: list[str]
    """The words that have no fair clue."""


def play_out(known_clues: KnownClues, game: ToMeGame, seed: int) -> ToMeGame:
    player = WordPlayer(known_clues, seed)
    while game.turn is not None:
        game = game.apply(player.move(game.view(game.turn)))
    return game


def try_words(
    deck: Deck, trial: Trial, variants: Mapping[str, Any], progress: Progress
) -> WordResults:
    known_clues = KnownClues(deck, variants)
    scores, turns, misses = [], [], []
    pairs: Counter[tuple[str, str]] = Counter()
    for seed in progress(trial.seeds("words"), "Playing"):
        game = play_out(known_clues, known_clues.new_game(trial.players, seed), seed)
        view = game.view(0)
        guesses = [event for event in view["history"] if event["action"] == "guess"]
        if view["result"]["won"]:
            scores.append(view["result"]["unused_clues"])
        turns.append(len(view["history"]) - len(guesses))
        misses.append(sum(guess["solved"] is None for guess in guesses))
        pairs.update(_mix_ups(known_clues, game, view))
    return WordResults(
        win_rate=len(scores) / len(turns),
        unused_clues=fmean(scores) if scores else None,
        turns=fmean(turns),
        wrong_guesses=fmean(misses),
        confused=[
            Confusion(pair, times, _shared_clues(known_clues, *pair))
            for pair, times in pairs.most_common(MOST_CONFUSED)
        ],
        left_out=known_clues.left_out,
    )


def _mix_ups(known_clues: KnownClues, game: ToMeGame, view: View) -> Iterator[tuple[str, str]]:
    """Each wrong guess with the word that it was taken for. A shot in the dark is no mix-up."""
    unsolved = dict(enumerate(game.holders, 1))
    heard: list[tuple[int, str]] = []
    for event in view["history"]:
        if event["action"] == "clue":
            heard.append((event["seat"], event["clue"]))
        elif event["action"] == "guess" and unsolved.pop(event["solved"], None) is None:
            seat, guess = event["seat"], event["guess"]
            suited = [known_clues.suited_by(clue) for giver, clue in heard if giver != seat]
            for holder in unsolved.values():
                if holder.seat == seat and any({guess, holder.word} <= set(s) for s in suited):
                    yield min(guess, holder.word), max(guess, holder.word)


def _shared_clues(known_clues: KnownClues, word: str, other: str) -> list[str]:
    return [clue for clue in known_clues.fair_clues(word) if other in known_clues.suited_by(clue)]
