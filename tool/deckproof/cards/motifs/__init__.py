"""Ornaments that several kinds of card share."""
