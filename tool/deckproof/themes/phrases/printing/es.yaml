part-covers: Tapapalabras × {count}
make-cover: |-
  Añade los tapapalabras
  Dobla cada uno en torno al pie de la pared clara de su atril y pega las solapas detrás. La carta solo muestra su palabra de arriba.
cover: Tapapalabras {number}
box-heading: Cajas para las cartas
box-number: Caja {number} de {count}
box-cut: |-
  Recorta
  Imprime a una cara en tu cartulina más gruesa. Corta por el contorno continuo y por las ranuras entre las solapas.
box-fold: |-
  Dobla
  Marca cada línea de rayas con una regla y un cuchillo sin filo, y dóblala hacia atrás.
box-glue: |-
  Pega
  Pega la pestaña larga detrás del borde opuesto para formar un tubo. Abajo, dobla las solapas pequeñas y la rayada, y pega encima la de color. La tapa se mete por delante.
box-join: |-
  Una caja en dos piezas
  Pega primero la pestaña larga de cada pieza detrás del borde libre de la otra.
box-flap: Pegar
