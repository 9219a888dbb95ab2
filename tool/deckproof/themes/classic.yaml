# The classic theme: patterned borders, cream plates and heavy outlines.
# Lengths are millimetres on a poker card, and `drawn_for` scales them to any other size.
# To change `ink`, `paper` or `accent`, name them under `templates.colours`.
templates:
  styles:
    card: {drawn_for: poker}
    outlined: {stroke: ink, stroke_width: 0.5, low_ink: {stroke_width: 0.27}}
    plate: {style: outlined, fill: paper, radius: 3.2, clip: true}
    # A pattern in the card's colour. In low ink only a thin frame is left.
    border:
      first:
        - {if: low_ink, box: safe, inset: -1, radius: 3.9, stroke: tint, stroke_width: 0.7}
        - {pattern: auto, box: bleed, fill: tint}
    frame: {box: safe, radius: 3.2, stroke: accent, stroke_width: 0.5}
    dark-band: {fill: ink, colour: on ink, low_ink: {fill: none, colour: ink}}
    divider: {if: low_ink, shape: line, height: 0.27, style: outlined}
    name: {text: "{name}", font: heading, size: 22, bold: true, leading: 1.05, inset: [0, 0.35]}
    crest: {picture: "{card.crest}", shape: ellipse, fill: paper, aspect: 1, width: 7, padding: 0.8}
    # A long name first loses its crests, and then gets a second line.
    name-band:
      style: dark-band
      height: auto
      padding: [1.8, 0]
      first:
        - height: 10.2
          gap: 0.5
          row: [{style: crest}, {style: name, smallest: 22}, {style: crest}]
        - {height: 10.2, padding: [0.7, 0], group: [{style: name, smallest: 11}]}
        - {height: 16.3, padding: [0.7, 0], group: [{style: name}]}
    rail:
      part: marks
      fill: paper
      radius: 3.2
      style: outlined
      width: 9.2
      padding: [0.85, 1.4]
    portrait: {part: portrait, radius: 3.2, style: outlined}
    pips:
      row: [{picture: "{item.icon}", aspect: 1}]
      repeat: card.pips
      justify: centre
      at: top
      height: 7
      inset: 1.1
    back-heading:
      font: heading
      size: 17
      bold: true
      leading: 1.05
      min_height: 17%
      wide: {box: [58%, 0, 42%, 60%]}
    back-emblem: {aspect: 1, max_height: 66%, wide: {box: [0, 0, 55%, 100%], max_height: 100%}}
    back-foot: {min_height: 17%, wide: {box: [58%, 60%, 42%, 40%]}}
    back-title: {text: "{deck.title}", font: heading, size: 12, bold: true, leading: 1.05}
    medal:
      shape: ellipse
      style: outlined
      fill: accent
      aspect: 1
      low_ink: {fill: white}
      group: [{shape: ellipse, inset: 6%, stroke: accent + 20% ink, stroke_width: 0.25}]
    rule-words:
      gap: 1
      column:
        - text: "{text}"
          font: heading
          size: 15
          bold: true
          leading: 1.14
          inset: [1, 0.5]
        - part: starters
          height: auto
          max_height: 10.8
          padding: [1.4, 0.75]
          size: 7.5
          leading: 1.1
          radius: 1.8
          fill: accent + 50% white
          colour: ink on accent + 50% white
          low_ink: {fill: none, stroke: accent, stroke_width: 0.28, colour: ink}
    example: {part: example, tallest: 1.1}
    bubble: {shape: bubble, radius: 7, fill: paper, stroke: ink, stroke_width: 0.63, low_ink: {stroke_width: 0.35}}
    shadow: {if: not low_ink, shape: bubble, radius: 7, fill: ink, shift: [0.5, 1.4]}
    # It stops short of the edge, or a careless cut would leave a telltale strip on a neighbour.
    clue-mask: {pattern: masking, colour: clues, box: safe, inset: -0.7, at: top, height: 16.2, radius: 3.2}

  character:
    style: card
    group:
      - {style: border, bold: true}
      - box: safe
        gap: 1.4
        split:
          # An own picture takes the whole width, and the traits shrink to a caption.
          - if: art
            grow: 58
            group:
              - {style: portrait}
              - {style: rail, width: 7.4, height: auto, at: top-start, inset: 1.2, radius: 2.2, padding: [0.7, 1]}
          - if: not art
            grow: 58
            tallest: 1.26
            min_height: 26%
            gap: 1.4
            wide: {min_height: 0}
            row:
              - {style: rail, height: auto, at: top}
              - group:
                  - {style: portrait, if: not card.pips}
                  - {style: portrait, if: card.pips, padding: [0, 6.3, 0, 0]}
                  - {style: pips}
          - style: plate
            height: auto
            grow: 42
            wide: {height: 100%}
            column:
              - {style: name-band}
              - {style: divider}
              - {if: not art, part: traits, height: auto, grow: 1, min_height: 10, padding: [2.5, 1.2]}
              - {if: art, part: traits, layout: caption, size: 8, height: auto, grow: 1, min_height: 8.2, padding: [2, 0.6]}

  character-back:
    style: card
    group:
      - {if: not low_ink, pattern: rays, box: bleed, fill: characters, colour: characters + 8% white}
      - {style: frame, low_ink: {inset: -1, stroke: characters, stroke_width: 0.7}}
      - box: safe
        inset: 2.5
        column:
          - style: back-heading
            text: "{phrase.i-know-you-dont}"
            colour: on characters
            low_ink: {colour: characters on white}
          - style: back-emblem
            group:
              - ring: [{picture: "{item.icon}", shape: ellipse, fill: paper, width: 23.7%, aspect: 1, padding: 10%, style: outlined, stroke_width: 0.28}]
                repeat: deck.icons
                inset: 10%
              - if: not deck.icons
                ring: [{shape: star, fill: accent, width: 16%}, {shape: star, fill: accent, width: 10%}]
                repeat: 6
                inset: 10%
              - {style: medal, width: 54%}
              - {text: "?", width: 44%, height: 44%, size: 70, bold: true, leading: 0.8, colour: ink on accent, optional: true}
          - style: back-foot
            group: [{style: back-title, colour: accent on characters, low_ink: {colour: characters on white}}]

  rule:
    style: card
    group:
      - {if: low_ink, style: border}
      - {if: not low_ink, pattern: diamonds, box: bleed, fill: rules}
      - style: plate
        box: safe
        column:
          - height: 6.7
            padding: [2.5, 0.2]
            size: 8.5
            fill: rules
            colour: on rules
            low_ink: {fill: none, colour: ink}
            row:
              - {if: level, text: "{phrase.rule}", align: start, width: 48%}
              - {if: not level, text: "{phrase.rule}"}
              - {part: level, bold: true, tint: accent on rules, low_ink: {tint: rules}}
          - {style: outlined, shape: line, height: 0.27}
          # The example gives way to a long sentence.
          - padding: [1.6, 1.4]
            first:
              - {gap: 1, split: [{style: rule-words, grow: 30, smallest: 12.5}, {style: example, grow: 70}]}
              - {gap: 1, split: [{style: rule-words, grow: 35, smallest: 10.5}, {style: example, grow: 65}]}
              - {gap: 1, split: [{style: rule-words, grow: 42, smallest: 9}, {style: example, grow: 58}]}
              - {gap: 1, split: [{style: rule-words, grow: 50, smallest: 7}, {style: example, grow: 50}]}
              - {gap: 1, split: [{style: rule-words, grow: 70}, {style: example, grow: 30}]}
              - {style: rule-words}

  rule-back:
    style: card
    group:
      - {if: not low_ink, pattern: maze, box: bleed, fill: rules, colour: rules + 13% white}
      - {style: frame, low_ink: {inset: -1, stroke: rules, stroke_width: 0.7}}
      - box: safe
        inset: 2.5
        column:
          - style: back-heading
            text: "{phrase.rule}"
            colour: on rules
            low_ink: {colour: rules on white}
          - style: back-emblem
            group:
              - {shape: burst, inset: 5%, fill: paper, style: outlined}
              - {style: medal, width: 66%}
              - {shape: keyhole, height: 38%}
          - style: back-foot
            group: [{style: back-title, colour: accent on rules, low_ink: {colour: rules on white}}]

  word:
    style: card
    group:
      - {style: border}
      - box: above-holder
        tallest: 0.78
        two_words: {inset: [0, 0, 0, 3.5]}
        group:
          - {style: shadow}
          - style: bubble
            text: "{word}"
            font: heading
            size: 54
            smallest: 10
            bold: true
            leading: 1.05
            padding: [2.1, 2.8]
            two_words: {padding: [2.1, 1]}
      - if: not two_words
        text: "{phrase.to-me}"
        box: safe
        at: bottom
        width: 22.6
        height: 6
        padding: [1.4, 0]
        size: 9.5
        bold: true
        fill: paper
        radius: 3.2
        style: outlined
        optional: true

  # Its owner stares at it all game, so it is dark from edge to edge even in low ink.
  word-back:
    style: card
    group:
      - {pattern: masking, box: bleed, colour: "#3b60b3"}
      - {style: frame}
      - box: safe
        width: 42.3
        max_width: 100%
        height: 24.7
        max_height: 60%
        group:
          - {style: shadow}
          - style: bubble
            fill: ink
            stroke: accent
            padding: [2.5, 2.1]
            leading: 1
            column:
              - {text: "{phrase.to-me}", font: heading, size: 30, bold: true, colour: accent on ink}
              - {text: "{phrase.not-to-me}", size: 11, colour: on ink, height: auto, min_height: 34%}

  # The number lies in the middle of a dark band, and the other side has the same band behind it.
  clue:
    style: card
    group:
      - {if: low_ink, style: clue-mask}
      - {if: not low_ink, pattern: masking, box: bleed, colour: clues}
      - {if: not low_ink, style: frame}
      - box: safe
        inset: [0, 2.8]
        at: top
        width: 15.5
        height: 7.8
        radius: 4
        fill: clues + 82% ink
        stroke: accent
        colour: accent on clues + 82% ink
        padding: [1.4, 0.35]
        bold: true
        leading: 1
        first:
          - {if: wild, text: "{number}", size: 11}
          - {text: "{number}", size: 15}
      - box: safe
        inset: [0, 14, 0, 3]
        width: 45
        max_width: 100%
        height: 29.6
        max_height: 52%
        group:
          - {style: shadow}
          - style: bubble
            padding: 2.5
            column:
              - {text: "{phrase.clue}", font: heading, size: 32, bold: true, leading: 1}
              - {text: "{phrase.keep-secret}", size: 9.5, leading: 1.1, height: auto, min_height: 36%}

  clue-back:
    style: card
    group:
      - {style: clue-mask}
      - {box: safe, inset: [-0.7, 16.6, -0.7, 0], radius: 3.2, stroke: "#cbc4d9", stroke_width: 0.42, dash: dotted}
