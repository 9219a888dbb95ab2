# Spanish, model-translated from en.yaml.
i-know-you-dont: Yo lo sé… tú no
to-me: ¡Para mí!
not-to-me: …¿o no es para mí?
rule: Regla secreta
clue: Pista
wild: Comodín
keep-secret: No enseñes esta cara
basic: Fácil
medium: Media
hard: Difícil
'yes': sí
'no': 'no'
none: nada
without: sin {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} y {last}'
or: '{first} o {last}'
comma: '{first}, {last}'
start-any: Cualquier carta puede empezar.
start-with: 'Empieza con: {cards}.'
start-but: 'Empieza con cualquiera salvo: {cards}.'
start-such-as: Empieza con una carta válida, como {names}.
start-fitting: Empieza con una carta válida.
start-none: Ninguna carta puede empezar.
example-fits: Esta fila es válida
example-refused: Estas no valen ahí
