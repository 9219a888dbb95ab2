"""Computer players, and what many games between them say of a deck."""
