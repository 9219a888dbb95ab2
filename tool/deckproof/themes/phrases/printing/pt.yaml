part-covers: Tapa-palavras × {count}
make-cover: |-
  Coloque os tapa-palavras
  Dobre cada um em volta do pé da parede clara do seu suporte e cole as abas atrás. A carta mostra só a palavra de cima.
cover: Tapa-palavra {number}
box-heading: Caixas para as cartas
box-number: Caixa {number} de {count}
box-cut: |-
  Recorte
  Imprima de um só lado no seu papel-cartão mais grosso. Corte pelo contorno contínuo e pelas fendas entre as abas.
box-fold: |-
  Dobre
  Vinque cada linha tracejada com uma régua e uma faca sem corte, e dobre-a para trás.
box-glue: |-
  Cole
  Cole a aba comprida atrás da borda oposta, formando um tubo. No fundo, dobre as abas pequenas e a listrada, e cole a colorida por cima. A tampa encaixa na frente.
box-join: |-
  Uma caixa em duas peças
  Cole primeiro a aba comprida de cada peça atrás da borda livre da outra.
box-flap: Cola
