"""A fold-up box for a game's cards."""
