deck:
  title: {en: Night Market, fr: Marché de nuit}
  theme: portrait
  markup: true
  words_per_card: 2
  allow: [few-cards, too-loose, too-tight, lookalike-rule, stalls, untranslated, low-contrast]
  thresholds: {stall: 0.5}
  colours: {characters: "#402060", rules: "#204060", words: ["#206040"], clues: "#604020"}
  phrases: {to-me: {en: Mine!, fr: À moi !}}
  fonts:
    - {regular: fonts/bars.ttc, face: Bars, weight: 400, bold: fonts/bars.ttc,
       italic: fonts/bars.ttc, bold_italic: fonts/bars.ttc}
sheets:
  - file: stalls.csv
    holds: characters
    header: 2
    separator: ";"
    encoding: utf-8
    columns: {Cry: field, Face: art}
  - {file: words.xlsx, sheet: Goods, holds: words}
traits:
  ware:
    type: choice
    label: {en: ware, fr: étal}
    values: [tea, silk, spice]
    art: {tea: {tint: "#2e7d32", label: {en: tea, fr: thé}, icon: art/lamp.svg, order: 2}}
  corner: {type: choice, values: [north, south], ordered: false}
  bright: {type: flag, from: card.lamps / 2 > 1}
fields:
  pack: {default: base}
  definition: {}
characters:
  - {name: {en: Moth, fr: Phalène}, ware: silk, corner: south, lamps: 5, awning: no, pack: late}
words:
  - {word: {en: Lantern, fr: Lanterne}, clues: {en: [glow], fr: [lueur]}, definition: A **lit** box.}
  - {word: Owl, pack: late}
editions:
  base: {only: {pack: base}}
  base-fr: {only: {pack: [base]}, language: fr, card_size: bridge, theme: classroom}
  late: {only: {pack: late}, expands: base}
