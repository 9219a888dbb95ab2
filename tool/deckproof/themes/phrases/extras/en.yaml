# The phrases of the pages and pieces beside the cards. A section's first line is its heading.
print-first: Read this before you print
print-paper: |-
  Paper
  {paper}, as heavy as your printer takes. Card of 200 g/m² is ideal.
print-scale: |-
  Scale
  100%, or “Actual size”. Turn off “Fit to page”.
print-duplex-long: |-
  Sides
  Two-sided, flipped on the long edge. Try pages 3–4 first.
print-duplex-short: |-
  Sides
  Two-sided, flipped on the short edge. Try pages 3–4 first.
print-fold: |-
  Sides
  One-sided. Fold each sheet of cards between the dashed marks, print outwards, and glue it shut before you cut.
print-fronts: |-
  Sides
  One-sided. With no backs, cards need thick paper or opaque sleeves.
print-ruler: |-
  Check the scale
  This must match a real ruler, or the cards will be off too.
print-mm: mm
print-inches: in
print-cut: |-
  Cut
  Lay a steel rule between each pair of marks, and cut on the front. Stop short of the paper’s edge, so that the marks last until the final cut.
print-sleeves: |-
  Sleeve
  The cards measure {width} × {height} mm. On thin paper, slip each into a sleeve with an old playing card behind it.
print-wipe: |-
  Make the Clue cards wipe clean
  Laminate them, or use glossy clear sleeves with no card behind, and write with dry-erase markers. Or use pencil, and print refills.
print-contents: In this file
print-page: page {first}
print-pages: pages {first}–{last}
part-guide: How to play
part-characters: Character cards × {count}
part-rules: Rule cards × {count}
part-words: Word cards × {count}
part-clues: Clue cards × {count}
part-references: Reference cards × {count}
part-holders: Card holders × {count}
part-pawns: Guess pawns × {count}
make-holder: |-
  Fold the holders
  Cut out each strip whole. Fold the dashed lines away from you, and the dotted ones towards you. Push tongue A up under hem B, and pinch. On thin paper, add glue.
make-join: |-
  Join the halves
  Glue tab C behind the top of the dark wall of its number.
make-pawn: |-
  Fold the pawns
  Fold all three lines away from you, and glue one foot on the other.
make-secret: |-
  Keep the rules alike
  The final guess passes three rule cards face down, so a back that stands out gives the game away. Print every rule on the same paper, and cut or sleeve them all the same way.
calibration-long: |-
  Calibration: front
  Print both sides at 100%, flipped on the long edge, on plain paper from the tray that the cards will use. Then turn the sheet over.
calibration-short: |-
  Calibration: front
  Print both sides at 100%, flipped on the short edge, on plain paper from the tray that the cards will use. Then turn the sheet over.
calibration-back: |-
  Calibration: back
  Hold this side up to a light.
  If the dot is not inside the ring, the printer flips on the other edge.
  Find the rung of each ladder that lies on the line from the other side, and build with
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Holder {number}
holder-wall: No peeking!
pawn: Guess
pawn-spare: Spare
i-know-pitch: One of you knows the rule. The rest have seven cards and a hunch.
i-know-players: '{fewest}–{most} players · ages 10 and up'
i-know-figure: Say the secret is “stars and circles take turns”.
i-know-figure-line: The line so far
i-know-figure-fits: 'Fits: it joins the line'
i-know-figure-refused: 'Refused: take it back'
i-know-aim: |-
  The aim
  Watch which characters are let into the line, and work out why. Empty your hand, then pick out the secret rule to win.
i-know-set-up: |-
  Set up
  Choose a Rule Keeper, who judges and holds no hand. The Keeper reads through the rule cards and keeps one secret. New to the game? Read a few rules aloud, and let the oldest keep a Basic one.
  The Keeper shuffles the characters, gives everyone else {hand} cards, and stacks the rest face down. From that pile the Keeper picks a card that fits, and starts the line with it.
i-know-turn: |-
  Take turns
  Go clockwise, from the Keeper’s left. Do one of three things.
i-know-one: |-
  A. Try one card
  Offer it face up at the corner of the line’s last card. If it fits, it joins the line. If not, you take it back.
i-know-run: |-
  B. Try a run
  Offer several cards in order. They all join the line, or, if even one is wrong, you take them all back.
i-know-trade: |-
  C. Trade in
  Sure that nothing of yours fits? Show everyone your hand.
  If you are right, it is discarded, and you get a new hand from the pile, one card smaller. A last card traded this way leaves you with none.
  If you are wrong, the Keeper moves one of your fitting cards to the line, and deals you another in its place.
i-know-guess: |-
  The final guess
  Once your hand is empty, the Keeper shuffles the secret rule with two random ones, and slides you all three. Read them, and show your pick to the Keeper alone.
  Right? You win. Wrong? The three cards go face down to the next player, skipping the Keeper, until someone finds the rule.
i-know-rule-card: |-
  Reading a rule card
  The band under the rule says which cards may start the line. Each crossed card would be refused in the place of the one above it.
i-know-snags: |-
  If you run out
  An empty pile is made again from the shuffled discards. If no card in the pile can start the line, deal again.
i-know-card-one: |-
  A. Try one card
  It joins the line, or comes back.
i-know-card-run: |-
  B. Try a run
  All fit in order, or all come back.
i-know-card-trade: |-
  C. Trade in
  Show your hand. Nothing fits? Get a new one, a card smaller. If one fits, it is played, and you draw one.
i-know-card-end: |-
  Hand empty?
  Pick the secret rule out of three.
i-know-card-secret: |-
  Pick a secret rule
  Show it to no one.
i-know-card-deal: |-
  Deal {hand} cards each
  Start the line with a card from the pile that fits.
i-know-card-judge: |-
  Judge every play
  Say whether it fits, and never why.
i-know-card-final: |-
  Final guess
  Shuffle the secret with two random rules. After a wrong pick, they pass clockwise.
card-turn: On your turn
card-keeper: Rule Keeper
to-me-pitch: You can read every word but your own. Which clues are meant for you?
to-me-players: '{fewest}–{most} players · all on one team'
to-me-figure-word: Iceberg
to-me-figure-clue: floats
to-me-figure-theirs: You see their word…
to-me-figure-number: …pick its number in secret…
to-me-figure-write: …and write on the other side.
to-me-figure-yours: Yours stays hidden.
to-me-set-up: |-
  Set up
  Everyone takes a marker and a holder, numbered clockwise from 1. Three players take two holders each. Stand a Word card in yours, facing away, unread.
  Shuffle the {clues} Clue cards of each holder in play, and deal them all. Keep their numbers to yourself. Put out 2 Guess pawns for up to four holders, or 3 for more.
to-me-turn: |-
  Take turns
  Go clockwise, from holder 1. Do one of two things. Out of Clue cards? Then you must do B.
to-me-clue: |-
  A. Give a clue
  Choose one of your Clue cards. On its blank side, write a hint for the word in the holder with that number. Lay it before your own holder, hint up, and never say whom it is for. If the number is yours, or its word is solved, hint at any word.
to-me-guess: |-
  B. Call for a guess
  Set a pawn before any player, even yourself. They name their word (either one, if they have two).
  Right: tip that holder back, and return the pawn. Wrong: the pawn is lost, and the word stays hidden. Clues stay where they lie.
to-me-fair: |-
  Keep clues fair
  Hint at what the word means, never at its sound or its holder’s number. No translations, no words of its family, no symbols or acronyms, no proper nouns, and no word that you can read in a holder.
  Don’t discuss the clues. Even “nice one!” gives something away.
to-me-end: |-
  Win or lose together
  Solve every word, and you win: your score is the number of Clue cards left unused. If the pawns run out first, you all lose. Only now may you tell whom each clue was for.
to-me-easier: |-
  Make it easier
  Allow proper nouns. Shuffle in the Wild cards, which hint at any word. Add spare pawns. Or, when the last pawn goes, allow one last try at each word.
to-me-harder: |-
  Make it harder
  Play with more holders, or with fewer pawns.
to-me-card-clue: |-
  A. Give a clue
  Write a hint for the holder with your card’s number. Yours, or solved? Hint at any word.
to-me-card-guess: |-
  B. Call for a guess
  Give anyone a pawn, even yourself. A wrong guess loses it.
to-me-card-end: |-
  Solve every word
  Do it before the last pawn is lost.
to-me-card-meaning: |-
  Meaning only
  Never the sound, or the holder’s number.
to-me-card-never: |-
  Never write
  a translation
  a word of the same family
  a symbol or an acronym
  a proper noun
  a word on show in a holder
to-me-card-quiet: |-
  No table talk
  Never say whom a clue is for.
card-fair: Fair clues
