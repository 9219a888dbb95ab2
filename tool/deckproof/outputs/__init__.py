"""What a checked deck becomes: print sheets, deck.json, and files for shops and virtual tables."""
