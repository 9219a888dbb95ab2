"""Turns a typed tree into a minimal table. `table.py` is the way in."""
