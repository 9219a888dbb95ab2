"""What the studio adds to the preview: changing the deck, and getting its files."""
