# French, model-translated from en.yaml.
i-know-you-dont: Je sais… pas toi
to-me: Pour moi !
not-to-me: …ou pas pour moi ?
rule: Règle secrète
clue: Indice
wild: Joker
keep-secret: Gardez cette face cachée
basic: Facile
medium: Moyen
hard: Difficile
'yes': oui
'no': non
none: rien
without: sans {trait}
answer: '{trait} : {answer}'
trait-is: '{trait} {values}'
and: '{first} et {last}'
or: '{first} ou {last}'
comma: '{first}, {last}'
start-any: Toute carte peut commencer.
start-with: 'Commencez par : {cards}.'
start-but: 'Commencez par tout sauf : {cards}.'
start-such-as: Commencez par une carte valable, comme {names}.
start-fitting: Commencez par une carte valable.
start-none: Aucune carte ne peut commencer.
example-fits: Cette file est valable
example-refused: Refusées à cette place
