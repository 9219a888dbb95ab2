rules:
  - id: lookup
    text: The rule called lookup.
    predicate: 'card.ware == {"tea": "silk", "silk": "spice", "spice": "tea"}[prev.ware]'
    allow: [dead-end]
  - id: lookup-default
    text: The rule called lookup-default.
    predicate: 'card.lamps > {"tea": 3}.get(prev.ware, 1)'
    allow: [dead-end]
  - id: range
    text: The rule called range.
    predicate: 'card.lamps in range(1, 6, 3)'
    allow: [dead-end]
  - id: count
    text: The rule called count.
    predicate: '[c.corner for c in line].count(card.corner) < 1 + card.awning'
    allow: [dead-end]
  - id: index
    text: The rule called index.
    predicate: '["north", "south"].index(card.corner) == position % 2'
    allow: [dead-end]
  - id: with-card
    text: The rule called with-card.
    predicate: 'sum(c.lamps for c in line + [card]) % 3 != 0'
    allow: [dead-end]
  - id: neighbours
    text: The rule called neighbours.
    predicate: 'all(a.ware != b.ware for a, b in zip(line, line[1:] + [card]))'
    allow: [dead-end]
  - id: pairwise
    text: The rule called pairwise.
    predicate: 'all(a.lamps <= b.lamps + 1 for a, b in pairwise(line + [card]))'
    allow: [dead-end]
  - id: enumerate
    text: The rule called enumerate.
    predicate: 'all(c.lamps > 2 * i for i, c in enumerate(line[-1:] + [card]))'
    allow: [dead-end]
  - id: gcd
    text: The rule called gcd.
    predicate: 'gcd(card.lamps, prev.lamps) == 1'
    allow: [dead-end]
  - id: distinct
    text: The rule called distinct.
    predicate: 'len({c.ware for c in line + [card]}) <= 2'
    allow: [dead-end]
  - id: xor
    text: The rule called xor.
    predicate: 'card.awning ^ (prev.corner == "south")'
    allow: [dead-end]
  - id: flag-sum
    text: The rule called flag-sum.
    predicate: 'card.awning + card.bright + (card.ware == "tea") == 1'
    allow: [dead-end]
  - id: division
    text: The rule called division.
    predicate: 'card.lamps >= prev.lamps / 2'
    allow: [dead-end]
  - id: default
    text: The rule called default.
    predicate: 'card.lamps >= last((c.lamps for c in line if c.awning), 2)'
    allow: [dead-end]
  - id: ending
    text: The rule called ending.
    predicate: 'card.name.startswith("a") or card.name.endswith("ve")'
    allow: [dead-end]
  - id: derived
    text: {en: "Only **bright** stalls, or {ware:tea}.", fr: Du thé ou de la lumière.}
    predicate: card.bright or card.ware == "tea"
    pictured: [brisk, amber]
    allow: [dead-end]
