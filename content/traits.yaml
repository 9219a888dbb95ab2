# yaml-language-server: $schema=../schemas/content.schema.json
#
# A portrait is the layers of a character's values, stacked in this order and tinted with its
# colour. An icon is the value's mark in the corner of the card. The four tints differ in lightness
# too, so that they stay apart in greyscale and to a colour-blind player.
traits:
  colour:
    type: choice
    label: {en: colour, fr: couleur}
    values: [red, yellow, green, blue]
    art:
      red: {tint: "#cf2b27", icon: art/heart.svg, label: {en: red, fr: rouge}}
      yellow: {tint: "#ffe04d", icon: art/diamond.svg, label: {en: yellow, fr: jaune}}
      green: {tint: "#78d682", icon: art/clover.svg, label: {en: green, fr: vert}}
      blue: {tint: "#4591f4", icon: art/square.svg, label: {en: blue, fr: bleu}}
  stars:
    type: number
    label: {en: stars, fr: étoiles}
    min: 1
    max: 6
    art:
      1: {icon: art/star.svg, label: {en: 1 star, fr: 1 étoile}}
      2: {icon: art/star.svg, label: {en: 2 stars, fr: 2 étoiles}}
      3: {icon: art/star.svg, label: {en: 3 stars, fr: 3 étoiles}}
      4: {icon: art/star.svg, label: {en: 4 stars, fr: 4 étoiles}}
      5: {icon: art/star.svg, label: {en: 5 stars, fr: 5 étoiles}}
      6: {icon: art/star.svg, label: {en: 6 stars, fr: 6 étoiles}}
  animal:
    type: choice
    label: {en: animal, fr: animal}
    values: [cat, fox, bear, rabbit, owl, parrot, bee, bat, octopus, crab, whale, seal]
    art:
      cat: {layer: art/cat.svg, icon: art/cat-icon.svg, label: {en: cat, fr: chat}}
      fox: {layer: art/fox.svg, icon: art/fox-icon.svg, label: {en: fox, fr: renard}}
      bear: {layer: art/bear.svg, icon: art/bear-icon.svg, label: {en: bear, fr: ours}}
      rabbit: {layer: art/rabbit.svg, icon: art/rabbit-icon.svg, label: {en: rabbit, fr: lapin}}
      owl: {layer: art/owl.svg, icon: art/owl-icon.svg, label: {en: owl, fr: hibou}}
      parrot: {layer: art/parrot.svg, icon: art/parrot-icon.svg, label: {en: parrot, fr: perroquet}}
      bee: {layer: art/bee.svg, icon: art/bee-icon.svg, label: {en: bee, fr: abeille}}
      bat: {layer: art/bat.svg, icon: art/bat-icon.svg, label: {en: bat, fr: chauve-souris}}
      octopus: {layer: art/octopus.svg, icon: art/octopus-icon.svg, label: {en: octopus, fr: pieuvre}}
      crab: {layer: art/crab.svg, icon: art/crab-icon.svg, label: {en: crab, fr: crabe}}
      whale: {layer: art/whale.svg, icon: art/whale-icon.svg, label: {en: whale, fr: baleine}}
      seal: {layer: art/seal.svg, icon: art/seal-icon.svg, label: {en: seal, fr: phoque}}
  home:
    type: choice
    label: {en: home, fr: milieu}
    values: [land, sky, sea]
    art:
      land: {layer: art/land.svg, icon: art/land-icon.svg, order: -1, label: {en: land, fr: terre}}
      sky: {layer: art/sky.svg, icon: art/sky-icon.svg, order: -1, label: {en: sky, fr: ciel}}
      sea: {layer: art/sea.svg, icon: art/sea-icon.svg, order: -1, label: {en: sea, fr: mer}}
  hat:
    type: flag
    label: {en: hat, fr: chapeau}
    art:
      true: {layer: art/hat.svg, icon: art/hat-icon.svg}
  glasses:
    type: flag
    label: {en: glasses, fr: lunettes}
    art:
      true: {layer: art/glasses.svg, icon: art/glasses-icon.svg}
  scarf:
    type: flag
    label: {en: scarf, fr: écharpe}
    art:
      true: {layer: art/scarf.svg, icon: art/scarf-icon.svg}
