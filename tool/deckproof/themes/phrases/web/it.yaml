# The words of the page that `export web` writes, in Italian.
web-needs-script: Per giocare, questa pagina ha bisogno di JavaScript.
web-choose: Scegli un gioco
web-home: Tutti i giochi
web-help: Come si gioca
web-sound: Suono
web-close: Chiudi
web-play: Gioca
web-continue: Continua
web-new-game: Nuova partita
web-again: Gioca ancora
web-face-down: Una carta coperta
web-cards-left: 'Carte in mano: {count}'
web-turn: '{name}, tocca a te.'
web-pass-to: Passa a {name}
web-uncover: Sono {name}
web-right: Esatto!
web-players: Chi gioca?
web-person: Persona
web-computer: Robot
web-player-name: Giocatore {number}
web-computer-name: Robot {number}
web-remove: Togli {name}
web-computers: I robot sono
web-gentle: Tranquilli
web-sharp: Furbi
web-any: A caso
web-more: Altre opzioni
web-set-rule: Scegli la regola
web-seed: Numero della partita, per riavere le stesse carte
web-seed-was: Partita numero {number}
web-deal: Dai le carte
web-i-know-pitch: Scopri la regola segreta, contro robot o amici.
web-i-know-needs: Per questo gioco servono {characters} personaggi e {rules} regole.
web-i-know-help: |-
  Una regola segreta decide quali carte entrano nella fila. Guarda quali valgono e quali no.
  Tocca una carta e giocala. Se non vale, la tieni, e una copia finisce nel vassoio con il numero del posto che voleva.
  Pensi di aver capito? Tocca più carte in ordine. O entrano tutte, o tornano tutte indietro.
  Se pensi che nessuna delle tue carte valga, cambia la mano. Se hai ragione, quella nuova ha una carta in meno.
  Chi finisce le carte vede tre regole. Scegli quella segreta per vincere, altrimenti prova il prossimo.
  Con la tastiera, i numeri scelgono le carte e Invio le gioca.
web-line: La fila
web-tray: Carte rifiutate
web-thinking: '{name} sta pensando…'
web-pick-cards: '{name}, quale carta vale adesso?'
web-pick-more: Giocala, o toccane altre in ordine.
web-enlarge: Ingrandisci le carte
web-lay: Gioca
web-lay-several: Giocane {count}
web-trade: Nessuna vale
web-trade-ask: Tutti vedranno la tua mano. Se nessuna carta vale, ne ricevi una nuova con una carta in meno.
web-trade-confirm: Cambia la mia mano
web-tries: '{name} prova…'
web-trades: '{name} dice che nessuna vale…'
web-picks: '{name} sceglie una regola…'
web-fits: Vale!
web-refused: Non vale.
web-all-fit: Valgono tutte!
web-not-all-fit: Non tutte valgono.
web-none-fit: Nessuna vale.
web-none: Nessuna
web-not-all: Non tutte
web-trade-right: Giusto! Una carta in meno.
web-trade-wrong: Ops, {name} vale!
web-pick-rule: '{name}, qual è la regola segreta?'
web-this-rule: È questa!
web-wrong-rule: Non è quella.
web-wins: Vince {name}!
web-rule-was: 'La regola segreta era:'
web-why: Perché queste non valevano
web-at-place: '{name}, al posto {number}'
web-needed: 'Qui serviva:'
web-would-fit-with: 'Basterebbe un solo cambiamento:'
web-would-fit: Al suo posto valeva {name}.
web-nothing-fits: Qui non valeva nessuna carta.
web-anything-but: tutto tranne {value}
web-aid: Aiuto per l’arbitro
web-aid-pitch: Giocate con le carte stampate? Controllale qui una per una.
web-aid-help: |-
  Scegli la regola segreta, e tieni lo schermo per te.
  Tocca la carta che apre la fila, e poi ogni carta che viene giocata.
  Se una carta di una serie non vale, annulla quelle che la precedono in quel turno.
  Quando qualcuno cambia la mano, segna le carte valide e confrontale con le sue.
  Tocca una carta nel vassoio per vedere perché non valeva.
web-find: Cerca…
web-tap-starter: Tocca la carta iniziale.
web-undo: Annulla
web-mark: Segna le valide
web-to-me-pitch: Tutti sanno la tua parola tranne te. Giocate in squadra.
web-to-me-needs: Per questo gioco servono {words} parole.
web-to-me-help: |-
  Puoi leggere tutte le parole tranne la tua. Vincete insieme quando sono state indovinate tutte.
  Al tuo turno, scrivi un indizio per la parola di qualcuno, senza dire di chi. Un Jolly vale per qualsiasi parola.
  Leggi gli indizi degli altri. Quello che non c’entra con le parole che vedi potrebbe essere per te.
  Oppure usa una pedina per far indovinare qualcuno, anche te. Un errore costa la pedina, e senza pedine perdete tutti.
  Non parlate degli indizi fino alla fine.
web-holders: Parole da indovinare
web-pawns: Pedine Risposta
web-easier: Per renderlo più facile
web-wild-clues: Aggiungi i Jolly
web-proper-nouns: Consenti i nomi propri
web-last-answers: Un ultimo tentativo quando finiscono le pedine
web-no-peeking: Gli altri non guardino!
web-must-guess: È ora di indovinare la tua parola.
web-last-answer: Le pedine sono finite. Hai un ultimo tentativo.
web-clue-or-pawn: '{name}, tocca una carta per scrivere un indizio.'
web-only-pawn: '{name}, non hai più carte Indizio.'
web-use-pawn: Indovina con una pedina
web-who-guesses: Chi deve indovinare?
web-pawn-risk: Un errore costa la pedina.
web-write-clue: Scrivi un indizio
web-which-word: Per quale parola?
web-give-clue: Dai
web-fair-clues: Suggerisci il significato, non il suono o come si scrive.
web-no-same-word: È proprio la parola! Prova un altro indizio.
web-no-same-family: È della stessa famiglia. Prova un altro indizio.
web-no-translation: È una traduzione. Prova un altro indizio.
web-no-on-table: Quella parola è sul tavolo. Prova un altro indizio.
web-no-symbol: Usa parole, non simboli o lettere singole.
web-no-acronym: Sigle e abbreviazioni non sono ammesse.
web-no-proper-noun: In questa partita i nomi propri non sono ammessi.
web-your-word: '{name}, qual è la tua parola?'
web-my-word: La mia parola è…
web-guess: Indovina
web-guesses: '{name} dice «{word}»…'
web-pawn-lost: No! Una pedina è persa.
web-respell: Solo un refuso? Riscrivila
web-wrong-word: No, non è quella.
web-all-win: Avete vinto!
web-all-lose: Pedine finite. Alla prossima!
web-unused: 'Carte Indizio avanzate: {count}'
web-reveal: Chi ha scritto per chi
web-clues-for: Per {name}
