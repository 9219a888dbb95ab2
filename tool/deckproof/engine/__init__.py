"""Reads deck.json and plays both games, with the standard library alone.

These names are the public surface, which docs/games.md describes.
"""

from deckproof.engine.calls import Move, View
from deckproof.engine.deck import Deck, Game
from deckproof.engine.errors import CannotStart, DeckError, EngineError, IllegalMove, UnknownId
from deckproof.engine.i_know import IKnowGame
from deckproof.engine.reading import load_deck
from deckproof.engine.to_me import ToMeGame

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
