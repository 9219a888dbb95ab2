"""The front of a character card, from its traits."""
