"""Whether a new rule plays well, stands apart from the others, and can still be proved."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice

from deckproof import limits
from deckproof.content.model import Rule
from deckproof.rules.budget import Budget, Pool
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.rules.proofs.differences import difference, seen_in_play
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


def alone_in(proofs: Proofs, rule: Rule) -> Proofs:
    """The same characters and thresholds, with only this rule, and no finding allowed."""
    content = proofs.content
    settings = replace(content.deck.settings, allow=frozenset())
    only = replace(content.deck, settings=settings, rules=(rule,), words=())
    return Proofs(CompiledRules(replace(content, deck=only), proofs.compiled), proofs)


def can_be_told_apart(new: Judge, other: Judge) -> bool:
    """Whichever is the secret, some play rules out the other. A rule with no starter never is."""
    secrets = [(new, other), (other, new)] if other.starters else []
    return all(difference(*pair, Pool(), telling=seen_in_play).witness for pair in secrets)


class SpareSteps:
    """A deck's proofs share one pool of steps. Past its end, some rule would only be sampled."""

    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self._taken = 0

    def take(self, alone: Proofs) -> bool:
        """Whether the deck can afford the proofs of this rule too. Most need none of the pool."""
        steps = limits.POOL_STEPS - alone.pool.left
        if steps and self._taken + steps > self._most:
            return False
        self._taken += steps
        return True

    @cached_property
    def _most(self) -> int:
        """What the deck's own proofs leave, less one search for comparing the new rules."""
        _ = self._proofs.figures
        return self._proofs.pool.left - limits.SEARCH_STEPS
