# Spanish, model-translated from en.yaml.
print-first: Lee esto antes de imprimir
print-paper: |-
  Papel
  {paper}, tan grueso como admita tu impresora. Lo ideal es cartulina de 200 g/m².
print-scale: |-
  Escala
  100 % o «Tamaño real». Desactiva «Ajustar a la página».
print-duplex-long: |-
  Caras
  A doble cara, por el borde largo. Prueba primero las páginas 3–4.
print-duplex-short: |-
  Caras
  A doble cara, por el borde corto. Prueba primero las páginas 3–4.
print-fold: |-
  Caras
  A una cara. Dobla cada hoja por las marcas discontinuas, con lo impreso hacia fuera, y pégala antes de cortar.
print-fronts: |-
  Caras
  A una cara. Sin dorsos, hace falta papel grueso o fundas opacas.
print-ruler: |-
  Comprueba la escala
  Esto debe coincidir con una regla de verdad, o las cartas tampoco medirán bien.
print-mm: mm
print-inches: pulg.
print-cut: |-
  Cortar
  Pon una regla de metal entre cada par de marcas y corta por el anverso. Para antes del borde, y así las marcas durarán hasta el último corte.
print-sleeves: |-
  Enfundar
  Las cartas miden {width} × {height} mm. Si el papel es fino, mete cada una en una funda con un naipe viejo detrás.
print-wipe: |-
  Haz borrables las cartas de Pista
  Plastifícalas o usa fundas brillantes sin carta detrás, y escribe con rotulador de pizarra. O usa lápiz e imprime más.
print-contents: En este archivo
print-page: página {first}
print-pages: páginas {first}–{last}
part-guide: Cómo se juega
part-characters: Cartas de Personaje × {count}
part-rules: Cartas de Regla × {count}
part-words: Cartas de Palabra × {count}
part-clues: Cartas de Pista × {count}
part-references: Cartas de ayuda × {count}
part-holders: Atriles × {count}
part-pawns: Peones de Respuesta × {count}
make-holder: |-
  Dobla los atriles
  Recorta cada tira entera. Dobla las líneas de rayas hacia atrás y las de puntos hacia ti. Mete la lengüeta A bajo el pliegue B y aprieta. Si el papel es fino, pégalo.
make-join: |-
  Une las mitades
  Pega la pestaña C detrás de lo alto de la pared oscura de su número.
make-pawn: |-
  Dobla los peones
  Dobla las tres líneas hacia atrás y pega un pie sobre el otro.
make-secret: |-
  Que las reglas sean iguales
  Al final se pasan tres cartas de Regla boca abajo, y un dorso distinto delataría el secreto. Imprímelas todas en el mismo papel, y córtalas o enfúndalas igual.
calibration-long: |-
  Calibración: anverso
  Imprime las dos caras al 100 %, por el borde largo, en papel normal de la bandeja que usarán las cartas. Luego da la vuelta a la hoja.
calibration-short: |-
  Calibración: anverso
  Imprime las dos caras al 100 %, por el borde corto, en papel normal de la bandeja que usarán las cartas. Luego da la vuelta a la hoja.
calibration-back: |-
  Calibración: reverso
  Mira esta cara al trasluz.
  Si el punto no está dentro del círculo, la impresora gira la hoja por el otro borde.
  Busca en cada escalera el peldaño que cae sobre la línea de la otra cara, y vuelve a generar con
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Atril {number}
holder-wall: ¡No vale mirar!
pawn: Respuesta
pawn-spare: Reserva
i-know-pitch: Una persona sabe la regla. Las demás tienen siete cartas y una corazonada.
i-know-players: '{fewest}–{most} jugadores · a partir de 10 años'
i-know-figure: Supón que el secreto es «estrellas y círculos se alternan».
i-know-figure-line: La fila hasta ahora
i-know-figure-fits: 'Vale: entra en la fila'
i-know-figure-refused: 'Rechazada: recógela'
i-know-aim: |-
  El objetivo
  Fíjate en qué personajes entran en la fila y deduce por qué. Vacía tu mano y reconoce la regla secreta para ganar.
i-know-set-up: |-
  Preparación
  Elegid un Árbitro, que juzga y no tiene mano. El Árbitro lee las cartas de Regla y guarda una en secreto. ¿Primera partida? Leed algunas reglas en voz alta, y que el mayor guarde una fácil.
  El Árbitro baraja los personajes, da {hand} cartas a cada uno de los demás y deja el resto boca abajo. De ese mazo elige una carta válida, y con ella empieza la fila.
i-know-turn: |-
  Por turnos
  Jugad en sentido horario, desde la izquierda del Árbitro. Haz una de estas tres cosas.
i-know-one: |-
  A. Probar una carta
  Ofrécela boca arriba en la esquina de la última carta de la fila. Si vale, entra en la fila. Si no, la recoges.
i-know-run: |-
  B. Probar una serie
  Ofrece varias cartas en orden. Entran todas en la fila o, si una sola falla, las recoges todas.
i-know-trade: |-
  C. Cambiar la mano
  ¿Seguro que ninguna carta tuya vale? Enseña tu mano a todos.
  Si aciertas, se descarta y recibes otra con una carta menos. Si era tu última carta, te quedas sin ninguna.
  Si te equivocas, el Árbitro pone en la fila una de tus cartas válidas y te da otra en su lugar.
i-know-guess: |-
  La respuesta final
  Cuando vacíes tu mano, el Árbitro baraja la regla secreta con otras dos al azar y te pasa las tres. Léelas y enseña tu elección solo al Árbitro.
  ¿Aciertas? Ganas. ¿Fallas? Las tres cartas pasan boca abajo al siguiente, saltando al Árbitro, hasta que alguien dé con la regla.
i-know-rule-card: |-
  Cómo leer una carta de Regla
  La banda bajo la regla dice qué cartas pueden empezar la fila. Cada carta con un aspa sería rechazada en el lugar de la que tiene encima.
i-know-snags: |-
  Si faltan cartas
  Si el mazo se acaba, barajad los descartes para formar otro. Si ninguna carta del mazo puede empezar la fila, repartid de nuevo.
i-know-card-one: |-
  A. Probar una carta
  Entra en la fila, o vuelve.
i-know-card-run: |-
  B. Probar una serie
  Valen todas, o vuelven todas.
i-know-card-trade: |-
  C. Cambiar la mano
  Enséñala. ¿Nada vale? Recibe otra, con una carta menos. Si una vale, se juega y robas otra.
i-know-card-end: |-
  ¿Mano vacía?
  Elige la regla secreta entre tres.
i-know-card-secret: |-
  Elige una regla secreta
  No se la enseñes a nadie.
i-know-card-deal: |-
  Da {hand} cartas a cada uno
  Empieza la fila con una carta válida del mazo.
i-know-card-judge: |-
  Juzga cada jugada
  Di si vale, y nunca por qué.
i-know-card-final: |-
  Respuesta final
  Baraja el secreto con otras dos reglas. Tras un fallo, pasan a la izquierda.
card-turn: En tu turno
card-keeper: Árbitro
to-me-pitch: Ves todas las palabras menos la tuya. ¿Qué pistas son para ti?
to-me-players: '{fewest}–{most} jugadores · un solo equipo'
to-me-figure-word: Glaciar
to-me-figure-clue: hielo
to-me-figure-theirs: Ves su palabra…
to-me-figure-number: …eliges su número en secreto…
to-me-figure-write: …y escribes en la otra cara.
to-me-figure-yours: La tuya sigue oculta.
to-me-set-up: |-
  Preparación
  Cada uno toma un rotulador y un atril, numerados desde el 1 en sentido horario. Con tres jugadores, dos atriles cada uno. Pon en el tuyo una carta de Palabra, hacia fuera y sin leerla.
  Barajad las {clues} cartas de Pista de cada atril en juego y repartidlas todas. No digáis sus números. Sacad 2 peones de Respuesta con hasta cuatro atriles, o 3 con más.
to-me-turn: |-
  Por turnos
  Jugad en sentido horario, desde el atril 1. Haz una de estas dos cosas. ¿Sin cartas de Pista? Debes hacer la B.
to-me-clue: |-
  A. Dar una pista
  Elige una de tus cartas de Pista. En su cara en blanco, escribe una pista para la palabra del atril con ese número. Déjala boca arriba ante tu atril, sin decir para quién es. Si el número es el tuyo, o su palabra ya está resuelta, elige cualquier palabra.
to-me-guess: |-
  B. Pedir una respuesta
  Pon un peón ante cualquier jugador, incluso ante ti. Esa persona dice su palabra (una de las dos, si tiene dos).
  Acierto: tumbad ese atril y recuperad el peón. Fallo: el peón se pierde y la palabra sigue oculta. Las pistas se quedan donde están.
to-me-fair: |-
  Pistas limpias
  Alude al significado de la palabra, nunca a su sonido ni al número de su atril. Nada de traducciones, palabras de su familia, símbolos, siglas, nombres propios ni palabras que veas en un atril.
  No comentéis las pistas. Hasta un «¡qué buena!» revela algo.
to-me-end: |-
  Ganar o perder juntos
  Resolved todas las palabras y ganaréis: cada carta de Pista sin usar es un punto. Si antes se acaban los peones, perdéis todos. Solo entonces podéis contar para quién era cada pista.
to-me-easier: |-
  Más fácil
  Permitid nombres propios. Añadid los Comodines, que sirven para cualquier palabra, o peones de reserva. O bien, tras el último peón, dad un último intento por palabra.
to-me-harder: |-
  Más difícil
  Jugad con más atriles, o con menos peones.
to-me-card-clue: |-
  A. Dar una pista
  Escribe para el atril con el número de tu carta. ¿Es el tuyo, o está resuelto? Elige cualquier palabra.
to-me-card-guess: |-
  B. Pedir una respuesta
  Da un peón a quien quieras, incluso a ti. Si falla, se pierde.
to-me-card-end: |-
  Resolved todas las palabras
  Antes de perder el último peón.
to-me-card-meaning: |-
  Solo el significado
  Nunca el sonido ni el número del atril.
to-me-card-never: |-
  Nunca escribas
  una traducción
  una palabra de la misma familia
  un símbolo o una sigla
  un nombre propio
  una palabra visible en un atril
to-me-card-quiet: |-
  Sin comentarios
  Nunca digas para quién es una pista.
card-fair: Pistas limpias
