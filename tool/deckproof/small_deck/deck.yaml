# yaml-language-server: $schema=../schemas/content.schema.json
# Every .yaml file in this folder is part of the deck. Split or join them as you like.
# Run `deckproof check` after each change, and `deckproof build` to get the PDFs.
# Until there are enough cards for a full game, both warn that the deck is small.
deck:
  format: 1
  title: My first deck
  language: en
