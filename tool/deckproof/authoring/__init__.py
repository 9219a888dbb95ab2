"""Tools for the author of rules."""
