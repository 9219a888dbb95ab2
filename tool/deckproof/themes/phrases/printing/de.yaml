part-covers: Wortblenden × {count}
make-cover: |-
  Blenden anbringen
  Falte jede Blende unten um die helle Wand ihres Halters und klebe die Laschen dahinter. Die Karte zeigt dann nur ihr oberes Wort.
cover: Blende {number}
box-heading: Kartenschachteln
box-number: Schachtel {number} von {count}
box-cut: |-
  Schneiden
  Drucke einseitig auf deinen stärksten Karton. Schneide am durchgezogenen Umriss und an den Schlitzen zwischen den Klappen entlang.
box-fold: |-
  Falten
  Rille jede gestrichelte Linie mit Lineal und stumpfem Messer und falte sie von dir weg.
box-glue: |-
  Kleben
  Klebe die lange Lasche hinter die gegenüberliegende Kante, sodass eine Röhre entsteht. Falte unten die kleinen Klappen und die gestreifte ein und klebe die farbige darüber. Der Deckel wird vorn eingesteckt.
box-join: |-
  Eine Schachtel aus zwei Teilen
  Klebe zuerst die lange Lasche jedes Teils hinter die freie Kante des anderen.
box-flap: Kleben
