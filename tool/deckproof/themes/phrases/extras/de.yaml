# German, model-translated from en.yaml.
print-first: Bitte vor dem Drucken lesen
print-paper: |-
  Papier
  {paper}, so schwer, wie der Drucker es erlaubt. Ideal ist Karton mit 200 g/m².
print-scale: |-
  Größe
  100 % oder „Tatsächliche Größe“. Schalte „An Seite anpassen“ aus.
print-duplex-long: |-
  Seiten
  Beidseitig, an der langen Kante gewendet. Teste zuerst die Seiten 3–4.
print-duplex-short: |-
  Seiten
  Beidseitig, an der kurzen Kante gewendet. Teste zuerst die Seiten 3–4.
print-fold: |-
  Seiten
  Einseitig. Falte jeden Bogen an den Strichmarken, Druck nach außen, und klebe ihn vor dem Schneiden zu.
print-fronts: |-
  Seiten
  Einseitig. Ohne Rückseiten brauchst du dickes Papier oder blickdichte Hüllen.
print-ruler: |-
  Größe prüfen
  Das hier muss zu einem echten Lineal passen, sonst stimmen auch die Karten nicht.
print-mm: mm
print-inches: Zoll
print-cut: |-
  Schneiden
  Lege ein Stahllineal an je zwei Marken und schneide auf der Vorderseite. Höre vor dem Papierrand auf, damit die Marken bis zum letzten Schnitt bleiben.
print-sleeves: |-
  Hüllen
  Die Karten messen {width} × {height} mm. Stecke dünnes Papier mit einer alten Spielkarte dahinter in eine Hülle.
print-wipe: |-
  Hinweiskarten abwischbar machen
  Laminiere sie oder nimm glatte, klare Hüllen ohne Karte dahinter, und schreibe mit Whiteboardstiften. Oder nimm Bleistift und drucke nach.
print-contents: In dieser Datei
print-page: Seite {first}
print-pages: Seiten {first}–{last}
part-guide: Spielanleitung
part-characters: Figurenkarten × {count}
part-rules: Regelkarten × {count}
part-words: Wortkarten × {count}
part-clues: Hinweiskarten × {count}
part-references: Übersichtskarten × {count}
part-holders: Kartenhalter × {count}
part-pawns: Ratesteine × {count}
make-holder: |-
  Halter falten
  Schneide jeden Streifen am Stück aus. Falte gestrichelte Linien von dir weg und gepunktete zu dir hin. Schiebe Zunge A unter Saum B und drücke fest. Klebe dünnes Papier.
make-join: |-
  Hälften verbinden
  Klebe Lasche C oben hinter die dunkle Wand mit derselben Nummer.
make-pawn: |-
  Ratesteine falten
  Falte alle drei Linien von dir weg und klebe die Füße aufeinander.
make-secret: |-
  Alle Regeln gleich halten
  Am Ende wandern drei Regelkarten verdeckt herum, und eine auffällige Rückseite verrät alles. Drucke alle Regeln auf dasselbe Papier und schneide oder hülle sie gleich.
calibration-long: |-
  Kalibrierung: Vorderseite
  Drucke beide Seiten mit 100 %, an der langen Kante gewendet, auf Normalpapier aus dem Fach für die Karten. Drehe das Blatt dann um.
calibration-short: |-
  Kalibrierung: Vorderseite
  Drucke beide Seiten mit 100 %, an der kurzen Kante gewendet, auf Normalpapier aus dem Fach für die Karten. Drehe das Blatt dann um.
calibration-back: |-
  Kalibrierung: Rückseite
  Halte diese Seite gegen das Licht.
  Liegt der Punkt nicht im Ring, wendet der Drucker an der anderen Kante.
  Suche auf jeder Leiter die Sprosse, die auf der Linie der anderen Seite liegt, und baue neu mit
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Halter {number}
holder-wall: Nicht spicken!
pawn: Raten
pawn-spare: Ersatz
i-know-pitch: Einer von euch kennt die Regel. Die anderen haben sieben Karten und eine Ahnung.
i-know-players: '{fewest}–{most} Personen · ab 10 Jahren'
i-know-figure: Angenommen, das Geheimnis lautet „Sterne und Kreise wechseln sich ab“.
i-know-figure-line: Die Reihe bisher
i-know-figure-fits: 'Passt: kommt in die Reihe'
i-know-figure-refused: 'Abgelehnt: nimm sie zurück'
i-know-aim: |-
  Das Ziel
  Beobachte, welche Figuren in die Reihe dürfen, und finde heraus, warum. Leere deine Hand und erkenne dann die Geheimregel, um zu gewinnen.
i-know-set-up: |-
  Vorbereitung
  Bestimmt einen Regelhüter. Er urteilt und hat keine Handkarten. Er sieht die Regelkarten durch und behält eine geheim. Erste Partie? Lest ein paar Regeln vor, und der Älteste hütet eine leichte.
  Der Hüter mischt die Figuren, gibt allen anderen {hand} Karten und legt den Rest verdeckt ab. Aus diesem Stapel wählt er eine passende Karte und beginnt damit die Reihe.
i-know-turn: |-
  Reihum spielen
  Spielt im Uhrzeigersinn, links vom Hüter beginnend. Tu eines von drei Dingen.
i-know-one: |-
  A. Eine Karte versuchen
  Lege sie offen an die Ecke der letzten Karte. Passt sie, kommt sie in die Reihe. Sonst nimmst du sie zurück.
i-know-run: |-
  B. Eine Folge versuchen
  Biete mehrere Karten der Reihe nach an. Alle bleiben liegen, oder du nimmst alle zurück, wenn auch nur eine falsch ist.
i-know-trade: |-
  C. Tauschen
  Sicher, dass keine deiner Karten passt? Zeige allen deine Hand.
  Stimmt das, wird sie abgeworfen, und du bekommst eine neue mit einer Karte weniger. War es deine letzte Karte, ist deine Hand leer.
  Irrst du dich, legt der Hüter eine deiner passenden Karten an und gibt dir dafür eine neue.
i-know-guess: |-
  Die Schlussfrage
  Ist deine Hand leer, mischt der Hüter die Geheimregel mit zwei zufälligen und gibt dir alle drei. Lies sie und zeige deine Wahl nur dem Hüter.
  Richtig? Du gewinnst. Falsch? Die drei Karten wandern verdeckt weiter, am Hüter vorbei, bis jemand die Regel findet.
i-know-rule-card: |-
  Eine Regelkarte lesen
  Das Band unter der Regel sagt, welche Karten beginnen dürfen. Jede Karte mit Kreuz würde an der Stelle der Karte darüber abgelehnt.
i-know-snags: |-
  Wenn Karten fehlen
  Ist der Stapel leer, mischt die abgeworfenen Karten neu. Kann keine Karte im Stapel beginnen, teilt neu aus.
i-know-card-one: |-
  A. Eine Karte versuchen
  Sie bleibt liegen oder kommt zurück.
i-know-card-run: |-
  B. Eine Folge versuchen
  Alle passen, oder alle kommen zurück.
i-know-card-trade: |-
  C. Tauschen
  Zeige deine Hand. Passt nichts? Nimm eine neue mit einer Karte weniger. Passt eine, wird sie gelegt, und du ziehst nach.
i-know-card-end: |-
  Hand leer?
  Finde die Geheimregel unter dreien.
i-know-card-secret: |-
  Wähle eine Geheimregel
  Zeige sie niemandem.
i-know-card-deal: |-
  Gib allen {hand} Karten
  Beginne die Reihe mit einer passenden Karte vom Stapel.
i-know-card-judge: |-
  Beurteile jeden Zug
  Sage, ob er passt, aber nie, warum.
i-know-card-final: |-
  Schlussfrage
  Mische das Geheimnis mit zwei anderen Regeln. Nach einem Irrtum wandern sie nach links.
card-turn: Du bist dran
card-keeper: Regelhüter
to-me-pitch: Du siehst jedes Wort außer deinem. Welche Hinweise gelten dir?
to-me-players: '{fewest}–{most} Personen · alle in einem Team'
to-me-figure-word: Eisberg
to-me-figure-clue: treibt
to-me-figure-theirs: Du siehst ihr Wort…
to-me-figure-number: …wählst geheim seine Nummer…
to-me-figure-write: …und schreibst auf die andere Seite.
to-me-figure-yours: Deines bleibt verborgen.
to-me-set-up: |-
  Vorbereitung
  Alle nehmen einen Stift und einen Halter, im Uhrzeigersinn ab 1 nummeriert. Zu dritt nimmt jeder zwei Halter. Stelle ungelesen eine Wortkarte hinein, von dir abgewandt.
  Mischt die {clues} Hinweiskarten jedes Halters im Spiel und verteilt alle. Haltet ihre Nummern geheim. Legt bei bis zu vier Haltern 2 Ratesteine bereit, sonst 3.
to-me-turn: |-
  Reihum spielen
  Spielt im Uhrzeigersinn, ab Halter 1. Tu eines von zwei Dingen. Keine Hinweiskarte mehr? Dann musst du B wählen.
to-me-clue: |-
  A. Einen Hinweis geben
  Wähle eine deiner Hinweiskarten. Schreibe auf die leere Seite einen Hinweis zum Wort im Halter mit dieser Nummer. Lege sie offen vor deinen Halter und sage nie, wem sie gilt. Ist es deine Nummer oder ist das Wort gelöst, wähle ein beliebiges Wort.
to-me-guess: |-
  B. Raten lassen
  Stelle einen Ratestein vor eine Person, auch vor dich selbst. Sie nennt ihr Wort (bei zweien eines davon).
  Richtig: Kippt den Halter um und legt den Stein zurück. Falsch: Der Stein ist verloren, und das Wort bleibt geheim. Hinweise bleiben liegen.
to-me-fair: |-
  Faire Hinweise
  Ziele auf die Bedeutung des Wortes, nie auf den Klang oder die Nummer des Halters. Keine Übersetzungen, verwandten Wörter, Symbole, Abkürzungen oder Eigennamen, und kein Wort, das du in einem Halter siehst.
  Redet nicht über die Hinweise. Schon ein „Gut!“ verrät etwas.
to-me-end: |-
  Gemeinsam gewinnen oder verlieren
  Löst ihr alle Wörter, gewinnt ihr: Jede übrige Hinweiskarte zählt einen Punkt. Gehen vorher die Ratesteine aus, verlieren alle. Erst jetzt dürft ihr sagen, wem jeder Hinweis galt.
to-me-easier: |-
  Leichter
  Erlaubt Eigennamen. Mischt die Joker dazu, die für jedes Wort gelten. Nehmt Ersatzsteine. Oder erlaubt nach dem letzten Stein noch einen Versuch je Wort.
to-me-harder: |-
  Schwerer
  Spielt mit mehr Haltern oder weniger Ratesteinen.
to-me-card-clue: |-
  A. Einen Hinweis geben
  Schreibe für den Halter mit der Nummer deiner Karte. Deiner oder gelöst? Wähle ein beliebiges Wort.
to-me-card-guess: |-
  B. Raten lassen
  Gib jemandem einen Stein, auch dir selbst. Bei einem Irrtum ist er weg.
to-me-card-end: |-
  Löst alle Wörter
  Bevor der letzte Stein verloren ist.
to-me-card-meaning: |-
  Nur die Bedeutung
  Nie der Klang oder die Halternummer.
to-me-card-never: |-
  Schreibe nie
  eine Übersetzung
  ein verwandtes Wort
  ein Symbol oder eine Abkürzung
  einen Eigennamen
  ein Wort, das in einem Halter steht
to-me-card-quiet: |-
  Keine Absprachen
  Sage nie, wem ein Hinweis gilt.
card-fair: Faire Hinweise
