rules:
  - id: look-back
    text: Top class and the others take turns.
    predicate: card.class != prev.class
    level: basic
    examples:
      - {line: [ada], accepts: [bo, cy]}
      - {line: [ada, bo], rejects: [cy]}
    allow: &any [dead-end, same-rule]
  - id: cycle
    text: Cat, fox, owl, and round again.
    predicate: order(card.animal) == (order(prev.animal) + 1) % 3
    level: medium
    allow: *any
  - id: signs
    text: Halves and thirds.
    predicate: -card.stars // 2 * position % -3 <= min(abs(first.stars - 4), 0) - 1
    level: hard
    allow: *any
  - id: letters
    text: Names and their letters.
    predicate: >-
      (card.name[0] in "AEIOU" and len(card.name) != 11) != (card.name[::-1] < prev.name[1:])
    allow: *any
  - id: things
    text: What they carry.
    predicate: >-
      card.carries != line[-2].carries if "kite" in prev.carries
      else [card.stars, 1] != [prev.stars + 1, 1]
    allow: *any
  - id: folds
    text: The whole line.
    predicate: >-
      any(c.class for c in line[1:]) == (card.stars > max(c.stars for c in line) - 3)
      or card.animal == last(c.animal for c in line if not c.class)
    allow: *any
  - id: no-table
    text: The middle of the line.
    predicate: >-
      all(card.animal != c.animal for c in [line[len(line) // 2]])
      and sum(1 for c in line for thing in c.carries) < 3
    allow: *any
words:
  - Dragon
  - no
  - 007
  - {id: drain, word: Sewer, clues: [tunnel, rat], family: [sewage], translations: {fr: égout}}
