"""The functions that the grammar's templates call. One that gives None refuses the phrase."""

from deckproof.rules.english.reading.meanings import cards, rhythms, statements, tests
from deckproof.rules.english.reading.meanings.context import FUNCTIONS, Context, Mention

__all__ = ["FUNCTIONS", "Context", "Mention", "cards", "rhythms", "statements", "tests"]
