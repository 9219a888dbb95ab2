# The words of the page that `export web` writes, in French.
web-needs-script: Cette page a besoin de JavaScript pour jouer.
web-choose: Choisis un jeu
web-home: Tous les jeux
web-help: Comment jouer
web-sound: Son
web-close: Fermer
web-play: Jouer
web-continue: Continuer
web-new-game: Nouvelle partie
web-again: Rejouer
web-face-down: Une carte face cachée
web-cards-left: 'Cartes en main : {count}'
web-turn: '{name}, c’est à toi.'
web-pass-to: Passe à {name}
web-uncover: Je suis {name}
web-right: C’est ça !
web-players: Qui joue ?
web-person: Personne
web-computer: Robot
web-player-name: Joueur {number}
web-computer-name: Robot {number}
web-remove: Retirer {name}
web-computers: Les robots sont
web-gentle: Gentils
web-sharp: Rusés
web-any: Au hasard
web-more: Plus d’options
web-set-rule: Choisis la règle
web-seed: Numéro de la donne, pour retrouver les mêmes cartes
web-seed-was: Donne numéro {number}
web-deal: Distribuer les cartes
web-i-know-pitch: Perce la règle secrète, contre des robots ou des amis.
web-i-know-needs: Ce jeu demande {characters} personnages et {rules} règles.
web-i-know-help: |-
  Une règle secrète décide quelles cartes entrent dans la file. Observe celles qui passent et celles qui sont refusées.
  Touche une carte et pose-la. Si elle est refusée, tu la gardes, et une copie va dans le bac avec le numéro de la place visée.
  Tu crois avoir compris ? Touche plusieurs cartes dans l’ordre. Elles passent toutes, ou te reviennent toutes.
  Si tu penses qu’aucune de tes cartes ne va, échange ta main. Si tu as raison, la nouvelle a une carte de moins.
  Qui vide sa main voit trois règles. Trouve la bonne pour gagner, sinon c’est au suivant d’essayer.
  Au clavier, les chiffres choisissent les cartes et Entrée les pose.
web-line: La file
web-tray: Cartes refusées
web-thinking: '{name} réfléchit…'
web-pick-cards: '{name}, quelle carte vient ensuite ?'
web-pick-more: Pose-la, ou touches-en d’autres dans l’ordre.
web-enlarge: Agrandir les cartes
web-lay: Poser
web-lay-several: Poser les {count}
web-trade: Rien ne va
web-trade-ask: Tout le monde verra ta main. Si aucune carte ne va, tu en reçois une nouvelle, avec une carte de moins.
web-trade-confirm: Échanger ma main
web-tries: '{name} essaie…'
web-trades: '{name} dit que rien ne va…'
web-picks: '{name} choisit une règle…'
web-fits: Ça passe !
web-refused: Ça ne passe pas.
web-all-fit: Elles passent toutes !
web-not-all-fit: Pas toutes valables.
web-none-fit: Aucune ne passe.
web-none: Aucune
web-not-all: Pas toutes
web-trade-right: Exact ! Une carte de moins.
web-trade-wrong: Oups, {name} passe !
web-pick-rule: '{name}, quelle est la règle secrète ?'
web-this-rule: C’est celle-ci !
web-wrong-rule: Ce n’est pas celle-là.
web-wins: '{name} gagne !'
web-rule-was: 'La règle secrète était :'
web-why: Pourquoi ces cartes ont été refusées
web-at-place: '{name}, à la place {number}'
web-needed: 'Il fallait ici :'
web-would-fit-with: 'Un seul changement suffirait :'
web-would-fit: La carte {name} serait passée à sa place.
web-nothing-fits: Aucune carte ne pouvait aller ici.
web-anything-but: tout sauf {value}
web-aid: Aide de l’arbitre
web-aid-pitch: Vous jouez avec les cartes imprimées ? Vérifie chacune ici.
web-aid-help: |-
  Choisis la règle secrète, et garde l’écran pour toi.
  Touche la carte qui commence la file, puis chaque carte qu’un joueur pose.
  Si une carte d’une série est refusée, annule celles qui la précèdent dans ce tour.
  Quand un joueur échange sa main, marque les cartes valables et compare-les aux siennes.
  Touche une carte du bac pour voir pourquoi elle a été refusée.
web-find: Chercher…
web-tap-starter: Touche la carte de départ.
web-undo: Annuler
web-mark: Marquer les valables
web-to-me-pitch: Tous connaissent ton mot, sauf toi. Jouez en équipe.
web-to-me-needs: Ce jeu demande {words} mots.
web-to-me-help: |-
  Tu peux lire tous les mots sauf le tien. Vous gagnez ensemble quand tous sont devinés.
  À ton tour, écris un indice pour le mot de quelqu’un, sans dire de qui. Un Joker sert pour n’importe quel mot.
  Lis les indices des autres. Celui qui ne va avec aucun mot visible est peut-être pour toi.
  Ou bien utilise un pion pour faire deviner quelqu’un, toi compris. Une erreur coûte le pion, et sans pion vous perdez tous.
  Ne parlez pas des indices avant la fin.
web-holders: Mots à deviner
web-pawns: Pions Réponse
web-easier: Pour faciliter le jeu
web-wild-clues: Ajouter les Jokers
web-proper-nouns: Autoriser les noms propres
web-last-answers: Un dernier essai quand il n’y a plus de pion
web-no-peeking: Les autres, ne regardez pas !
web-must-guess: C’est le moment de deviner ton mot.
web-last-answer: Il n’y a plus de pion. Tu as un dernier essai.
web-clue-or-pawn: '{name}, touche une carte pour écrire un indice.'
web-only-pawn: '{name}, tu n’as plus de carte Indice.'
web-use-pawn: Deviner avec un pion
web-who-guesses: Qui doit deviner ?
web-pawn-risk: Une erreur coûte le pion.
web-write-clue: Écris un indice
web-which-word: Pour quel mot ?
web-give-clue: Donner
web-fair-clues: Évoque le sens du mot, pas sa prononciation ni son orthographe.
web-no-same-word: C’est le mot lui-même ! Essaie un autre indice.
web-no-same-family: C’est un mot de la même famille. Essaie un autre indice.
web-no-translation: C’est une traduction. Essaie un autre indice.
web-no-on-table: Ce mot est sur la table. Essaie un autre indice.
web-no-symbol: Utilise des mots, pas des symboles ni des lettres seules.
web-no-acronym: Les sigles et les abréviations sont interdits.
web-no-proper-noun: Les noms propres sont interdits dans cette partie.
web-your-word: '{name}, quel est ton mot ?'
web-my-word: Mon mot est…
web-guess: Deviner
web-guesses: '{name} propose « {word} »…'
web-pawn-lost: Non ! Un pion est perdu.
web-respell: Une simple faute ? Retape le mot
web-wrong-word: Non, ce n’est pas ça.
web-all-win: Vous avez gagné !
web-all-lose: Plus de pions. Une autre fois !
web-unused: 'Cartes Indice restantes : {count}'
web-reveal: Qui a écrit pour qui
web-clues-for: Pour {name}
