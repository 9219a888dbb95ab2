# The words of the page that `export web` writes, in Dutch.
web-needs-script: Deze pagina heeft JavaScript nodig om te spelen.
web-choose: Kies een spel
web-home: Alle spellen
web-help: Zo speel je
web-sound: Geluid
web-close: Sluiten
web-play: Spelen
web-continue: Verder spelen
web-new-game: Nieuw spel
web-again: Nog een keer
web-face-down: Een gedekte kaart
web-cards-left: 'Kaarten in de hand: {count}'
web-turn: '{name}, jij bent aan de beurt.'
web-pass-to: Geef door aan {name}
web-uncover: Ik ben {name}
web-right: Dat is het!
web-players: Wie doet er mee?
web-person: Mens
web-computer: Robot
web-player-name: Speler {number}
web-computer-name: Robot {number}
web-remove: '{name} verwijderen'
web-computers: De robots zijn
web-gentle: Rustig
web-sharp: Slim
web-any: Alles
web-more: Meer keuzes
web-set-rule: Kies de regel
web-seed: Spelnummer, om dezelfde kaarten weer te krijgen
web-seed-was: Spelnummer {number}
web-deal: Deel de kaarten
web-i-know-pitch: Kraak de geheime regel, tegen robots of vrienden.
web-i-know-needs: Voor dit spel zijn {characters} personages en {rules} regels nodig.
web-i-know-help: |-
  Een geheime regel bepaalt welke kaarten in de rij mogen. Let op wat past en wat niet.
  Tik op een kaart en leg hem. Past hij niet, dan houd je hem, en gaat er een kopie in de bak met het nummer van die plek.
  Weet je het zeker? Tik meer kaarten op volgorde aan. Ze passen allemaal, of ze komen allemaal terug.
  Denk je dat niets in je hand past, ruil hem dan in. Heb je gelijk, dan krijg je één kaart minder.
  Wie geen kaarten meer heeft, ziet drie regels. Kies de geheime om te winnen, anders mag de volgende het proberen.
  Op een toetsenbord kies je kaarten met de cijfers en leg je ze met Enter.
web-line: De rij
web-tray: Kaarten die niet pasten
web-thinking: '{name} denkt na…'
web-pick-cards: '{name}, welke kaart past nu?'
web-pick-more: Leg hem, of tik er meer op volgorde aan.
web-enlarge: Kaarten vergroten
web-lay: Leggen
web-lay-several: Leg alle {count}
web-trade: Niets past
web-trade-ask: Iedereen ziet je hand. Als geen kaart past, krijg je een nieuwe hand met één kaart minder.
web-trade-confirm: Mijn hand inruilen
web-tries: '{name} probeert…'
web-trades: '{name} zegt dat niets past…'
web-picks: '{name} kiest een regel…'
web-fits: Hij past!
web-refused: Hij past niet.
web-all-fit: Ze passen allemaal!
web-not-all-fit: Niet alle passen.
web-none-fit: Geen enkele past.
web-none: Geen
web-not-all: Niet alle
web-trade-right: Klopt! Eén kaart minder.
web-trade-wrong: Oeps, {name} past!
web-pick-rule: '{name}, wat is de geheime regel?'
web-this-rule: Deze is het!
web-wrong-rule: Die is het niet.
web-wins: '{name} wint!'
web-rule-was: 'De geheime regel was:'
web-why: Waarom deze niet pasten
web-at-place: '{name}, op plek {number}'
web-needed: 'Hier was nodig:'
web-would-fit-with: 'Eén verandering zou genoeg zijn:'
web-would-fit: '{name} had hier wel gepast.'
web-nothing-fits: Hier kon geen enkele kaart passen.
web-anything-but: alles behalve {value}
web-aid: Hulp voor de spelleider
web-aid-pitch: Spelen jullie met gedrukte kaarten? Controleer ze hier.
web-aid-help: |-
  Kies de geheime regel, en laat niemand meekijken.
  Tik op de kaart waarmee de rij begint, en daarna op elke kaart die iemand legt.
  Past één van meerdere kaarten niet, maak dan de eerdere van die beurt ongedaan.
  Ruilt iemand in, markeer dan de kaarten die passen en vergelijk ze met de hand.
  Tik op een kaart in de bak om te zien waarom hij niet paste.
web-find: Zoeken…
web-tap-starter: Tik op de beginkaart.
web-undo: Ongedaan maken
web-mark: Markeer wat past
web-to-me-pitch: Iedereen kent jouw woord, behalve jij. Werk samen.
web-to-me-needs: Voor dit spel zijn {words} woorden nodig.
web-to-me-help: |-
  Je kunt elk woord lezen behalve het jouwe. Jullie winnen samen als alle woorden geraden zijn.
  Schrijf in je beurt een hint voor iemands woord, en zeg niet voor wie. Een Joker geldt voor elk woord.
  Lees de hints van de anderen. Past er een bij geen enkel woord dat je ziet, dan is die misschien voor jou.
  Of laat met een pion iemand raden, ook jezelf. Fout raden kost de pion, en zonder pionnen verliezen jullie allemaal.
  Praat pas aan het eind over de hints.
web-holders: Woorden om te raden
web-pawns: Raadpionnen
web-easier: Maak het makkelijker
web-wild-clues: Doe de Jokers erbij
web-proper-nouns: Namen mogen als hint
web-last-answers: Nog één keer raden als de pionnen op zijn
web-no-peeking: De rest kijkt even weg!
web-must-guess: Tijd om je woord te raden.
web-last-answer: De pionnen zijn op. Je mag nog één keer raden.
web-clue-or-pawn: '{name}, tik op een kaart voor een hint.'
web-only-pawn: '{name}, je Hintkaarten zijn op.'
web-use-pawn: Raden met een pion
web-who-guesses: Wie moet er raden?
web-pawn-risk: Fout raden kost de pion.
web-write-clue: Schrijf een hint
web-which-word: Voor welk woord?
web-give-clue: Geven
web-fair-clues: Hint naar de betekenis, niet naar de klank of de spelling.
web-no-same-word: Dat is het woord zelf! Probeer een andere hint.
web-no-same-family: Dat is familie van het woord. Probeer een andere hint.
web-no-translation: Dat is een vertaling. Probeer een andere hint.
web-no-on-table: Dat woord ligt op tafel. Probeer een andere hint.
web-no-symbol: Gebruik woorden, geen symbolen of losse letters.
web-no-acronym: Afkortingen mogen niet.
web-no-proper-noun: Namen mogen in dit spel niet.
web-your-word: '{name}, wat is jouw woord?'
web-my-word: Mijn woord is…
web-guess: Raden
web-guesses: '{name} raadt ‘{word}’…'
web-pawn-lost: Nee! Eén pion is weg.
web-respell: Alleen een spelfout? Typ het opnieuw
web-wrong-word: Nee, dat is het niet.
web-all-win: Jullie hebben gewonnen!
web-all-lose: De pionnen zijn op. Volgende keer!
web-unused: 'Hintkaarten over: {count}'
web-reveal: Wie schreef voor wie
web-clues-for: Voor {name}
