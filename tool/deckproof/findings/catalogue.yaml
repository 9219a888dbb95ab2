# Every code of a finding. `explain CODE` prints its entry, and `make generated` lists the first
# lines in the manual. An error marked `allowable` can be silenced by its own card's `allow`.

bad-clue:
  severity: warning
  manual: |-
    A word lists a clue that the rules forbid.

    No player may give the word itself, a word of its family, a translation, a symbol, an acronym or
    a proper noun. A playtest that leans on such a clue makes the word look easier than it is. A
    clue that the referee only doubts is not reported.

    Write another clue, and try it first with `deckproof clue WORD CLUE`. If the referee is wrong,
    or your table allows proper nouns, put `allow: [bad-clue]` on the word or on the deck.

bad-field:
  severity: error
  manual: |-
    A key or a value is not what the schema or the declared traits allow.

    It may be misspelt, missing or of the wrong kind. Every character needs a value for every
    trait. Keep your own notes under `meta`.

bad-font:
  severity: error
  manual: |-
    A font is missing or broken, or its licence does not let it be embedded.

    Use a `.ttf`, `.otf`, `.ttc`, `.woff` or `.woff2` file inside the content folder.

bad-picture:
  severity: error
  manual: |-
    A picture is missing, broken, too large, outside the content folder, or cannot be drawn.

    The card would lack something that a rule may speak of. Use an SVG, PNG, JPEG or WebP file, and
    give its path from the content folder. An SVG must embed every picture that it shows.

bad-predicate:
  severity: error
  manual: |-
    A predicate cannot be read, mixes kinds of value, or names something that the deck lacks.

    A predicate is one true-or-false test. It may hold:

    - `card`, `prev`, `first`, `line` and `position`, and a card's traits and `name`
    - `and`, `or`, `not`, and `a if test else b`
    - `==`, `!=`, `<`, `<=`, `>`, `>=`, `in` and `not in`
    - whole numbers with `+`, `-`, `*`, `//`, `%`, `abs`, `min` and `max`
    - text in straight quotes, lists in `[]`, indexes, slices and `len`
    - `all`, `any`, `sum`, `min`, `max` and `last` over `x for c in line if test`
    - `order(card.animal)`, a choice's place among its values

    A divisor that can be 0 with this deck is refused too. Where the meaning is plain, the hint
    gives the corrected predicate.

bad-table:
  severity: error
  manual: |-
    A spreadsheet cannot be read as cards.

    The finding names the cell or the row, and the option that settles it. No row is guessed at or
    dropped in silence. Mend the cell, or say what its column holds.

bad-yaml:
  severity: error
  manual: |-
    A file is not readable YAML, or passes one of the limits on size.

    The usual causes are a tab in an indent, and text that starts with a quote or a bracket or
    holds `: ` or ` #`. Put such text in single quotes, or on its own line after `>-`.

dead-end:
  severity: error
  allowable: true
  manual: |-
    After a short line, cards remain and none of them fits.

    No one can play again, and the game stalls. Each card exists once, so this also happens when
    every card that would fit is in the line. The finding gives a shortest such line, of at most
    `thresholds.dead_end` (5) cards. Let the rule wrap round, as in "higher, but after a 6 anything
    goes", or widen it.

duplicate:
  severity: error
  manual: |-
    A key stands twice in one mapping, or an id, name or word twice in one kind of card.

    Letter case and invisible characters make no difference. One of the two would be lost, so
    remove or rename it.

example-fails:
  severity: error
  manual: |-
    A predicate contradicts one of its rule's examples, or refuses the example's own line.

    Either the predicate does not say what the text says, or the example is wrong.
    `deckproof try RULE CARD…` shows the values behind each verdict.

few-cards:
  severity: warning
  manual: |-
    A game has some cards, but fewer than its rulebook counts on.

    I Know…You Don't comes with 72 characters and 60 rules, and To Me! with 100 words. A smaller
    deck still prints, but it may not deal a full table, and players soon know it by heart.

guessed-encoding:
  severity: warning
  manual: |-
    A file is not Unicode, so its encoding was guessed.

    A wrong guess prints wrong accents. Look at them, then save the file as UTF-8.

guessed-table:
  severity: warning
  manual: |-
    A part of a spreadsheet was left out, or had to be guessed.

    The finding names the row, the column or the sheet, and says how it was read. If that is right,
    give the column its role under `columns`, and the warning goes.

hidden-trait:
  severity: error
  manual: |-
    A rule reads a trait that the cards do not show.

    Players could never work the rule out, and the Rule Keeper could not apply it. Take
    `hidden: true` off the trait, or write the rule with traits that show.

idle-clause:
  severity: warning
  manual: |-
    A part of a predicate changes no verdict.

    The part is one side of an `and` or an `or`, a branch of an `if … else`, or a generator's
    `if`. Often it is a slip, such as `or` for `and`, and the rule plays differently from its
    text. A special case for the starter is idle too, since a test of a missing card accepts.
    Correct the part, or remove it.

lookalike-rule:
  severity: warning
  manual: |-
    When this rule is the secret, no play can rule out some other rule.

    The two differ only in what may start the line, and players never see a starter refused.
    Under "only red", the starter is red, and "same colour as before" then explains every
    verdict, so the final guess is a coin toss. Remove one, or make them differ after the starter.

low-contrast:
  severity: warning
  manual: |-
    A text is too near the colour behind it.

    It will be hard to read on paper. Darken or lighten one of the two, or put a plate behind the text.

low-resolution:
  severity: warning
  manual: |-
    A picture prints below 150 dpi.

    It will look blurred or blocky. Use a picture with more pixels, an SVG, or a smaller box.

marked-back:
  severity: error
  manual: |-
    The backs of one kind of card differ, and so give a card away.

    Players could tell a card by its back. Take the card's own name, traits and fields off the back's
    template, and any `when` that reads them.

missing-glyph:
  severity: error
  manual: |-
    A text has a letter that none of the deck's fonts can draw.

    It would print as an empty box. The built-in fonts cover Latin, Greek, Cyrillic and the usual
    card symbols. For other scripts and for emoji, copy a font that has them into the content
    folder, and list it under `deck.fonts`.

never-rejects:
  severity: error
  allowable: true
  manual: |-
    After the starter, the rule refuses no card.

    Every play is right, so there is nothing to work out. The predicate may always be true, or
    refuse only a card that is in the line already, as `card.name != prev.name` does.

no-starter:
  severity: error
  allowable: true
  manual: |-
    No card fits the empty line.

    The Rule Keeper would turn over the whole draw pile and never begin. Look for tests that
    contradict each other, and remember that `any` of an empty line is false and `sum` is 0.

same-family:
  severity: warning
  manual: |-
    Two words of the deck are of one family.

    Sewer and Sewage, or Snow and Snowman, take the same clues, so a player who holds one while the
    other is on the table cannot tell which clues are theirs. A player may also guess the one and
    hold the other, and lose a pawn for it.

    Replace one of the words. To keep both, put `allow: [same-family]` on either.

same-rule:
  severity: error
  allowable: true
  manual: |-
    Two rules give the same verdicts on every real line.

    If both come up in the final guess, a player who has understood the rule can still lose. The
    two may read very differently, and be the same only with these characters. The finding is on
    the later rule. Remove one, or change it so that some card tells them apart.

scarce-starter:
  severity: warning
  manual: |-
    Too many deals leave no starter in the draw pile.

    At the largest table, six players hold seven cards each, and the starter must come from the
    rest. If every possible starter is in a hand, the cards must be dealt again. The chance is
    exact, and `thresholds.scarce_starter` (1%) is the most allowed. Let more cards start.

stalls:
  severity: warning
  manual: |-
    Too many games reach a point where no card that is left fits.

    The games have four seats, and players who know the rule and lay one card a turn.
    `thresholds.stall` (25%) is the most allowed. Let the rule wrap round or start afresh, or add
    characters of the sort that runs out.

text-mismatch:
  severity: warning
  manual: |-
    A rule's sentence says something else than its predicate.

    Players read only the sentence, so the Rule Keeper would judge a card differently from what was
    proved. The finding names such a card where it can. Correct whichever of the two is wrong.
    `deckproof read SENTENCE` shows how the sentence was understood.

text-overflow:
  severity: error
  manual: |-
    A text does not fit on its card, even wrapped and shrunk to the smallest legible size.

    Nothing is ever cut off, since a rule with its end missing is another rule. Shorten the text,
    give a long word a space or a hyphen to break at, or choose a larger `card_size`. If the traits
    do not fit, shorten their labels, or mark those that no rule reads as `hidden`.

too-loose:
  severity: warning
  manual: |-
    Too many cards fit.

    The fit share is above `thresholds.too_loose` (0.85). Players empty their hands by luck, and
    see too few refusals to find the rule. Rules play best when 20–60% of the cards fit.

too-tight:
  severity: warning
  manual: |-
    Too few cards fit.

    The fit share is below `thresholds.too_tight` (0.15). Most hands hold no play, the line hardly
    grows, and players have little to reason from. Rules play best when 20–60% of the cards fit.

twin-characters:
  severity: warning
  manual: |-
    Two characters show the same traits.

    Only a rule about names can treat them differently, so a player learns nothing new from the
    second. Change a trait of one. A hidden trait does not count, since players cannot see it.

unsafe-text:
  severity: warning
  manual: |-
    A text lies outside the safe zone, or under a later element.

    A cut that is a little off would take part of it away, or the later element hides it. Move the
    box at least 3.2 mm inside the trim, or put the text after whatever covers it.

untranslated:
  severity: warning
  manual: |-
    A text or a phrase will print in another language than the edition's.

    Give the text in that language too, as in `word: {en: Cheese, fr: Fromage}`. A character's plain
    name serves in every language. `deckproof phrases` lists the fixed phrases that remain.
