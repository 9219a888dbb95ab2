# The portrait theme: the picture fills the card, with gold lines and a serif on deep colours.
# Lengths are millimetres on a poker card, and `drawn_for` scales them to any other size.
templates:
  fonts:
    heading: DM Serif Display
  colours:
    ink: "#171a2f"
    paper: "#f8f0dd"
    accent: "#e6bd63"
    characters: "#5c1733"
    rules: "#123744"
    clues: "#8f6426"
    words: ["#7a1f3d", "#14525c", "#2b3577", "#1f5637", "#56286e", "#8a3d17"]
  ornament: rings

  styles:
    card: {drawn_for: poker}
    ground: {if: not low_ink, box: bleed, fill: tint}
    gilt: {stroke: accent, stroke_width: 0.3, low_ink: {stroke: ink, stroke_width: 0.2}}
    frame:
      box: safe
      group:
        - {style: gilt, shape: rect, stroke_width: 0.55, low_ink: {stroke_width: 0.3}}
        - {style: gilt, shape: rect, inset: 0.9, stroke_width: 0.15}
        - {style: stud, at: top-left, shift: [-0.75, -0.75]}
        - {style: stud, at: top-right, shift: [0.75, -0.75]}
        - {style: stud, at: bottom-left, shift: [-0.75, 0.75]}
        - {style: stud, at: bottom-right, shift: [0.75, 0.75]}
    stud: {fill: accent, width: 2.2, aspect: 1, turn: 45, low_ink: {fill: ink}}
    flourish:
      height: 2.4
      gap: 1.2
      justify: centre
      row:
        - {style: gilt, shape: line, width: 26%}
        - {style: stud, width: 1.6}
        - {style: gilt, shape: line, width: 26%}
    light: {colour: paper on tint, low_ink: {colour: ink}}
    golden: {colour: accent on tint, low_ink: {colour: ink}}
    # Two squares make a star, and a disc in it holds the emblem.
    compass:
      aspect: 1
      group:
        - {style: gilt, shape: ellipse}
        - {style: gilt, shape: ellipse, inset: 3%, stroke_width: 0.5, dash: dotted}
        - {style: gilt, shape: rect, inset: 18%}
        - {style: gilt, shape: rect, inset: 18%, turn: 45}
        - {style: gilt, shape: ellipse, inset: 23%, fill: ink, stroke_width: 0.6, low_ink: {fill: none}}
    emblem: {colour: accent on ink, low_ink: {colour: ink}}
    back-heading:
      font: heading
      size: 16
      leading: 1.05
      min_height: 17%
      wide: {box: [58%, 0, 42%, 60%]}
    back-emblem: {aspect: 1, max_height: 64%, wide: {box: [0, 0, 55%, 100%], max_height: 100%}}
    back-foot: {min_height: 17%, font: heading, size: 12, wide: {box: [58%, 60%, 42%, 40%]}}
    rule-words:
      gap: 0.6
      column:
        - {style: light, text: "{text}", font: heading, size: 16, leading: 1.12, inset: [1, 0.4]}
        - style: golden
          part: starters
          height: auto
          max_height: 10
          padding: [1, 0.4]
          size: 7.5
          italic: true
          leading: 1.1
    example: {style: light, part: example, tallest: 1.1}
    plaque: {fill: ink, stroke: accent, stroke_width: 0.45, colour: accent on ink}
    # It stops short of the edge, or a careless cut would leave a telltale strip on a neighbour.
    clue-mask: {pattern: masking, colour: clues, box: safe, inset: -0.7, at: top, height: 17.2}

  character:
    style: card
    group:
      - part: portrait
        box: bleed
        fit: cover
        padding: [12, 5, 3, 20.5]
        wide: {padding: [11, 5, 3, 14]}
      - box: safe
        height: auto
        max_height: 50%
        at: bottom
        colour: paper on ink
        low_ink: {colour: ink}
        column:
          - {if: not low_ink, box: [-15, -4.5, 100% + 30, 6.7], fill: [none, ink]}
          - {box: [-15, 2, 100% + 30, 100% + 13], fill: ink, low_ink: {box: [-15, 0, 100% + 30, 100% + 15], fill: white}}
          - height: auto
            font: heading
            size: 23
            leading: 1
            first:
              - {text: "{name}", height: 8.4, smallest: 12}
              - {text: "{name}", height: 14}
          - height: 2
            gap: 1.2
            justify: centre
            row:
              - {style: gilt, shape: line, width: 36%}
              - {style: [stud, gilt], width: 1.7, fill: tint, stroke_width: 0.2}
              - {style: gilt, shape: line, width: 36%}
          - {part: traits, layout: caption, size: 7.5, height: auto, min_height: 7, padding: [0, 0.4, 0, 0]}
      # A ribbon from the top edge, which a fanned hand leaves in sight.
      - box: safe
        at: top-start
        width: 7.2
        height: auto
        max_height: 66%
        group:
          - {style: gilt, shape: ribbon, box: [0, -15, 100%, 100% + 18.5], fill: paper, if: card.traits}
          - {part: marks, height: auto, padding: [0.8, 0]}

  character-back:
    style: card
    group:
      - {if: not low_ink, pattern: rings, box: bleed, fill: characters, colour: characters + 22% black}
      - {style: frame}
      - box: safe
        inset: 3.5
        gap: 1
        colour: accent on characters
        low_ink: {colour: characters on white}
        column:
          - {style: back-heading, text: "{phrase.i-know-you-dont}"}
          - style: back-emblem
            group:
              - {style: compass}
              - {style: emblem, text: "?", font: heading, width: 40%, height: 36%, size: 70, leading: 0.8, optional: true}
          - {style: back-foot, group: [{text: "{deck.title}"}]}

  rule:
    style: card
    group:
      - {style: ground}
      - {style: gilt, shape: rect, box: safe, inset: -0.4}
      - box: safe
        padding: [1.2, 0.6, 1.2, 1.2]
        column:
          - style: golden
            height: 5.2
            padding: [1, 0]
            font: heading
            size: 9.5
            row:
              - {if: level, text: "{phrase.rule}", align: start, width: 48%}
              - {if: not level, text: "{phrase.rule}"}
              - {part: level}
          - {style: gilt, shape: line, height: 0.6, stroke_width: 0.15}
          # The example gives way to a long sentence.
          - first:
              - {gap: 1, split: [{style: rule-words, grow: 31, smallest: 13}, {style: example, grow: 69}]}
              - {gap: 1, split: [{style: rule-words, grow: 35, smallest: 11}, {style: example, grow: 65}]}
              - {gap: 1, split: [{style: rule-words, grow: 42, smallest: 9}, {style: example, grow: 58}]}
              - {gap: 1, split: [{style: rule-words, grow: 50, smallest: 7}, {style: example, grow: 50}]}
              - {gap: 1, split: [{style: rule-words, grow: 70}, {style: example, grow: 30}]}
              - {style: rule-words}

  rule-back:
    style: card
    group:
      - {if: not low_ink, pattern: maze, box: bleed, fill: rules, colour: rules + 30% black}
      - {style: frame}
      - box: safe
        inset: 3.5
        gap: 1
        colour: accent on rules
        low_ink: {colour: rules on white}
        column:
          - {style: back-heading, text: "{phrase.rule}"}
          - style: back-emblem
            group: [{style: compass}, {style: emblem, shape: keyhole, height: 32%}]
          - {style: back-foot, group: [{text: "{deck.title}"}]}

  word:
    style: card
    group:
      - {if: not low_ink, pattern: rays, box: bleed, fill: tint, colour: tint + 10% black}
      - {style: frame}
      - box: above-holder
        inset: [4.5, 5, 4.5, 0]
        two_words: {inset: [4.5, 2.4]}
        justify: centre
        column:
          - {style: flourish}
          - style: light
            text: "{word}"
            font: heading
            size: 50
            smallest: 10
            leading: 1.05
            max_height: 27
          - {style: flourish}
      - style: golden
        if: not two_words
        text: "{phrase.to-me}"
        font: heading
        size: 11
        box: safe
        inset: 3
        at: bottom
        height: 6
        optional: true

  # Its owner stares at it all game, so it is dark from edge to edge even in low ink.
  word-back:
    style: card
    group:
      - {pattern: masking, box: bleed, colour: "#4a5490"}
      - {box: safe, stroke: accent, stroke_width: 0.55}
      - style: plaque
        shape: ellipse
        box: safe
        width: 82%
        aspect: 1
        max_height: 88%
        padding: [12%, 24%]
        column:
          - {shape: ellipse, box: [-12%, -40%, 124%, 180%], stroke: accent, stroke_width: 0.4, dash: dotted}
          - {text: "{phrase.to-me}", font: heading, size: 32, leading: 1}
          - {text: "{phrase.not-to-me}", size: 9.5, italic: true, colour: paper on ink, height: auto, min_height: 34%, leading: 1}

  # The number lies in the middle of a dark band, and the other side has the same band behind it.
  clue:
    style: card
    group:
      - {if: low_ink, style: clue-mask}
      - {if: not low_ink, pattern: masking, box: bleed, colour: clues}
      - {if: not low_ink, style: frame}
      - style: plaque
        shape: ribbon
        box: safe
        inset: [0, 3.6]
        at: top
        width: 20
        height: 7.6
        padding: [2.6, 0.3]
        font: heading
        leading: 1
        first:
          - {if: wild, text: "{number}", size: 11}
          - {text: "{number}", size: 15}
      - style: plaque
        box: safe
        inset: [4, 17, 4, 4]
        max_height: 30
        padding: 2
        low_ink: {fill: none, stroke: ink, stroke_width: 0.2, colour: ink}
        column:
          - {text: "{phrase.clue}", font: heading, size: 32, leading: 1}
          - {style: flourish, if: not wide}
          - {text: "{phrase.keep-secret}", size: 9, italic: true, leading: 1.1, height: auto, min_height: 36%}

  clue-back:
    style: card
    group:
      - {style: clue-mask}
      - {box: safe, inset: [-0.5, 17.8, -0.5, 0], stroke: clues + 40% white, stroke_width: 0.25}
