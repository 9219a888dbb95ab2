# Dutch, model-translated from en.yaml.
i-know-you-dont: Ik weet het… jij niet
to-me: Voor mij!
not-to-me: …of niet voor mij?
rule: Geheime regel
clue: Hint
wild: Joker
keep-secret: Houd deze kant geheim
basic: Makkelijk
medium: Gemiddeld
hard: Moeilijk
'yes': ja
'no': nee
none: niets
without: geen {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} en {last}'
or: '{first} of {last}'
comma: '{first}, {last}'
start-any: Elke kaart mag beginnen.
start-with: 'Begin met: {cards}.'
start-but: 'Begin met alles behalve: {cards}.'
start-such-as: Begin met een kaart die past, zoals {names}.
start-fitting: Begin met een kaart die past.
start-none: Geen enkele kaart mag beginnen.
example-fits: Deze rij past
example-refused: Deze passen daar niet
