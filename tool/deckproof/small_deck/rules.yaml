# yaml-language-server: $schema=../schemas/content.schema.json
# The secret rules of I Know…You Don't. Players lay cards in a line, and the Rule Keeper says
# which ones fit. Try one: deckproof try glasses-take-turns ada bo cleo
rules:
  - id: book-lovers
    text: Every card carries a book.          # what the rule card says
    predicate: '"book" in card.carries'       # the same, for deckproof; `card` is the one being laid
    level: basic                              # basic, medium or hard
    examples:                                 # your own tests, which `check` runs
      - {accepts: [ada, jo], rejects: [bo]}

  - id: glasses-take-turns
    text: Glasses and no glasses take turns.
    # `prev` is the last card of the line. The starter has none, so any card may start.
    predicate: card.glasses != prev.glasses
    level: medium
    examples:
      - {line: [ada], accepts: [bo], rejects: [dev]}

  - id: new-animal-new-stars
    text: Each card differs from the one before in both its animal and its stars.
    predicate: card.animal != prev.animal and card.stars != prev.stars
    level: hard
    examples:
      - {line: [ada], accepts: [finn], rejects: [bo, edie]}
