# Brazilian Portuguese, model-translated from en.yaml.
i-know-you-dont: Eu sei… você não
to-me: Para mim!
not-to-me: …ou não é para mim?
rule: Regra secreta
clue: Pista
wild: Curinga
keep-secret: Não mostre este lado
basic: Fácil
medium: Média
hard: Difícil
'yes': sim
'no': não
none: nada
without: sem {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} e {last}'
or: '{first} ou {last}'
comma: '{first}, {last}'
start-any: Qualquer carta pode começar.
start-with: 'Comece com: {cards}.'
start-but: 'Comece com qualquer uma, menos: {cards}.'
start-such-as: Comece com uma carta válida, como {names}.
start-fitting: Comece com uma carta válida.
start-none: Nenhuma carta pode começar.
example-fits: Esta fila é válida
example-refused: Estas não valem ali
