# The words of the page that `export web` writes. In a help text, each line is one step.
web-needs-script: This page needs JavaScript to play.
web-choose: Choose a game
web-home: All games
web-help: How to play
web-sound: Sound
web-close: Close
web-play: Play
web-continue: Carry on
web-new-game: New game
web-again: Play again
web-face-down: A card, face down
web-cards-left: 'Cards in hand: {count}'
web-turn: '{name}, it is your turn.'
web-pass-to: Pass to {name}
web-uncover: I am {name}
web-right: That’s it!

web-players: Who is playing?
web-person: Person
web-computer: Robot
web-player-name: Player {number}
web-computer-name: Robot {number}
web-remove: Remove {name}
web-computers: The robots are
web-gentle: Gentle
web-sharp: Sharp
web-any: Any
web-more: More choices
web-set-rule: Choose the rule
web-seed: Deal number, to get the same cards again
web-seed-was: Deal number {number}
web-deal: Deal the cards

web-i-know-pitch: Crack the secret rule, against robots or friends.
web-i-know-needs: This game needs {characters} characters and {rules} rules.
web-i-know-help: |-
  A secret rule decides which cards may join the line. Watch what gets in, and what does not.
  Tap a card and lay it. If it does not fit, you keep it, and a copy goes in the tray with the number of the place that it tried for.
  Feeling sure? Tap several cards in order. They all get in, or they all come back.
  If you think that nothing in your hand fits, trade it in. When you are right, your new hand is one card smaller.
  Once a hand is empty, its player sees three rules. Pick the secret one to win, or the next player gets a try.
  With a keyboard, the digits pick cards and Enter lays them.
web-line: The line
web-tray: Cards that did not fit
web-thinking: '{name} is thinking…'
web-pick-cards: '{name}, which card fits next?'
web-pick-more: Lay it, or tap more cards in order.
web-enlarge: See the cards larger
web-lay: Lay it
web-lay-several: Lay all {count}
web-trade: Nothing fits
web-trade-ask: Everyone will see your hand. If no card fits, you get a new hand with one card fewer.
web-trade-confirm: Trade in my hand
web-tries: '{name} tries…'
web-trades: '{name} says that nothing fits…'
web-picks: '{name} picks a rule…'
web-fits: It fits!
web-refused: It doesn’t fit.
web-all-fit: They all fit!
web-not-all-fit: Not all of these fit.
web-none-fit: None of these fits.
web-none: None
web-not-all: Not all
web-trade-right: Right! One card fewer.
web-trade-wrong: Oops, {name} fits!
web-pick-rule: '{name}, which is the secret rule?'
web-this-rule: It’s this one!
web-wrong-rule: Not that one.
web-wins: '{name} wins!'
web-rule-was: 'The secret rule was:'
web-why: Why these did not fit
web-at-place: '{name}, at place {number}'
web-needed: 'Needed here:'
web-would-fit-with: 'It would fit with one change:'
web-would-fit: '{name} would have fitted instead.'
web-nothing-fits: No card could fit here.
web-anything-but: anything but {value}

web-aid: Rule Keeper’s aid
web-aid-pitch: Playing with printed cards? Check each one here.
web-aid-help: |-
  Choose the secret rule, and keep the screen to yourself.
  Tap the card that starts the line, and then each card as a player lays it.
  If one of several cards does not fit, undo the ones that came before it in that turn.
  When a player trades in, mark the cards that fit and compare them with the hand.
  Tap a card in the tray to see why it did not fit.
web-find: Find…
web-tap-starter: Tap the starting card.
web-undo: Undo
web-mark: Mark what fits

web-to-me-pitch: Everyone knows your word but you. Work as a team.
web-to-me-needs: This game needs {words} words.
web-to-me-help: |-
  You can read every word but your own. You all win once every word has been guessed.
  On your turn, write a clue for someone’s word, and don’t say whose. A Wild card works for any word.
  Read the others’ clues. One that suits no word you can see may be meant for you.
  Or use a pawn to make someone guess, yourself included. A wrong guess costs the pawn, and with none left you all lose.
  Don’t talk about the clues until the end.
web-holders: Words to guess
web-pawns: Guess pawns
web-easier: Make it easier
web-wild-clues: Add the Wild Clue cards
web-proper-nouns: Allow names as clues
web-last-answers: One last guess when the pawns run out
web-no-peeking: Everyone else, look away!
web-must-guess: It is time to guess your word.
web-last-answer: No pawns are left. You get one last guess.
web-clue-or-pawn: '{name}, tap a card to write a clue.'
web-only-pawn: '{name}, you have no Clue cards left.'
web-use-pawn: Use a pawn to guess
web-who-guesses: Who should guess?
web-pawn-risk: A wrong guess costs the pawn.
web-write-clue: Write a clue
web-which-word: Which word is it for?
web-give-clue: Give it
web-fair-clues: Hint at what the word means, not at how it sounds or is spelt.
web-no-same-word: That is the word itself! Try another clue.
web-no-same-family: That is from the word’s own family. Try another clue.
web-no-translation: That is a translation. Try another clue.
web-no-on-table: That word is on the table. Try another clue.
web-no-symbol: Use words, not symbols or single letters.
web-no-acronym: Initials and short forms are not allowed.
web-no-proper-noun: Names are not allowed in this game.
web-your-word: '{name}, what is your word?'
web-my-word: My word is…
web-guess: Guess
web-guesses: '{name} guesses “{word}”…'
web-pawn-lost: No! One pawn is lost.
web-respell: Only misspelt? Type it again
web-wrong-word: No, that isn’t it.
web-all-win: You all win!
web-all-lose: Out of pawns. Next time!
web-unused: 'Clue cards to spare: {count}'
web-reveal: Who wrote for whom
web-clues-for: For {name}
