# Italian, model-translated from en.yaml.
print-first: Da leggere prima di stampare
print-paper: |-
  Carta
  {paper}, pesante quanto la stampante permette. L’ideale è un cartoncino da 200 g/m².
print-scale: |-
  Scala
  100% o «Dimensioni effettive». Disattiva «Adatta alla pagina».
print-duplex-long: |-
  Lati
  Fronte-retro, girando sul lato lungo. Prova prima le pagine 3–4.
print-duplex-short: |-
  Lati
  Fronte-retro, girando sul lato corto. Prova prima le pagine 3–4.
print-fold: |-
  Lati
  Solo fronte. Piega ogni foglio lungo i trattini, con la stampa in fuori, e incollalo prima di tagliare.
print-fronts: |-
  Lati
  Solo fronte. Senza dorsi servono carta spessa o bustine opache.
print-ruler: |-
  Controlla la scala
  Deve corrispondere a un righello vero, o saranno sbagliate anche le carte.
print-mm: mm
print-inches: poll.
print-cut: |-
  Taglia
  Appoggia una riga di metallo tra ogni coppia di segni e taglia sul fronte. Fermati prima del bordo, così i segni restano fino all’ultimo taglio.
print-sleeves: |-
  Imbusta
  Le carte misurano {width} × {height} mm. Se la carta è sottile, infila ognuna in una bustina con una vecchia carta da gioco dietro.
print-wipe: |-
  Rendi cancellabili le carte Indizio
  Plastificale, o usa bustine lucide senza carta dietro, e scrivi con pennarelli cancellabili. Oppure usa la matita e ristampale.
print-contents: In questo file
print-page: pagina {first}
print-pages: pagine {first}–{last}
part-guide: Come si gioca
part-characters: Carte Personaggio × {count}
part-rules: Carte Regola × {count}
part-words: Carte Parola × {count}
part-clues: Carte Indizio × {count}
part-references: Carte di riepilogo × {count}
part-holders: Supporti × {count}
part-pawns: Pedine Risposta × {count}
make-holder: |-
  Piega i supporti
  Ritaglia ogni striscia intera. Piega all’indietro le linee a trattini e verso di te quelle a puntini. Infila la linguetta A sotto l’orlo B e premi. Se la carta è sottile, incolla.
make-join: |-
  Unisci le metà
  Incolla l’aletta C dietro la cima della parete scura con lo stesso numero.
make-pawn: |-
  Piega le pedine
  Piega all’indietro le tre linee e incolla un piede sull’altro.
make-secret: |-
  Tieni le regole tutte uguali
  Alla fine si passano tre carte Regola coperte, e un dorso diverso svelerebbe il segreto. Stampale tutte sulla stessa carta, e tagliale o imbustale allo stesso modo.
calibration-long: |-
  Calibrazione: fronte
  Stampa i due lati al 100%, girando sul lato lungo, su carta comune presa dal vassoio delle carte. Poi gira il foglio.
calibration-short: |-
  Calibrazione: fronte
  Stampa i due lati al 100%, girando sul lato corto, su carta comune presa dal vassoio delle carte. Poi gira il foglio.
calibration-back: |-
  Calibrazione: retro
  Guarda questo lato in controluce.
  Se il punto non è nel cerchio, la stampante gira il foglio sull’altro lato.
  Su ogni scala trova il piolo che cade sulla linea dell’altra faccia, e rigenera con
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Supporto {number}
holder-wall: Non sbirciare!
pawn: Risposta
pawn-spare: Riserva
i-know-pitch: Uno di voi conosce la regola. Gli altri hanno sette carte e un sospetto.
i-know-players: '{fewest}–{most} giocatori · dai 10 anni'
i-know-figure: Poniamo che il segreto sia «stelle e cerchi si alternano».
i-know-figure-line: La fila finora
i-know-figure-fits: 'Valida: entra nella fila'
i-know-figure-refused: 'Rifiutata: riprendila'
i-know-aim: |-
  Lo scopo
  Osserva quali personaggi entrano nella fila e capisci perché. Svuota la mano, poi riconosci la regola segreta per vincere.
i-know-set-up: |-
  Preparazione
  Scegliete un Arbitro, che giudica e non ha carte in mano. L’Arbitro legge le carte Regola e ne tiene una segreta. Prima partita? Leggete qualche regola ad alta voce, e il più grande ne tenga una facile.
  L’Arbitro mescola i personaggi, dà {hand} carte a ciascuno degli altri e lascia il resto coperto. Da quel mazzo sceglie una carta valida, con cui inizia la fila.
i-know-turn: |-
  A turno
  Si gioca in senso orario, dalla sinistra dell’Arbitro. Fai una di queste tre cose.
i-know-one: |-
  A. Prova una carta
  Proponila scoperta, all’angolo dell’ultima carta della fila. Se è valida, entra nella fila. Se no, la riprendi.
i-know-run: |-
  B. Prova una serie
  Proponi più carte in ordine. Entrano tutte nella fila oppure, se anche una sola è sbagliata, le riprendi tutte.
i-know-trade: |-
  C. Cambia la mano
  Nessuna delle tue carte va bene? Mostra la mano a tutti.
  Se hai ragione, la scarti e ne ricevi una nuova, con una carta in meno. Se era la tua ultima carta, resti senza.
  Se hai torto, l’Arbitro mette in fila una delle tue carte valide e te ne dà un’altra.
i-know-guess: |-
  La risposta finale
  Quando hai la mano vuota, l’Arbitro mescola la regola segreta con altre due a caso e te le passa. Leggile e mostra la tua scelta solo all’Arbitro.
  Giusta? Hai vinto. Sbagliata? Le tre carte passano coperte al prossimo giocatore, saltando l’Arbitro, finché qualcuno trova la regola.
i-know-rule-card: |-
  Leggere una carta Regola
  La fascia sotto la regola dice quali carte possono iniziare la fila. Ogni carta con la croce sarebbe rifiutata al posto di quella che le sta sopra.
i-know-snags: |-
  Se le carte finiscono
  Se il mazzo finisce, rifatelo mescolando gli scarti. Se nessuna carta del mazzo può iniziare la fila, ridistribuite.
i-know-card-one: |-
  A. Prova una carta
  Entra nella fila, o torna indietro.
i-know-card-run: |-
  B. Prova una serie
  Valgono tutte, o tornano tutte.
i-know-card-trade: |-
  C. Cambia la mano
  Mostrala. Niente va bene? Prendine una nuova, con una carta in meno. Se una vale, si gioca e ne peschi una.
i-know-card-end: |-
  Mano vuota?
  Scegli la regola segreta fra tre.
i-know-card-secret: |-
  Scegli una regola segreta
  Non mostrarla a nessuno.
i-know-card-deal: |-
  Dai {hand} carte a testa
  Inizia la fila con una carta valida del mazzo.
i-know-card-judge: |-
  Giudica ogni mossa
  Di’ se è valida, mai perché.
i-know-card-final: |-
  Risposta finale
  Mescola il segreto con altre due regole. Dopo un errore, passano a sinistra.
card-turn: Al tuo turno
card-keeper: Arbitro
to-me-pitch: Vedi tutte le parole tranne la tua. Quali indizi sono per te?
to-me-players: '{fewest}–{most} giocatori · una sola squadra'
to-me-figure-word: Zattera
to-me-figure-clue: legno
to-me-figure-theirs: Vedi la sua parola…
to-me-figure-number: …scegli in segreto il suo numero…
to-me-figure-write: …e scrivi sull’altro lato.
to-me-figure-yours: La tua resta nascosta.
to-me-set-up: |-
  Preparazione
  Ognuno prende un pennarello e un supporto, numerati da 1 in senso orario. In tre, due supporti a testa. Metti nel tuo una carta Parola, rivolta agli altri, senza leggerla.
  Mescolate le {clues} carte Indizio di ogni supporto in gioco e distribuitele tutte. Tenete segreti i loro numeri. Preparate 2 pedine Risposta fino a quattro supporti, 3 se sono di più.
to-me-turn: |-
  A turno
  Si gioca in senso orario, dal supporto 1. Fai una di queste due cose. Hai finito le carte Indizio? Devi fare la B.
to-me-clue: |-
  A. Dai un indizio
  Scegli una tua carta Indizio. Sul lato bianco scrivi un indizio per la parola del supporto con quel numero. Posala davanti al tuo supporto, con l’indizio in vista, senza dire per chi è. Se il numero è il tuo, o la sua parola è risolta, scegli una parola qualsiasi.
to-me-guess: |-
  B. Chiedi una risposta
  Metti una pedina davanti a un giocatore, anche a te. Quel giocatore dice la sua parola (una delle due, se ne ha due).
  Giusta: coricate il supporto e riprendete la pedina. Sbagliata: la pedina è persa e la parola resta nascosta. Gli indizi restano dove sono.
to-me-fair: |-
  Indizi leali
  Alludi al significato della parola, mai al suo suono o al numero del supporto. Niente traduzioni, parole della stessa famiglia, simboli, sigle, nomi propri o parole che leggi in un supporto.
  Non commentate gli indizi. Anche un «bello!» rivela qualcosa.
to-me-end: |-
  Si vince o si perde insieme
  Risolvete tutte le parole per vincere: ogni carta Indizio non usata vale un punto. Se prima finiscono le pedine, perdete tutti. Solo allora potete dire per chi era ogni indizio.
to-me-easier: |-
  Più facile
  Ammettete i nomi propri. Aggiungete i Jolly, validi per ogni parola, o le pedine di riserva. Oppure, dopo l’ultima pedina, concedete un ultimo tentativo per parola.
to-me-harder: |-
  Più difficile
  Giocate con più supporti, o con meno pedine.
to-me-card-clue: |-
  A. Dai un indizio
  Scrivi per il supporto con il numero della tua carta. È il tuo, o è risolto? Scegli una parola qualsiasi.
to-me-card-guess: |-
  B. Chiedi una risposta
  Dai una pedina a chi vuoi, anche a te. Con un errore è persa.
to-me-card-end: |-
  Risolvete ogni parola
  Prima di perdere l’ultima pedina.
to-me-card-meaning: |-
  Solo il significato
  Mai il suono o il numero del supporto.
to-me-card-never: |-
  Non scrivere mai
  una traduzione
  una parola della stessa famiglia
  un simbolo o una sigla
  un nome proprio
  una parola in vista in un supporto
to-me-card-quiet: |-
  Niente commenti
  Non dire mai per chi è un indizio.
card-fair: Indizi leali
