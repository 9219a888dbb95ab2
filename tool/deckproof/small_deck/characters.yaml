# yaml-language-server: $schema=../schemas/content.schema.json
# Traits are what characters differ in. Each one is printed on the card, and rules can read it.
traits:
  animal: {type: choice, values: [cat, fox, owl]}     # exactly one of the values
  stars: {type: number, min: 1, max: 4}               # a whole number
  glasses: {type: flag}                               # yes or no
  carries: {type: set, values: [book, kite]}          # any of the values, or none

# The cards of I Know…You Don't. Each has a name, and a value for every trait.
characters:
  - {name: Ada, animal: cat, stars: 1, glasses: yes, carries: [book]}
  - {name: Bo, animal: cat, stars: 2, glasses: no, carries: []}
  - {name: Cleo, animal: cat, stars: 3, glasses: no, carries: [kite]}
  - {name: Dev, animal: cat, stars: 4, glasses: yes, carries: [book, kite]}
  - {name: Edie, animal: fox, stars: 1, glasses: no, carries: [book, kite]}
  - {name: Finn, animal: fox, stars: 2, glasses: yes, carries: [kite]}
  - {name: Gus, animal: fox, stars: 3, glasses: yes, carries: []}
  - {name: Hana, animal: fox, stars: 4, glasses: no, carries: [book]}
  - {name: Ivo, animal: owl, stars: 1, glasses: yes, carries: [kite]}
  - {name: Jo, animal: owl, stars: 2, glasses: no, carries: [book]}
  - {name: Kit, animal: owl, stars: 3, glasses: yes, carries: [book, kite]}
  - {name: Lulu, animal: owl, stars: 4, glasses: no, carries: []}
