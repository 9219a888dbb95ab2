"""Searches the grammar for new rules that pass every check."""
