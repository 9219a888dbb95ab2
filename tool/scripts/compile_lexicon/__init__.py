"""Compiles the referee's table from WordNet and SCOWL. docs/clues.md has the command."""
