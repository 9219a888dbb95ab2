# The words of the page that `export web` writes, in German.
web-needs-script: Zum Spielen braucht diese Seite JavaScript.
web-choose: Wähle ein Spiel
web-home: Alle Spiele
web-help: So wird gespielt
web-sound: Ton
web-close: Schließen
web-play: Spielen
web-continue: Weiterspielen
web-new-game: Neues Spiel
web-again: Noch einmal
web-face-down: Eine verdeckte Karte
web-cards-left: 'Karten auf der Hand: {count}'
web-turn: '{name}, du bist dran.'
web-pass-to: Gib weiter an {name}
web-uncover: Ich bin {name}
web-right: Richtig!
web-players: Wer spielt mit?
web-person: Mensch
web-computer: Roboter
web-player-name: Spieler {number}
web-computer-name: Roboter {number}
web-remove: '{name} entfernen'
web-computers: Die Roboter sind
web-gentle: Gemütlich
web-sharp: Schlau
web-any: Egal
web-more: Mehr Einstellungen
web-set-rule: Wähle die Regel
web-seed: Spielnummer, um dieselben Karten wieder zu bekommen
web-seed-was: Spielnummer {number}
web-deal: Karten austeilen
web-i-know-pitch: Knack die Geheimregel, gegen Roboter oder Freunde.
web-i-know-needs: Dieses Spiel braucht {characters} Figuren und {rules} Regeln.
web-i-know-help: |-
  Eine Geheimregel bestimmt, welche Karten in die Reihe dürfen. Achte darauf, was passt und was nicht.
  Tippe eine Karte an und lege sie. Passt sie nicht, behältst du sie, und eine Kopie kommt mit der Nummer ihres Platzes in die Ablage.
  Bist du dir sicher? Tippe mehrere Karten der Reihe nach an. Entweder passen alle, oder alle kommen zurück.
  Wenn du meinst, dass keine deiner Karten passt, tausche sie ein. Hast du recht, bekommst du eine Karte weniger.
  Wer keine Karten mehr hat, sieht drei Regeln. Wähle die geheime und du gewinnst, sonst darf der Nächste raten.
  Mit der Tastatur wählen die Ziffern Karten aus, und die Eingabetaste legt sie.
web-line: Die Reihe
web-tray: Karten, die nicht gepasst haben
web-thinking: '{name} überlegt…'
web-pick-cards: '{name}, welche Karte passt jetzt?'
web-pick-more: Lege sie, oder tippe der Reihe nach weitere an.
web-enlarge: Karten vergrößern
web-lay: Legen
web-lay-several: Alle {count} legen
web-trade: Nichts passt
web-trade-ask: Alle sehen deine Karten. Wenn keine passt, bekommst du neue, und zwar eine weniger.
web-trade-confirm: Meine Karten eintauschen
web-tries: '{name} probiert…'
web-trades: '{name} meint, dass nichts passt…'
web-picks: '{name} wählt eine Regel…'
web-fits: Passt!
web-refused: Passt nicht.
web-all-fit: Alle passen!
web-not-all-fit: Nicht alle passen.
web-none-fit: Keine davon passt.
web-none: Keine
web-not-all: Nicht alle
web-trade-right: Stimmt! Eine Karte weniger.
web-trade-wrong: Hoppla, {name} passt!
web-pick-rule: '{name}, welche ist die Geheimregel?'
web-this-rule: Diese ist es!
web-wrong-rule: Die ist es nicht.
web-wins: '{name} gewinnt!'
web-rule-was: 'Die Geheimregel war:'
web-why: Warum diese nicht gepasst haben
web-at-place: '{name}, auf Platz {number}'
web-needed: 'Hier war nötig:'
web-would-fit-with: 'Eine Änderung würde reichen:'
web-would-fit: '{name} hätte stattdessen gepasst.'
web-nothing-fits: Hier konnte keine Karte passen.
web-anything-but: alles außer {value}
web-aid: Hilfe für den Regelhüter
web-aid-pitch: Ihr spielt mit gedruckten Karten? Prüfe hier jede einzelne.
web-aid-help: |-
  Wähle die Geheimregel, und lass niemanden auf den Bildschirm sehen.
  Tippe die Startkarte an, und dann jede Karte, die jemand legt.
  Passt eine von mehreren Karten nicht, nimm die vorigen aus diesem Zug zurück.
  Wenn jemand eintauscht, markiere die passenden Karten und vergleiche sie mit der Hand.
  Tippe auf eine Karte in der Ablage, um zu sehen, warum sie nicht gepasst hat.
web-find: Suchen…
web-tap-starter: Tippe die Startkarte an.
web-undo: Zurücknehmen
web-mark: Passende markieren
web-to-me-pitch: Alle kennen dein Wort, nur du nicht. Spielt als Team.
web-to-me-needs: Dieses Spiel braucht {words} Wörter.
web-to-me-help: |-
  Du kannst jedes Wort lesen, nur deines nicht. Ihr gewinnt zusammen, sobald alle erraten sind.
  Bist du dran, schreib einen Hinweis für jemandes Wort, ohne zu sagen, für wen. Ein Joker gilt für jedes Wort.
  Lies die Hinweise der anderen. Passt einer zu keinem Wort, das du siehst, gilt er vielleicht dir.
  Oder lass mit einem Ratestein jemanden raten, auch dich selbst. Ein Fehler kostet den Stein, und ohne Steine verliert ihr alle.
  Sprecht bis zum Schluss nicht über die Hinweise.
web-holders: Wörter zum Raten
web-pawns: Ratesteine
web-easier: Leichter machen
web-wild-clues: Mit den Jokern spielen
web-proper-nouns: Namen als Hinweise erlauben
web-last-answers: Ein letzter Versuch, wenn die Steine weg sind
web-no-peeking: Alle anderen schauen weg!
web-must-guess: Jetzt musst du dein Wort raten.
web-last-answer: Die Steine sind weg. Du hast einen letzten Versuch.
web-clue-or-pawn: '{name}, tippe auf eine Karte für einen Hinweis.'
web-only-pawn: '{name}, du hast keine Hinweiskarten mehr.'
web-use-pawn: Mit einem Stein raten
web-who-guesses: Wer soll raten?
web-pawn-risk: Ein Fehler kostet den Stein.
web-write-clue: Schreib einen Hinweis
web-which-word: Für welches Wort?
web-give-clue: Geben
web-fair-clues: Deute auf die Bedeutung hin, nicht auf Klang oder Schreibweise.
web-no-same-word: Das ist das Wort selbst! Nimm einen anderen Hinweis.
web-no-same-family: Das gehört zur selben Wortfamilie. Nimm einen anderen Hinweis.
web-no-translation: Das ist eine Übersetzung. Nimm einen anderen Hinweis.
web-no-on-table: Dieses Wort liegt auf dem Tisch. Nimm einen anderen Hinweis.
web-no-symbol: Nimm Wörter, keine Zeichen oder einzelnen Buchstaben.
web-no-acronym: Abkürzungen sind nicht erlaubt.
web-no-proper-noun: Namen sind in diesem Spiel nicht erlaubt.
web-your-word: '{name}, wie lautet dein Wort?'
web-my-word: Mein Wort ist…
web-guess: Raten
web-guesses: '{name} rät „{word}“…'
web-pawn-lost: Nein! Ein Stein ist weg.
web-respell: Nur vertippt? Schreib es noch einmal
web-wrong-word: Nein, das ist es nicht.
web-all-win: Ihr habt gewonnen!
web-all-lose: Keine Steine mehr. Nächstes Mal!
web-unused: 'Übrige Hinweiskarten: {count}'
web-reveal: Wer für wen geschrieben hat
web-clues-for: Für {name}
