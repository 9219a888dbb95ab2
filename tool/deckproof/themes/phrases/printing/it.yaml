part-covers: Copriparola × {count}
make-cover: |-
  Aggiungi i copriparola
  Piega ciascuno attorno alla base della parete chiara del suo supporto e incolla le alette dietro. La carta mostra solo la parola in alto.
cover: Copriparola {number}
box-heading: Scatole per le carte
box-number: Scatola {number} di {count}
box-cut: |-
  Ritaglia
  Stampa su un solo lato del cartoncino più pesante che hai. Taglia lungo il contorno continuo e lungo le fessure tra le alette.
box-fold: |-
  Piega
  Incidi ogni linea a trattini con un righello e una lama smussata, poi piegala all’indietro.
box-glue: |-
  Incolla
  Incolla la linguetta lunga dietro il bordo opposto, formando un tubo. Sul fondo, ripiega le alette piccole e quella a righe, e incollaci sopra quella colorata. Il coperchio si infila sul davanti.
box-join: |-
  Una scatola in due pezzi
  Prima incolla la linguetta lunga di ogni pezzo dietro il bordo libero dell’altro.
box-flap: Colla
