# Brazilian Portuguese, model-translated from en.yaml.
print-first: Leia antes de imprimir
print-paper: |-
  Papel
  {paper}, o mais grosso que a impressora aceitar. O ideal é cartolina de 200 g/m².
print-scale: |-
  Escala
  100% ou “Tamanho real”. Desative “Ajustar à página”.
print-duplex-long: |-
  Lados
  Frente e verso, virando na borda longa. Teste primeiro as páginas 3–4.
print-duplex-short: |-
  Lados
  Frente e verso, virando na borda curta. Teste primeiro as páginas 3–4.
print-fold: |-
  Lados
  Só frente. Dobre cada folha nas marcas tracejadas, com a impressão para fora, e cole antes de cortar.
print-fronts: |-
  Lados
  Só frente. Sem versos, use papel grosso ou protetores opacos.
print-ruler: |-
  Confira a escala
  Isto deve coincidir com uma régua de verdade, ou as cartas também sairão erradas.
print-mm: mm
print-inches: pol.
print-cut: |-
  Cortar
  Ponha uma régua de metal entre cada par de marcas e corte pela frente. Pare antes da borda, para que as marcas durem até o último corte.
print-sleeves: |-
  Proteger
  As cartas medem {width} × {height} mm. Em papel fino, ponha cada uma num protetor, com uma carta velha de baralho atrás.
print-wipe: |-
  Torne as cartas de Pista apagáveis
  Plastifique-as, ou use protetores brilhantes sem carta atrás, e escreva com marcador de quadro branco. Ou use lápis e imprima mais.
print-contents: Neste arquivo
print-page: página {first}
print-pages: páginas {first}–{last}
part-guide: Como jogar
part-characters: Cartas de Personagem × {count}
part-rules: Cartas de Regra × {count}
part-words: Cartas de Palavra × {count}
part-clues: Cartas de Pista × {count}
part-references: Cartas de resumo × {count}
part-holders: Suportes × {count}
part-pawns: Peões de Palpite × {count}
make-holder: |-
  Dobre os suportes
  Recorte cada tira inteira. Dobre as linhas tracejadas para trás e as pontilhadas para a frente. Enfie a lingueta A sob a bainha B e aperte. Em papel fino, use cola.
make-join: |-
  Junte as metades
  Cole a aba C atrás do topo da parede escura com o mesmo número.
make-pawn: |-
  Dobre os peões
  Dobre as três linhas para trás e cole um pé sobre o outro.
make-secret: |-
  Mantenha as regras iguais
  No fim, três cartas de Regra circulam viradas para baixo, e um verso diferente revelaria o segredo. Imprima todas no mesmo papel, e corte-as ou proteja-as do mesmo modo.
calibration-long: |-
  Calibração: frente
  Imprima os dois lados a 100%, virando na borda longa, em papel comum da bandeja que as cartas vão usar. Depois vire a folha.
calibration-short: |-
  Calibração: frente
  Imprima os dois lados a 100%, virando na borda curta, em papel comum da bandeja que as cartas vão usar. Depois vire a folha.
calibration-back: |-
  Calibração: verso
  Olhe este lado contra a luz.
  Se o ponto não estiver dentro do círculo, a impressora vira a folha na outra borda.
  Em cada escada, encontre o degrau que fica sobre a linha do outro lado, e gere de novo com
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Suporte {number}
holder-wall: Não vale olhar!
pawn: Palpite
pawn-spare: Reserva
i-know-pitch: Um de vocês sabe a regra. Os outros têm sete cartas e uma suspeita.
i-know-players: '{fewest}–{most} jogadores · a partir de 10 anos'
i-know-figure: Digamos que o segredo é “estrelas e círculos se alternam”.
i-know-figure-line: A fila até agora
i-know-figure-fits: 'Vale: entra na fila'
i-know-figure-refused: 'Recusada: volta para a mão'
i-know-aim: |-
  O objetivo
  Observe quais personagens entram na fila e descubra o motivo. Esvazie a sua mão e reconheça a regra secreta para vencer.
i-know-set-up: |-
  Preparação
  Escolham um Juiz, que julga e não tem cartas na mão. O Juiz lê as cartas de Regra e guarda uma em segredo. Primeira partida? Leiam algumas regras em voz alta, e o mais velho guarda uma fácil.
  O Juiz embaralha os personagens, dá {hand} cartas a cada um dos outros e deixa o resto virado para baixo. Desse monte escolhe uma carta válida, que começa a fila.
i-know-turn: |-
  Cada um na sua vez
  Joguem em sentido horário, a partir da esquerda do Juiz. Faça uma de três coisas.
i-know-one: |-
  A. Tentar uma carta
  Mostre-a junto ao canto da última carta da fila. Se valer, entra na fila. Se não, volta para a sua mão.
i-know-run: |-
  B. Tentar uma sequência
  Mostre várias cartas em ordem. Entram todas na fila ou, se uma só estiver errada, voltam todas.
i-know-trade: |-
  C. Trocar a mão
  Nenhuma carta sua vale? Mostre a sua mão a todos.
  Se tiver razão, ela é descartada e você recebe outra, com uma carta a menos. Se era a sua última carta, fica sem nenhuma.
  Se não, o Juiz põe na fila uma das suas cartas válidas e dá outra no lugar dela.
i-know-guess: |-
  O palpite final
  Quando a sua mão fica vazia, o Juiz embaralha a regra secreta com outras duas ao acaso e entrega as três. Leia-as e mostre a sua escolha só ao Juiz.
  Acertou? Você vence. Errou? As três cartas passam, viradas para baixo, ao próximo jogador, sem contar o Juiz, até alguém encontrar a regra.
i-know-rule-card: |-
  Como ler uma carta de Regra
  A faixa sob a regra diz quais cartas podem começar a fila. Cada carta com um X seria recusada no lugar da que está acima dela.
i-know-snags: |-
  Se faltarem cartas
  Se o monte acabar, embaralhem o descarte para formar outro. Se nenhuma carta do monte puder começar a fila, distribuam de novo.
i-know-card-one: |-
  A. Tentar uma carta
  Entra na fila, ou volta.
i-know-card-run: |-
  B. Tentar uma sequência
  Valem todas, ou voltam todas.
i-know-card-trade: |-
  C. Trocar a mão
  Mostre-a. Nada vale? Receba outra, com uma carta a menos. Se uma vale, é jogada e você recebe outra.
i-know-card-end: |-
  Mão vazia?
  Escolha a regra secreta entre três.
i-know-card-secret: |-
  Escolha uma regra secreta
  Não a mostre a ninguém.
i-know-card-deal: |-
  Dê {hand} cartas a cada um
  Comece a fila com uma carta válida do monte.
i-know-card-judge: |-
  Julgue cada jogada
  Diga se vale, e nunca o motivo.
i-know-card-final: |-
  Palpite final
  Embaralhe o segredo com outras duas regras. Após um erro, passam para a esquerda.
card-turn: Na sua vez
card-keeper: Juiz
to-me-pitch: Você vê todas as palavras, menos a sua. Quais pistas são para você?
to-me-players: '{fewest}–{most} jogadores · todos juntos'
to-me-figure-word: Jangada
to-me-figure-clue: flutua
to-me-figure-theirs: Você vê a palavra dele…
to-me-figure-number: …escolhe o número em segredo…
to-me-figure-write: …e escreve do outro lado.
to-me-figure-yours: A sua fica escondida.
to-me-set-up: |-
  Preparação
  Cada um recebe um marcador e um suporte, numerados a partir de 1 em sentido horário. Com três jogadores, dois suportes para cada. Ponha no seu uma carta de Palavra, virada para os outros, sem a ler.
  Embaralhem as {clues} cartas de Pista de cada suporte em jogo e distribuam todas. Não revelem os números. Separem 2 peões de Palpite para até quatro suportes, ou 3 para mais.
to-me-turn: |-
  Cada um na sua vez
  Joguem em sentido horário, a partir do suporte 1. Faça uma de duas coisas. Sem cartas de Pista? Então faça a B.
to-me-clue: |-
  A. Dar uma pista
  Escolha uma das suas cartas de Pista. No lado em branco, escreva uma pista para a palavra do suporte com esse número. Deixe-a à vista diante do seu suporte, sem dizer para quem é. Se o número for o seu, ou a palavra já tiver sido descoberta, escolha qualquer palavra.
to-me-guess: |-
  B. Pedir um palpite
  Ponha um peão diante de qualquer jogador, até de você. Essa pessoa diz a sua palavra (uma das duas, se tiver duas).
  Certo: deitem o suporte e recuperem o peão. Errado: o peão está perdido e a palavra continua escondida. As pistas ficam onde estão.
to-me-fair: |-
  Pistas justas
  Aponte para o sentido da palavra, nunca para o som ou o número do suporte. Nada de traduções, palavras da mesma família, símbolos, siglas, nomes próprios ou palavras visíveis num suporte.
  Não comentem as pistas. Até um “boa!” revela alguma coisa.
to-me-end: |-
  Vencer ou perder juntos
  Descubram todas as palavras para vencer: cada carta de Pista não usada vale um ponto. Se os peões acabarem antes, todos perdem. Só então podem contar para quem era cada pista.
to-me-easier: |-
  Mais fácil
  Permitam nomes próprios. Juntem os Curingas, que servem para qualquer palavra, ou peões de reserva. Ou, após o último peão, deem uma última tentativa por palavra.
to-me-harder: |-
  Mais difícil
  Joguem com mais suportes, ou com menos peões.
to-me-card-clue: |-
  A. Dar uma pista
  Escreva para o suporte com o número da sua carta. É o seu, ou já saiu? Escolha qualquer palavra.
to-me-card-guess: |-
  B. Pedir um palpite
  Dê um peão a alguém, até a você. Com um erro, ele se perde.
to-me-card-end: |-
  Descubram as palavras
  Todas, antes de perder o último peão.
to-me-card-meaning: |-
  Só o sentido
  Nunca o som ou o número do suporte.
to-me-card-never: |-
  Nunca escreva
  uma tradução
  uma palavra da mesma família
  um símbolo ou uma sigla
  um nome próprio
  uma palavra à vista num suporte
to-me-card-quiet: |-
  Sem comentários
  Nunca diga para quem é uma pista.
card-fair: Pistas justas
