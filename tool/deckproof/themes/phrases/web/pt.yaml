# The words of the page that `export web` writes, in Portuguese.
web-needs-script: Esta página precisa de JavaScript para jogar.
web-choose: Escolha um jogo
web-home: Todos os jogos
web-help: Como jogar
web-sound: Som
web-close: Fechar
web-play: Jogar
web-continue: Continuar
web-new-game: Nova partida
web-again: Jogar de novo
web-face-down: Uma carta virada para baixo
web-cards-left: 'Cartas na mão: {count}'
web-turn: '{name}, é a sua vez.'
web-pass-to: Passe para {name}
web-uncover: Eu sou {name}
web-right: É isso!
web-players: Quem vai jogar?
web-person: Pessoa
web-computer: Robô
web-player-name: Jogador {number}
web-computer-name: Robô {number}
web-remove: Tirar {name}
web-computers: Os robôs são
web-gentle: Tranquilos
web-sharp: Espertos
web-any: Qualquer
web-more: Mais opções
web-set-rule: Escolha a regra
web-seed: Número da partida, para repetir as mesmas cartas
web-seed-was: Partida número {number}
web-deal: Dar as cartas
web-i-know-pitch: Descubra a regra secreta, contra robôs ou amigos.
web-i-know-needs: Este jogo precisa de {characters} personagens e {rules} regras.
web-i-know-help: |-
  Uma regra secreta decide quais cartas entram na fila. Repare nas que valem e nas que não valem.
  Toque em uma carta e jogue-a. Se não valer, você fica com ela, e uma cópia vai para a bandeja com o número do lugar que ela tentou.
  Tem certeza? Toque em várias cartas, em ordem. Ou entram todas, ou voltam todas.
  Se achar que nenhuma carta sua vale, troque a mão. Se acertar, a nova vem com uma carta a menos.
  Quem esvazia a mão vê três regras. Escolha a secreta para vencer; senão, o próximo tenta.
  No teclado, os números escolhem as cartas e Enter as joga.
web-line: A fila
web-tray: Cartas que não valeram
web-thinking: '{name} está pensando…'
web-pick-cards: '{name}, qual carta vale agora?'
web-pick-more: Jogue-a, ou toque em mais cartas, em ordem.
web-enlarge: Ampliar as cartas
web-lay: Jogar
web-lay-several: Jogar as {count}
web-trade: Nenhuma vale
web-trade-ask: Todos vão ver a sua mão. Se nenhuma carta valer, você recebe outra mão com uma carta a menos.
web-trade-confirm: Trocar minha mão
web-tries: '{name} tenta…'
web-trades: '{name} diz que nenhuma vale…'
web-picks: '{name} escolhe uma regra…'
web-fits: Vale!
web-refused: Não vale.
web-all-fit: Todas valem!
web-not-all-fit: Nem todas valem.
web-none-fit: Nenhuma vale.
web-none: Nenhuma
web-not-all: Nem todas
web-trade-right: Certo! Uma carta a menos.
web-trade-wrong: Opa, {name} vale!
web-pick-rule: '{name}, qual é a regra secreta?'
web-this-rule: É esta!
web-wrong-rule: Não é essa.
web-wins: '{name} venceu!'
web-rule-was: 'A regra secreta era:'
web-why: Por que estas não valeram
web-at-place: '{name}, no lugar {number}'
web-needed: 'Aqui era preciso:'
web-would-fit-with: 'Bastaria uma mudança:'
web-would-fit: No lugar dela, {name} teria valido.
web-nothing-fits: Nenhuma carta valia aqui.
web-anything-but: tudo menos {value}
web-aid: Ajuda do juiz
web-aid-pitch: Jogando com cartas impressas? Confira cada uma aqui.
web-aid-help: |-
  Escolha a regra secreta, e não deixe ninguém ver a tela.
  Toque na carta que começa a fila, e depois em cada carta que alguém jogar.
  Se uma de várias cartas não valer, desfaça as anteriores daquela vez.
  Quando alguém trocar a mão, marque as cartas que valem e compare com ela.
  Toque em uma carta da bandeja para ver por que não valeu.
web-find: Buscar…
web-tap-starter: Toque na carta inicial.
web-undo: Desfazer
web-mark: Marcar as que valem
web-to-me-pitch: Todos sabem a sua palavra, menos você. Joguem em equipe.
web-to-me-needs: Este jogo precisa de {words} palavras.
web-to-me-help: |-
  Você pode ler todas as palavras, menos a sua. Todos vencem quando todas forem adivinhadas.
  Na sua vez, escreva uma pista para a palavra de alguém, sem dizer de quem. Um Curinga serve para qualquer palavra.
  Leia as pistas dos outros. A que não combina com nenhuma palavra à vista pode ser para você.
  Ou use um peão para alguém dar um palpite, inclusive você. Um erro custa o peão, e sem peões todos perdem.
  Não falem sobre as pistas até o fim.
web-holders: Palavras a adivinhar
web-pawns: Peões de Palpite
web-easier: Para facilitar
web-wild-clues: Incluir os Curingas
web-proper-nouns: Permitir nomes próprios
web-last-answers: Um último palpite quando os peões acabarem
web-no-peeking: Ninguém mais pode olhar!
web-must-guess: É hora de adivinhar a sua palavra.
web-last-answer: Os peões acabaram. Você tem um último palpite.
web-clue-or-pawn: '{name}, toque em uma carta para dar uma pista.'
web-only-pawn: '{name}, suas cartas de Pista acabaram.'
web-use-pawn: Adivinhar com um peão
web-who-guesses: Quem deve adivinhar?
web-pawn-risk: Um erro custa o peão.
web-write-clue: Escreva uma pista
web-which-word: Para qual palavra?
web-give-clue: Dar
web-fair-clues: Sugira o significado, e não o som ou a grafia.
web-no-same-word: É a própria palavra! Tente outra pista.
web-no-same-family: É da mesma família. Tente outra pista.
web-no-translation: É uma tradução. Tente outra pista.
web-no-on-table: Essa palavra está na mesa. Tente outra pista.
web-no-symbol: Use palavras, e não símbolos ou letras soltas.
web-no-acronym: Siglas e abreviações não são permitidas.
web-no-proper-noun: Nomes próprios não são permitidos nesta partida.
web-your-word: '{name}, qual é a sua palavra?'
web-my-word: Minha palavra é…
web-guess: Adivinhar
web-guesses: '{name} arrisca “{word}”…'
web-pawn-lost: Não! Lá se foi um peão.
web-respell: Só errou a grafia? Digite de novo
web-wrong-word: Não, não é essa.
web-all-win: Vocês venceram!
web-all-lose: Sem peões. Fica para a próxima!
web-unused: 'Cartas de Pista que sobraram: {count}'
web-reveal: Quem escreveu para quem
web-clues-for: Para {name}
