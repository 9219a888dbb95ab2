"""Reads a predicate and checks its types. `lowering.py` is the way in."""
