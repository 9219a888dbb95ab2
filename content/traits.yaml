# yaml-language-server: $schema=../schemas/content.schema.json
#
# A portrait is the layers of a character's values, stacked in this order and tinted with its
# colour. An icon is the value's mark in the corner of the card.
traits:
  colour:
    type: choice
    values: [red, yellow, green, blue]
    art:
      red: {tint: "#e0433a", icon: art/heart.svg}
      yellow: {tint: "#ffd23f", icon: art/diamond.svg}
      green: {tint: "#55c083", icon: art/leaf.svg}
      blue: {tint: "#3169d6", icon: art/drop.svg}
  stars:
    type: number
    min: 1
    max: 6
    art:
      1: {icon: art/star.svg}
      2: {icon: art/star.svg}
      3: {icon: art/star.svg}
      4: {icon: art/star.svg}
      5: {icon: art/star.svg}
      6: {icon: art/star.svg}
  animal:
    type: choice
    values: [cat, fox, bear, rabbit, owl, parrot, bee, bat, octopus, crab, whale, seal]
    art:
      cat: {layer: art/cat.svg, icon: art/cat-icon.svg}
      fox: {layer: art/fox.svg, icon: art/fox-icon.svg}
      bear: {layer: art/bear.svg, icon: art/bear-icon.svg}
      rabbit: {layer: art/rabbit.svg, icon: art/rabbit-icon.svg}
      owl: {layer: art/owl.svg, icon: art/owl-icon.svg}
      parrot: {layer: art/parrot.svg, icon: art/parrot-icon.svg}
      bee: {layer: art/bee.svg, icon: art/bee-icon.svg}
      bat: {layer: art/bat.svg, icon: art/bat-icon.svg}
      octopus: {layer: art/octopus.svg, icon: art/octopus-icon.svg}
      crab: {layer: art/crab.svg, icon: art/crab-icon.svg}
      whale: {layer: art/whale.svg, icon: art/whale-icon.svg}
      seal: {layer: art/seal.svg, icon: art/seal-icon.svg}
  home:
    type: choice
    values: [land, sky, sea]
    art:
      land: {layer: art/land.svg, icon: art/land-icon.svg, order: -1}
      sky: {layer: art/sky.svg, icon: art/sky-icon.svg, order: -1}
      sea: {layer: art/sea.svg, icon: art/sea-icon.svg, order: -1}
  hat:
    type: flag
    art:
      true: {layer: art/hat.svg, icon: art/hat-icon.svg}
  glasses:
    type: flag
    art:
      true: {layer: art/glasses.svg, icon: art/glasses-icon.svg}
  scarf:
    type: flag
    art:
      true: {layer: art/scarf.svg, icon: art/scarf-icon.svg}
