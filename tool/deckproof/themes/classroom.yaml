# The classroom theme: black and white for a photocopier, with a word's `definition` under it.
# Lengths are millimetres on a poker card, and `drawn_for` scales them to any other size.
templates:
  fonts:
    body: Lexend
  colours:
    ink: "#000000"
    paper: "#ffffff"
    accent: "#ffffff"
    muted: "#444444"
    fits: "#000000"
    refused: "#000000"
    characters: "#000000"
    rules: "#000000"
    clues: "#707070"
    words: ["#000000"]
  ornament: none

  styles:
    card: {drawn_for: poker, grey: true}
    pen: {stroke: ink, stroke_width: 0.6, low_ink: {stroke_width: 0.3}}
    pencil: {stroke: ink, stroke_width: 0.25}
    page: {style: pen, box: safe, radius: 4, clip: true}
    dashes: {style: pencil, shape: line, dash: dashed, height: 0.6}
    solid: {fill: ink, colour: white on ink, low_ink: {fill: white, colour: ink, style: pencil}}
    # The label on the cover of an exercise book.
    label:
      style: pen
      box: safe
      inset: [2, 1]
      max_height: 50
      radius: 4
      fill: white
      padding: 3
      gap: 1
    badge: {style: [pen, solid], shape: ellipse, aspect: 1, grow: 2.2}
    label-heading: {font: heading, size: 16, bold: true, leading: 1.05, grow: 1.4}
    label-title:
      text: "{deck.title}"
      size: 10
      leading: 1.05
      grow: 0.9
    rule-words:
      gap: 0.6
      column:
        - {text: "{text}", font: heading, size: 14, bold: true, leading: 1.16, inset: [0.6, 0.4]}
        - {part: starters, height: auto, max_height: 10, padding: [0.6, 0.4], size: 7.5, leading: 1.1}
    example: {part: example, tallest: 1.1}
    the-word: {text: "{word}", font: heading, size: 44, smallest: 10, bold: true, leading: 1.05}
    # It stops short of the edge, or a careless cut would leave a telltale strip on a neighbour.
    clue-mask: {pattern: masking, colour: clues, box: safe, inset: -0.7, at: top, height: 16.2, radius: 4}

  character:
    style: card
    group:
      - style: page
        stroke: characters
        column:
          - height: auto
            font: heading
            size: 22
            bold: true
            leading: 1.05
            padding: [2.5, 0.6]
            first:
              - {text: "{name}", height: 10, smallest: 11}
              - {text: "{name}", height: 15}
          - {style: pen, shape: line, height: 0.3}
          - split:
              - grow: 58
                min_height: 28%
                tallest: 1.2
                row:
                  - {part: marks, width: 9, padding: [1.1, 1]}
                  - {style: pencil, shape: line, dash: dashed, width: 0.3, if: card.traits}
                  - column:
                      - if: card.pips
                        repeat: card.pips
                        row: [{picture: "{item.icon}", aspect: 1}]
                        justify: centre
                        height: 6.5
                        inset: [1, 1.4, 1, 0]
                      - {part: portrait, padding: [0.6, 0.6, 0.6, 0]}
              - {style: pen, shape: line, height: 0.3, if: card.traits, wide: {height: 100%, width: 0.3}}
              - {part: traits, if: not art, size: 12, height: auto, grow: 42, min_height: 10.5, padding: [2.5, 1.2], wide: {height: 100%}}
              - {part: traits, if: art, layout: caption, size: 8.5, height: auto, grow: 42, min_height: 10.5, padding: [2.5, 1.2], wide: {height: 100%}}

  character-back:
    style: card
    group:
      - {pattern: checks, box: bleed, colour: "#c8c8c8", low_ink: {colour: "#e4e4e4"}}
      - style: label
        stroke: characters
        column:
          - {style: badge, text: "?", size: 40, bold: true, leading: 0.8, padding: 16%, optional: true}
          - {style: label-heading, text: "{phrase.i-know-you-dont}"}
          - {style: dashes, if: deck.title}
          - {style: label-title}

  rule:
    style: card
    group:
      - style: page
        stroke: rules
        column:
          - style: solid
            height: 6.4
            padding: [3, 0.2]
            size: 8.5
            row:
              - {if: level, text: "{phrase.rule}", align: start, width: 48%}
              - {if: not level, text: "{phrase.rule}"}
              - {part: level, bold: true}
          # The example gives way to a long sentence.
          - padding: [1.6, 1, 1.6, 1.8]
            first:
              - {gap: 1, split: [{style: rule-words, grow: 30, smallest: 12}, {style: example, grow: 70}]}
              - {gap: 1, split: [{style: rule-words, grow: 35, smallest: 10}, {style: example, grow: 65}]}
              - {gap: 1, split: [{style: rule-words, grow: 42, smallest: 8.5}, {style: example, grow: 58}]}
              - {gap: 1, split: [{style: rule-words, grow: 50, smallest: 7}, {style: example, grow: 50}]}
              - {gap: 1, split: [{style: rule-words, grow: 70}, {style: example, grow: 30}]}
              - {style: rule-words}

  rule-back:
    style: card
    group:
      - {pattern: maze, box: bleed, colour: "#6a6a6a", low_ink: {colour: "#c8c8c8"}}
      - style: label
        stroke: rules
        column:
          - {style: badge, group: [{shape: keyhole, height: 58%}]}
          - {style: label-heading, text: "{phrase.rule}"}
          - {style: dashes, if: deck.title}
          - {style: label-title}

  word:
    style: card
    group:
      - {style: page, stroke: tint}
      # The holes and the margin of a page from a ring binder.
      - if: not two_words
        box: safe
        at: top
        height: 8
        column:
          - repeat: 6
            padding: [3, 2.3]
            row: [{group: [{style: pencil, shape: ellipse, aspect: 1}]}]
          - {style: pencil, shape: line, height: 0.3}
      - box: above-holder
        inset: [3.5, 9, 3.5, 1]
        two_words: {inset: [3.5, 1.5]}
        first:
          - {if: "not definition?", gap: 1.2, justify: centre, column: [{style: the-word, height: auto}, {style: dashes}]}
          - gap: 1.2
            justify: centre
            column:
              - {style: the-word, height: auto, max_height: 46%}
              - {style: dashes}
              - {text: "{definition?}", size: 11, height: auto, leading: 1.25}
      - style: solid
        if: not two_words
        text: "{phrase.to-me}"
        box: safe
        inset: 2.5
        at: bottom
        width: 22
        height: 5.6
        radius: 3
        padding: [1.4, 0]
        size: 9
        bold: true
        optional: true

  # Its owner stares at it all game, so it is dark from edge to edge even in low ink.
  word-back:
    style: card
    group:
      - {pattern: masking, box: bleed, colour: "#707070"}
      - shape: bubble
        box: safe
        width: 44
        max_width: 100%
        height: 26
        max_height: 60%
        radius: 4
        fill: ink
        stroke: white
        stroke_width: 0.7
        padding: [2.5, 2.1]
        colour: white on ink
        leading: 1
        column:
          - {text: "{phrase.to-me}", font: heading, size: 28, bold: true}
          - {text: "{phrase.not-to-me}", size: 10, height: auto, min_height: 34%}

  # The number lies in the middle of a dark band, and the other side has the same band behind it.
  clue:
    style: card
    group:
      - {style: clue-mask}
      - box: safe
        inset: [0, 3.4]
        at: top
        width: 15.5
        height: 7.8
        radius: 4
        fill: ink
        stroke: white
        colour: white on ink
        padding: [1.4, 0.35]
        bold: true
        leading: 1
        first:
          - {if: wild, text: "{number}", size: 11}
          - {text: "{number}", size: 15}
      - style: page
        inset: [0, 17.4, 0, 0]
        padding: 2
        gap: 1
        justify: centre
        column:
          - {text: "{phrase.clue}", font: heading, size: 34, bold: true, leading: 1.1, height: auto, max_height: 55%}
          - {style: dashes}
          - {text: "{phrase.keep-secret}", size: 9.5, leading: 1.2, height: auto}

  clue-back:
    style: card
    group:
      - {style: clue-mask}
      # Lines to write the clue on.
      - box: safe
        inset: [0, 17.4, 0, 0]
        max_height: 20
        justify: centre
        column:
          - {style: pencil, shape: line, height: 1, stroke: "#888888"}
          - {style: dashes, height: 60%, stroke: "#888888"}
          - {style: pencil, shape: line, height: 1}
