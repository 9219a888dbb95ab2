part-covers: Woordschermen × {count}
make-cover: |-
  Plaats de schermen
  Vouw elk scherm onderaan om de lichte wand van zijn houder en lijm de flappen erachter. De kaart toont dan alleen het bovenste woord.
cover: Scherm {number}
box-heading: Kaartendoosjes
box-number: Doosje {number} van {count}
box-cut: |-
  Knippen
  Druk enkelzijdig af op je dikste karton. Knip langs de doorgetrokken omtrek en langs de sleuven tussen de flappen.
box-fold: |-
  Vouwen
  Ril elke streepjeslijn met een liniaal en een bot mes, en vouw hem van je af.
box-glue: |-
  Lijmen
  Lijm de lange strook achter de tegenoverliggende rand, zodat er een koker ontstaat. Vouw onderaan de kleine flappen en de gestreepte naar binnen en lijm de gekleurde eroverheen. Het deksel steek je aan de voorkant in.
box-join: |-
  Een doosje uit twee delen
  Lijm eerst de lange strook van elk deel achter de vrije rand van het andere.
box-flap: Lijm
