# yaml-language-server: $schema=../schemas/content.schema.json
# The Word cards of To Me! If yours are in a spreadsheet, see `deckproof import --help`.
words:
  # A word alone is enough to print a card.
  - Balloon
  - Castle
  - Ice cream
  # Clues are not printed. `check` says whether they are fair, and `playtest` plays with them.
  - {word: Dragon, clues: [fire, wings, scales]}
  - {word: Pirate, clues: [ship, treasure, parrot]}
  # No clue may be of the word's family, or a translation. Add any that deckproof should know.
  - word: Garden
    clues: [flowers, lawn, spade]
    family: [gardener]
    translations: {fr: jardin}
