# yaml-language-server: $schema=../schemas/content.schema.json
#
# A portrait is the layers of a character's values, stacked in this order and tinted with its
# colour. An icon is the value's mark in the corner of the card. The four tints differ in lightness
# too, so that they stay apart in greyscale and to a colour-blind player.
traits:
  colour:
    type: choice
    values: [red, yellow, green, blue]
    art:
      red: {tint: "#cf2b27", icon: art/heart.svg}
      yellow: {tint: "#ffe04d", icon: art/diamond.svg}
      green: {tint: "#78d682", icon: art/clover.svg}
      blue: {tint: "#4591f4", icon: art/square.svg}
  stars:
    type: number
    min: 1
    max: 6
    art:
      1: {icon: art/star.svg, label: 1 star}
      2: {icon: art/star.svg, label: 2 stars}
      3: {icon: art/star.svg, label: 3 stars}
      4: {icon: art/star.svg, label: 4 stars}
      5: {icon: art/star.svg, label: 5 stars}
      6: {icon: art/star.svg, label: 6 stars}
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
