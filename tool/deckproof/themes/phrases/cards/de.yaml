# German, model-translated from en.yaml.
i-know-you-dont: Ich weiß es… du nicht
to-me: Für mich!
not-to-me: …oder nicht für mich?
rule: Geheimregel
clue: Hinweis
wild: Joker
keep-secret: Diese Seite bleibt geheim
basic: Leicht
medium: Mittel
hard: Schwer
'yes': ja
'no': nein
none: nichts
without: ohne {trait}
answer: '{trait}: {answer}'
trait-is: '{trait} {values}'
and: '{first} und {last}'
or: '{first} oder {last}'
comma: '{first}, {last}'
start-any: Jede Karte darf beginnen.
start-with: 'Beginne mit: {cards}.'
start-but: 'Beginne mit allem außer: {cards}.'
start-such-as: Beginne mit einer passenden Karte, etwa {names}.
start-fitting: Beginne mit einer passenden Karte.
start-none: Keine Karte darf beginnen.
example-fits: Diese Reihe passt
example-refused: Diese passen dort nicht
