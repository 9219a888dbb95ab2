# The fixed phrases on the cards.
i-know-you-dont: I Know… You Don’t
to-me: To Me!
not-to-me: …or not to me?
rule: Secret rule
clue: Clue
wild: Wild
keep-secret: Keep this side secret
basic: Basic
medium: Medium
hard: Hard
'yes': 'yes'
'no': 'no'
none: none
without: no {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} and {last}'
or: '{first} or {last}'
comma: '{first}, {last}'
start-any: Any card may start.
start-with: 'Start with: {cards}.'
start-but: 'Start with any card but: {cards}.'
start-such-as: Start with a card that fits, such as {names}.
start-fitting: Start with a card that fits.
start-none: No card may start.
example-fits: This line fits
example-refused: These do not fit there
