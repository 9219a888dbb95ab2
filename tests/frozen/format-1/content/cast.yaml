deck:
  format: 1
  title: Frozen deck
  language: en
  card_size: bridge
  allow: [few-cards, too-loose, too-tight, lookalike-rule]
  thresholds: {too_tight: 0.1, too_loose: 0.9, scarce_starter: 0.02, dead_end: 2}
traits:
  animal:
    type: choice
    values: [cat, fox, owl]
    art: {cat: {layer: art/dot.svg, tint: "#cc3333", label: kitten}}
  stars: {type: number, min: -1, max: 6}
  class: {type: flag, label: top class}
  carries: {type: set, values: [book, kite]}
  age: {type: number, hidden: true}
characters:
  - &ada {name: Ada, animal: cat, stars: 3, class: yes, carries: [book], age: 9}
  - {<<: *ada, name: Bo, animal: " Fox", stars: 4, class: No, carries: []}
  - {id: cy, name: Cyrus, animal: OWL, stars: 1, class: false, carries: [kite, book], age: 7}
  - {name: Élan Straße, animal: owl, stars: -1, class: true, carries: [kite], age: 8, meta: [note]}
  - {name: Ёж, animal: fox, stars: 6, class: true, carries: [], age: 1, art: art/dot.svg}
