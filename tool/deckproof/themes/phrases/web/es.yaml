# The words of the page that `export web` writes, in Spanish.
web-needs-script: Esta página necesita JavaScript para jugar.
web-choose: Elige un juego
web-home: Todos los juegos
web-help: Cómo se juega
web-sound: Sonido
web-close: Cerrar
web-play: Jugar
web-continue: Seguir
web-new-game: Nueva partida
web-again: Jugar otra vez
web-face-down: Una carta boca abajo
web-cards-left: 'Cartas en la mano: {count}'
web-turn: '{name}, te toca.'
web-pass-to: Pásalo a {name}
web-uncover: Soy {name}
web-right: ¡Eso es!
web-players: ¿Quién juega?
web-person: Persona
web-computer: Robot
web-player-name: Jugador {number}
web-computer-name: Robot {number}
web-remove: Quitar a {name}
web-computers: Los robots son
web-gentle: Tranquilos
web-sharp: Astutos
web-any: Al azar
web-more: Más opciones
web-set-rule: Elige la regla
web-seed: Número de reparto, para repetir las mismas cartas
web-seed-was: Reparto número {number}
web-deal: Repartir las cartas
web-i-know-pitch: Descubre la regla secreta, contra robots o amigos.
web-i-know-needs: Este juego necesita {characters} personajes y {rules} reglas.
web-i-know-help: |-
  Una regla secreta decide qué cartas entran en la fila. Fíjate en cuáles valen y cuáles no.
  Toca una carta y juégala. Si no vale, te la quedas, y una copia va a la bandeja con el número del puesto que buscaba.
  ¿Lo tienes claro? Toca varias cartas en orden. O entran todas, o vuelven todas.
  Si crees que ninguna de tus cartas vale, cambia tu mano. Si aciertas, la nueva tiene una carta menos.
  Quien vacía su mano ve tres reglas. Elige la secreta para ganar; si no, lo intenta el siguiente.
  Con el teclado, los números eligen cartas e Intro las juega.
web-line: La fila
web-tray: Cartas que no valieron
web-thinking: '{name} está pensando…'
web-pick-cards: '{name}, ¿qué carta vale ahora?'
web-pick-more: Juégala, o toca más cartas en orden.
web-enlarge: Ampliar las cartas
web-lay: Jugar
web-lay-several: Jugar las {count}
web-trade: Ninguna vale
web-trade-ask: Todos verán tu mano. Si ninguna carta vale, recibes otra mano con una carta menos.
web-trade-confirm: Cambiar mi mano
web-tries: '{name} prueba…'
web-trades: '{name} dice que ninguna vale…'
web-picks: '{name} elige una regla…'
web-fits: ¡Vale!
web-refused: No vale.
web-all-fit: ¡Valen todas!
web-not-all-fit: No todas valen.
web-none-fit: Ninguna vale.
web-none: Ninguna
web-not-all: No todas
web-trade-right: ¡Cierto! Una carta menos.
web-trade-wrong: ¡Uy, {name} vale!
web-pick-rule: '{name}, ¿cuál es la regla secreta?'
web-this-rule: ¡Es esta!
web-wrong-rule: No es esa.
web-wins: ¡Gana {name}!
web-rule-was: 'La regla secreta era:'
web-why: Por qué estas no valían
web-at-place: '{name}, en el puesto {number}'
web-needed: 'Aquí hacía falta:'
web-would-fit-with: 'Bastaría un solo cambio:'
web-would-fit: En su lugar habría valido {name}.
web-nothing-fits: Aquí no valía ninguna carta.
web-anything-but: todo menos {value}
web-aid: Ayuda del árbitro
web-aid-pitch: ¿Partida con cartas impresas? Comprueba aquí cada una.
web-aid-help: |-
  Elige la regla secreta, y que nadie más vea la pantalla.
  Toca la carta que empieza la fila, y luego cada carta que alguien juegue.
  Si una de varias cartas no vale, deshaz las anteriores de ese turno.
  Cuando alguien cambie su mano, marca las cartas que valen y compáralas con las suyas.
  Toca una carta de la bandeja para ver por qué no valía.
web-find: Buscar…
web-tap-starter: Toca la carta inicial.
web-undo: Deshacer
web-mark: Marcar las que valen
web-to-me-pitch: Todos saben tu palabra menos tú. Se juega en equipo.
web-to-me-needs: Este juego necesita {words} palabras.
web-to-me-help: |-
  Puedes leer todas las palabras menos la tuya. El equipo gana cuando se han adivinado todas.
  En tu turno, escribe una pista para la palabra de alguien, sin decir de quién. Un Comodín sirve para cualquier palabra.
  Lee las pistas de los demás. La que no encaje con ninguna palabra a la vista puede ser para ti.
  O usa un peón para que alguien adivine, tú incluido. Un fallo cuesta el peón, y sin peones pierde todo el equipo.
  No se habla de las pistas hasta el final.
web-holders: Palabras por adivinar
web-pawns: Peones de Respuesta
web-easier: Para hacerlo más fácil
web-wild-clues: Añadir los Comodines
web-proper-nouns: Permitir nombres propios
web-last-answers: Un último intento al acabarse los peones
web-no-peeking: ¡Que nadie más mire!
web-must-guess: Es hora de adivinar tu palabra.
web-last-answer: No quedan peones. Tienes un último intento.
web-clue-or-pawn: '{name}, toca una carta para escribir una pista.'
web-only-pawn: '{name}, no te quedan cartas de Pista.'
web-use-pawn: Adivinar con un peón
web-who-guesses: ¿Quién debe adivinar?
web-pawn-risk: Un fallo cuesta el peón.
web-write-clue: Escribe una pista
web-which-word: ¿Para qué palabra?
web-give-clue: Darla
web-fair-clues: Apunta al significado, no a cómo suena ni a cómo se escribe.
web-no-same-word: ¡Es la propia palabra! Prueba otra pista.
web-no-same-family: Es de la misma familia. Prueba otra pista.
web-no-translation: Es una traducción. Prueba otra pista.
web-no-on-table: Esa palabra está en la mesa. Prueba otra pista.
web-no-symbol: Usa palabras, no símbolos ni letras sueltas.
web-no-acronym: No se permiten siglas ni abreviaturas.
web-no-proper-noun: En esta partida no se permiten nombres propios.
web-your-word: '{name}, ¿cuál es tu palabra?'
web-my-word: Mi palabra es…
web-guess: Adivinar
web-guesses: '{name} dice «{word}»…'
web-pawn-lost: ¡No! Se pierde un peón.
web-respell: ¿Solo una errata? Escríbela otra vez
web-wrong-word: No, no es esa.
web-all-win: ¡Gana todo el equipo!
web-all-lose: Sin peones. ¡A la próxima!
web-unused: 'Cartas de Pista de sobra: {count}'
web-reveal: Quién escribió para quién
web-clues-for: Para {name}
