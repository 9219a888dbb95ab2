"""The rest of the box: the first sheet, how-to-play pages, reference cards, holders and pawns."""
