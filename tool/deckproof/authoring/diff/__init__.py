"""Compares two built decks."""
