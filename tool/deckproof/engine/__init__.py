"""Reads deck.json and plays both games, with the standard library alone.

These names are the public surface, which docs/games.md describes.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from deckproof.engine.calls import Move, View
from deckproof.engine.errors import CannotStart, DeckError, EngineError, IllegalMove, UnknownId

# `check` and `build` need only the logic tree, so the reader and the games load on first use.
_HOMES = {
    "Deck": "deck",
    "Game": "deck",
    "IKnowGame": "i_know",
    "ToMeGame": "to_me",
    "load_deck": "reading",
}

if TYPE_CHECKING:
    from deckproof.engine.deck import Deck, Game
    from deckproof.engine.i_know import IKnowGame
    from deckproof.engine.reading import load_deck
    from deckproof.engine.to_me import ToMeGame
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = [
    "CannotStart",
    "Deck",
    "DeckError",
    "EngineError",
    "Game",
    "IKnowGame",
    "IllegalMove",
    "Move",
    "ToMeGame",
    "UnknownId",
    "View",
    "load_deck",
]
