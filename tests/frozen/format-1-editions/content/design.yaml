templates:
  fonts: {heading: DM Serif Display, body: Lexend}
  ornament: stripes
  colours: {ink: "#201030", paper: "#fffaf0", accent: "#c08020", muted: "#605070", fits: "#208040",
            refused: "#c02020", characters: "#402060", rules: "#204060", words: ["#206040"],
            clues: "#604020", glow: "#ffd060"}
  styles:
    plate: {fill: paper, stroke: ink, stroke_width: 0.3, dash: solid, radius: 2, padding: 1}
    title: {style: plate, font: heading, size: 14, smallest: 7, bold: true, colour: ink}
  character:
    - {box: bleed, fill: [paper, glow], low_ink: {fill: none}}
    - box: safe
      drawn_for: poker
      gap: 1
      justify: start
      column:
        - {style: title, text: "{name}", height: 10, lines: 1, right_to_left: {align: start}}
        - {part: marks, only: [ware], height: auto, min_height: 6, max_height: 8}
        - split:
            - {part: portrait, layout: figure, grow: 2, tallest: 1.5}
            - {picture: "{art}", if: art, fit: contain, tint: tint, grey: true, shows: [ware],
               optional: true, opacity: 0.8, turn: 5, shift: [1, 0]}
          wide: {gap: 2}
        - {height: 4, repeat: lamps, row: [{shape: star, fill: accent, aspect: 1}]}
        - {part: traits, height: 20}
        - height: 6
          when: card.lamps < 6
          first:
            - {text: "{cry}", italic: true, size: 8, leading: 1.1, valign: top}
            - {text: "{number}/{count}", size: 6}
  character-back:
    - {pattern: dots, box: bleed, colour: glow, fill: characters}
    - {box: safe, inset: 8, at: centre, aspect: 1, shape: circle, clip: true, group: [
        {ring: [{shape: star, fill: glow, width: 6, min_width: 2, max_width: 8}], repeat: 5}]}
  rule:
    - box: safe
      column: [{part: level, height: 6}, {text: "{text}"}, {part: starters, height: 8}, {part: example}]
  rule-back: {picture: art/lamp.svg, box: bleed}
  word: {style: title, text: "{word}", box: above-holder, two_words: {size: 12}}
  word-back: {pattern: masking, box: bleed}
  clue: {text: "{number}", box: [20, 10, 20, 8]}
  clue-back: {fill: none}
