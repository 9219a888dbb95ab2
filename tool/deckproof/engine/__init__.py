"""Reads deck.json and plays both games, with the standard library alone."""
