# yaml-language-server: $schema=../schemas/content.schema.json
traits:
  colour: {type: choice, values: [red, yellow, green, blue]}
  stars: {type: number, min: 1, max: 6}
  animal:
    type: choice
    values: [cat, fox, bear, rabbit, owl, parrot, bee, bat, octopus, crab, whale, seal]
  home: {type: choice, values: [land, sky, sea]}
  hat: {type: flag}
  glasses: {type: flag}
  scarf: {type: flag}
