"""Check that a card game's rules can be played, then print its cards."""

__version__ = "1.0.0"
