# yaml-language-server: $schema=../schemas/content.schema.json
# Each animal has one card for each number of stars, and the other traits are spread evenly.
characters:
  - {name: Ted, animal: cat, home: land, colour: red, stars: 1, hat: true, glasses: true, scarf: false}
  - {name: Kiwi, animal: cat, home: land, colour: green, stars: 2, hat: false, glasses: false, scarf: false}
  - {name: Greta, animal: cat, home: land, colour: yellow, stars: 3, hat: false, glasses: false, scarf: true}
  - {name: Clover, animal: cat, home: land, colour: blue, stars: 4, hat: true, glasses: true, scarf: false}
  - {name: Zara, animal: cat, home: land, colour: yellow, stars: 5, hat: true, glasses: false, scarf: true}
  - {name: Winnie, animal: cat, home: land, colour: blue, stars: 6, hat: false, glasses: true, scarf: true}

  - {name: Sprout, animal: fox, home: land, colour: green, stars: 1, hat: false, glasses: true, scarf: false}
  - {name: Stella, animal: fox, home: land, colour: red, stars: 2, hat: true, glasses: false, scarf: true}
  - {name: Juno, animal: fox, home: land, colour: red, stars: 3, hat: false, glasses: true, scarf: true}
  - {name: Daisy, animal: fox, home: land, colour: green, stars: 4, hat: true, glasses: false, scarf: false}
  - {name: Toby, animal: fox, home: land, colour: blue, stars: 5, hat: true, glasses: true, scarf: false}
  - {name: Max, animal: fox, home: land, colour: yellow, stars: 6, hat: false, glasses: false, scarf: true}

  - {name: Rosa, animal: bear, home: land, colour: blue, stars: 1, hat: true, glasses: false, scarf: true}
  - {name: Rufus, animal: bear, home: land, colour: yellow, stars: 2, hat: false, glasses: true, scarf: true}
  - {name: Fig, animal: bear, home: land, colour: green, stars: 3, hat: false, glasses: true, scarf: false}
  - {name: Noodle, animal: bear, home: land, colour: yellow, stars: 4, hat: false, glasses: true, scarf: false}
  - {name: Hazel, animal: bear, home: land, colour: green, stars: 5, hat: true, glasses: false, scarf: true}
  - {name: Ginger, animal: bear, home: land, colour: red, stars: 6, hat: true, glasses: false, scarf: false}

  - {name: Otto, animal: rabbit, home: land, colour: yellow, stars: 1, hat: true, glasses: false, scarf: false}
  - {name: Felix, animal: rabbit, home: land, colour: blue, stars: 2, hat: true, glasses: true, scarf: true}
  - {name: Elmer, animal: rabbit, home: land, colour: blue, stars: 3, hat: false, glasses: false, scarf: false}
  - {name: Cosmo, animal: rabbit, home: land, colour: red, stars: 4, hat: false, glasses: true, scarf: false}
  - {name: Opal, animal: rabbit, home: land, colour: red, stars: 5, hat: false, glasses: false, scarf: true}
  - {name: Uma, animal: rabbit, home: land, colour: green, stars: 6, hat: true, glasses: true, scarf: true}

  - {name: Wanda, animal: owl, home: sky, colour: green, stars: 1, hat: true, glasses: true, scarf: true}
  - {name: Nico, animal: owl, home: sky, colour: red, stars: 2, hat: false, glasses: true, scarf: false}
  - {name: Dexter, animal: owl, home: sky, colour: blue, stars: 3, hat: false, glasses: false, scarf: true}
  - {name: Pip, animal: owl, home: sky, colour: blue, stars: 4, hat: true, glasses: false, scarf: true}
  - {name: Dot, animal: owl, home: sky, colour: red, stars: 5, hat: false, glasses: false, scarf: false}
  - {name: Igor, animal: owl, home: sky, colour: yellow, stars: 6, hat: true, glasses: true, scarf: false}

  - {name: Biscuit, animal: parrot, home: sky, colour: yellow, stars: 1, hat: false, glasses: false, scarf: true}
  - {name: Ziggy, animal: parrot, home: sky, colour: blue, stars: 2, hat: true, glasses: false, scarf: false}
  - {name: Yoyo, animal: parrot, home: sky, colour: red, stars: 3, hat: true, glasses: true, scarf: false}
  - {name: Echo, animal: parrot, home: sky, colour: yellow, stars: 4, hat: true, glasses: true, scarf: true}
  - {name: Flora, animal: parrot, home: sky, colour: blue, stars: 5, hat: false, glasses: true, scarf: false}
  - {name: Truffle, animal: parrot, home: sky, colour: green, stars: 6, hat: false, glasses: false, scarf: false}

  - {name: Cleo, animal: bee, home: sky, colour: red, stars: 1, hat: false, glasses: true, scarf: true}
  - {name: Ruby, animal: bee, home: sky, colour: green, stars: 2, hat: false, glasses: false, scarf: false}
  - {name: Pickle, animal: bee, home: sky, colour: yellow, stars: 3, hat: true, glasses: false, scarf: true}
  - {name: Nell, animal: bee, home: sky, colour: green, stars: 4, hat: false, glasses: true, scarf: true}
  - {name: Alfie, animal: bee, home: sky, colour: yellow, stars: 5, hat: true, glasses: false, scarf: false}
  - {name: Basil, animal: bee, home: sky, colour: red, stars: 6, hat: true, glasses: true, scarf: true}

  - {name: Lottie, animal: bat, home: sky, colour: blue, stars: 1, hat: true, glasses: false, scarf: false}
  - {name: Kit, animal: bat, home: sky, colour: yellow, stars: 2, hat: true, glasses: true, scarf: true}
  - {name: Oscar, animal: bat, home: sky, colour: green, stars: 3, hat: true, glasses: false, scarf: true}
  - {name: Ned, animal: bat, home: sky, colour: red, stars: 4, hat: false, glasses: false, scarf: false}
  - {name: Archie, animal: bat, home: sky, colour: green, stars: 5, hat: false, glasses: true, scarf: false}
  - {name: Poppy, animal: bat, home: sky, colour: blue, stars: 6, hat: false, glasses: true, scarf: true}

  - {name: Sunny, animal: octopus, home: sea, colour: blue, stars: 1, hat: false, glasses: false, scarf: false}
  - {name: Jasper, animal: octopus, home: sea, colour: yellow, stars: 2, hat: true, glasses: true, scarf: false}
  - {name: Ada, animal: octopus, home: sea, colour: blue, stars: 3, hat: true, glasses: true, scarf: true}
  - {name: Hugo, animal: octopus, home: sea, colour: green, stars: 4, hat: false, glasses: false, scarf: true}
  - {name: Olive, animal: octopus, home: sea, colour: red, stars: 5, hat: false, glasses: true, scarf: true}
  - {name: Nutmeg, animal: octopus, home: sea, colour: green, stars: 6, hat: true, glasses: false, scarf: true}

  - {name: Hopper, animal: crab, home: sea, colour: red, stars: 1, hat: true, glasses: true, scarf: true}
  - {name: Bella, animal: crab, home: sea, colour: green, stars: 2, hat: true, glasses: true, scarf: false}
  - {name: Vera, animal: crab, home: sea, colour: green, stars: 3, hat: true, glasses: false, scarf: false}
  - {name: Quinn, animal: crab, home: sea, colour: yellow, stars: 4, hat: false, glasses: true, scarf: true}
  - {name: Coco, animal: crab, home: sea, colour: blue, stars: 5, hat: false, glasses: false, scarf: true}
  - {name: Luna, animal: crab, home: sea, colour: yellow, stars: 6, hat: false, glasses: false, scarf: false}

  - {name: Ivy, animal: whale, home: sea, colour: green, stars: 1, hat: false, glasses: false, scarf: true}
  - {name: Edna, animal: whale, home: sea, colour: blue, stars: 2, hat: false, glasses: true, scarf: true}
  - {name: Victor, animal: whale, home: sea, colour: yellow, stars: 3, hat: false, glasses: true, scarf: false}
  - {name: Bruno, animal: whale, home: sea, colour: red, stars: 4, hat: true, glasses: false, scarf: true}
  - {name: Rex, animal: whale, home: sea, colour: yellow, stars: 5, hat: true, glasses: true, scarf: false}
  - {name: Tilda, animal: whale, home: sea, colour: red, stars: 6, hat: true, glasses: false, scarf: false}

  - {name: Amber, animal: seal, home: sea, colour: yellow, stars: 1, hat: false, glasses: false, scarf: false}
  - {name: Pepper, animal: seal, home: sea, colour: red, stars: 2, hat: false, glasses: false, scarf: true}
  - {name: Gus, animal: seal, home: sea, colour: red, stars: 3, hat: true, glasses: true, scarf: false}
  - {name: Yuki, animal: seal, home: sea, colour: blue, stars: 4, hat: true, glasses: false, scarf: false}
  - {name: Wilbur, animal: seal, home: sea, colour: green, stars: 5, hat: true, glasses: true, scarf: true}
  - {name: Sam, animal: seal, home: sea, colour: blue, stars: 6, hat: false, glasses: true, scarf: false}
