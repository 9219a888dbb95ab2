# Italian, model-translated from en.yaml.
i-know-you-dont: Io lo so… tu no
to-me: Per me!
not-to-me: …o non per me?
rule: Regola segreta
clue: Indizio
wild: Jolly
keep-secret: Non mostrare questo lato
basic: Facile
medium: Media
hard: Difficile
'yes': sì
'no': 'no'
none: niente
without: senza {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} e {last}'
or: '{first} o {last}'
comma: '{first}, {last}'
start-any: Può iniziare qualsiasi carta.
start-with: 'Inizia con: {cards}.'
start-but: 'Inizia con tutto tranne: {cards}.'
start-such-as: Inizia con una carta valida, come {names}.
start-fitting: Inizia con una carta valida.
start-none: Nessuna carta può iniziare.
example-fits: Questa fila è valida
example-refused: Queste lì non valgono
