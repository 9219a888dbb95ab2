"""What makes a rule good to play, beyond what the checks ask."""

from collections.abc import Iterable
from itertools import islice

from deckproof import limits
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.samples import sampled_lines
from deckproof.rules.proofs.study import Study

_LONGEST_TEXT = 130
_BEST_SHARES = (0.2, 0.6)
_MOST_STUCK_HANDS = 0.2
_GAMES, _GAME_LENGTH = 16, 8
_MOST_CONFUSED_GAMES = 0.2
_UNNOTICED = 0.1
"""Two rules that disagree on less than this share of the verdicts look alike at the table."""

Game = list[tuple[int, int]]
"""Each card laid, and the cards that then fit."""


def plays_well(text: str, study: Study, rivals: Iterable[Judge]) -> bool:
    return len(text) <= _LONGEST_TEXT and _flows(study) and _stands_out(study.judge, rivals)


def _flows(study: Study) -> bool:
    """A good share of the cards fit, and hands are seldom stuck."""
    least, most = _BEST_SHARES
    return (
        least <= round(study.fit_share, 9) <= most and study.chance_of_no_play <= _MOST_STUCK_HANDS
    )


def _stands_out(judge: Judge, rivals: Iterable[Judge]) -> bool:
    """Some play tells any two distinct rules apart, but most games must hold such a play."""
    games = _games(judge)
    most = _MOST_CONFUSED_GAMES * len(games)
    return all(sum(_explains(rival, game) for game in games) <= most for rival in rivals)


def _games(judge: Judge) -> list[Game]:
    samples = sampled_lines(judge, Budget(limits.SEARCH_STEPS, Pool()), (_GAME_LENGTH,))
    games: list[Game] = []
    for line, fitting in islice(samples, 1, 1 + _GAMES * _GAME_LENGTH):
        if len(line) == 1:
            games.append([])
        games[-1].append((line[-1], fitting))
    return games


def _explains(rival: Judge, game: Game) -> bool:
    machine = rival.machine
    state, spare = machine.start, _UNNOTICED * len(game) * len(rival.cast)
    theirs = rival.starters
    for card, ours in game:
        if not theirs >> card & 1 or spare < 0:
            return False
        state = machine.after(state, card)
        theirs = machine.fitting(state)
        spare -= (ours ^ theirs).bit_count()
    return spare >= 0
