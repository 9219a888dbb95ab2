"""A loaded deck, which judges plays and starts games."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, overload

from deckproof.engine.calls import is_whole
from deckproof.engine.errors import CannotStart, UnknownId, shown
from deckproof.engine.games import GAMES, I_KNOW_YOU_DONT, TO_ME
from deckproof.engine.i_know import IKnowGame, new_i_know
from deckproof.engine.parts import Box, Trait
from deckproof.engine.to_me import ToMeGame, new_to_me

Game = IKnowGame | ToMeGame

_DEALERS: dict[str, Callable[..., Game]] = {I_KNOW_YOU_DONT: new_i_know, TO_ME: new_to_me}


@dataclass(frozen=True, eq=False, repr=False)
class Deck(Box):
    title: str
    language: str
    digest: str
    traits: Mapping[str, Trait]
    faces: Mapping[str, Mapping[str, str]]
    """A digest of each printed card, by kind and id."""

    def fits(self, rule: str, line: Iterable[str], card: str) -> bool:
        """May `card` be laid at the end of `line`? All three are given by id."""
        if isinstance(line, str) or not isinstance(line, Iterable):
            raise UnknownId(f"a line is a list of ids, not {shown(line)}")
        laid = tuple(line)
        _require_known("rule", self.rules, rule)
        _require_known("character", self.characters, *laid, card)
        return self.rules[rule].fits(laid, card)

    @overload
    def new_game(
        self, game: Literal["i-know-you-dont"], players: int = 4, seed: int = 0, **options: Any
    ) -> IKnowGame: ...
    @overload
    def new_game(
        self, game: Literal["to-me"], players: int = 4, seed: int = 0, **options: Any
    ) -> ToMeGame: ...
    @overload
    def new_game(self, game: str, players: int = 4, seed: int = 0, **options: Any) -> Game: ...
    def new_game(self, game: str, players: int = 4, seed: int = 0, **options: Any) -> Game:
        """Set a game up. docs/games.md lists the options of each."""
        if game not in GAMES:
            raise CannotStart(f"the games are `{'` and `'.join(GAMES)}`, not {shown(game)}")
        if not is_whole(seed):
            raise CannotStart(f"`seed` must be a whole number, not {shown(seed)}")
        deal = _DEALERS[game]
        known = deal.__kwdefaults__ or {}
        for option in options:
            if option not in known:
                raise CannotStart(f"`{game}` takes `{'`, `'.join(known)}`, not {shown(option)}")
        return deal(self, players, seed, **options)


def _require_known(kind: str, known: Mapping[str, object], *ids: object) -> None:
    for wanted in ids:
        if not isinstance(wanted, str) or wanted not in known:
            raise UnknownId(f"the deck has no {kind} {shown(wanted)}")
