part-covers: Caches × {count}
make-cover: |-
  Ajouter les caches
  Pliez chaque cache autour du bas de la paroi claire de son chevalet et collez ses rabats derrière. La carte glissée ne montre que le mot du haut.
cover: Cache {number}
box-heading: Étuis à cartes
box-number: Étui {number} sur {count}
box-cut: |-
  Découper
  Imprimez au recto de votre carton le plus épais. Découpez le contour en trait plein et les fentes entre les rabats.
box-fold: |-
  Plier
  Marquez chaque ligne de tirets avec une règle et une lame émoussée, puis pliez-la vers l’arrière.
box-glue: |-
  Coller
  Collez le long onglet derrière le bord opposé pour former un tube. En bas, repliez les petits rabats et le rabat hachuré, puis collez le rabat coloré par-dessus. Le couvercle se glisse à l’avant.
box-join: |-
  Un étui en deux pièces
  Collez d’abord le long onglet de chaque pièce derrière le bord libre de l’autre.
box-flap: Colle
