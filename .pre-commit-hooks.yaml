- id: deckproof
  name: deckproof check
  description: Check that every rule can be played and every card can be printed.
  entry: deckproof check
  language: python
  # The checks span files, and a deleted file or a changed picture can break a deck too.
  pass_filenames: false
  always_run: true
