# French, model-translated from en.yaml.
print-first: À lire avant d’imprimer
print-paper: |-
  Papier
  {paper}, aussi épais que l’imprimante l’accepte. L’idéal est 200 g/m².
print-scale: |-
  Échelle
  100 % ou « Taille réelle ». Désactivez « Ajuster à la page ».
print-duplex-long: |-
  Faces
  Recto verso, retourné sur le bord long. Essayez d’abord les pages 3–4.
print-duplex-short: |-
  Faces
  Recto verso, retourné sur le bord court. Essayez d’abord les pages 3–4.
print-fold: |-
  Faces
  Recto seul. Pliez chaque planche entre les tirets, impression dehors, et collez-la avant de couper.
print-fronts: |-
  Faces
  Recto seul. Sans dos, il faut un papier épais ou des pochettes opaques.
print-ruler: |-
  Vérifiez l’échelle
  Ceci doit correspondre à une vraie règle, sinon les cartes seront fausses aussi.
print-mm: mm
print-inches: po
print-cut: |-
  Découper
  Posez une règle en métal entre deux repères et coupez côté recto. Arrêtez-vous avant le bord, pour garder les repères jusqu’à la dernière coupe.
print-sleeves: |-
  Protéger
  Les cartes mesurent {width} × {height} mm. Sur papier fin, glissez chacune dans une pochette, devant une vieille carte à jouer.
print-wipe: |-
  Rendre les cartes Indice effaçables
  Plastifiez-les, ou prenez des pochettes brillantes sans carte derrière, et écrivez au feutre effaçable. Sinon, écrivez au crayon et réimprimez.
print-contents: Dans ce fichier
print-page: page {first}
print-pages: pages {first}–{last}
part-guide: Règles du jeu
part-characters: Cartes Personnage × {count}
part-rules: Cartes Règle × {count}
part-words: Cartes Mot × {count}
part-clues: Cartes Indice × {count}
part-references: Aides de jeu × {count}
part-holders: Chevalets × {count}
part-pawns: Pions Réponse × {count}
make-holder: |-
  Plier les chevalets
  Découpez chaque bande d’un seul tenant. Pliez les tirets vers l’arrière et les pointillés vers vous. Glissez la languette A sous le rabat B et pincez. Sur papier fin, collez.
make-join: |-
  Assembler les moitiés
  Collez l’onglet C derrière le haut de la paroi sombre du même numéro.
make-pawn: |-
  Plier les pions
  Pliez les trois lignes vers l’arrière, et collez un pied sur l’autre.
make-secret: |-
  Gardez les règles identiques
  À la fin, trois cartes Règle circulent face cachée : un dos différent trahirait le secret. Imprimez-les toutes sur le même papier, et découpez-les ou protégez-les de la même façon.
calibration-long: |-
  Calibrage : recto
  Imprimez les deux faces à 100 %, retournées sur le bord long, sur du papier ordinaire pris dans le bac des cartes. Puis retournez la feuille.
calibration-short: |-
  Calibrage : recto
  Imprimez les deux faces à 100 %, retournées sur le bord court, sur du papier ordinaire pris dans le bac des cartes. Puis retournez la feuille.
calibration-back: |-
  Calibrage : verso
  Regardez cette face à contre-jour.
  Si le point n’est pas dans le cercle, l’imprimante retourne la feuille sur l’autre bord.
  Sur chaque échelle, trouvez le barreau posé sur la ligne de l’autre face, puis relancez avec
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Chevalet {number}
holder-wall: On ne regarde pas !
pawn: Réponse
pawn-spare: Réserve
i-know-pitch: L’un de vous connaît la règle. Les autres ont sept cartes et du flair.
i-know-players: '{fewest} à {most} joueurs · dès 10 ans'
i-know-figure: Supposons que le secret soit « étoiles et ronds alternent ».
i-know-figure-line: La file jusqu’ici
i-know-figure-fits: 'Valable : elle rejoint la file'
i-know-figure-refused: 'Refusée : reprenez-la'
i-know-aim: |-
  Le but
  Observez quels personnages entrent dans la file, et trouvez pourquoi. Videz votre main, puis reconnaissez la règle secrète pour gagner.
i-know-set-up: |-
  Mise en place
  Choisissez un Arbitre, qui juge et n’a pas de main. Il parcourt les cartes Règle et en garde une secrète. Première partie ? Lisez quelques règles à voix haute, et laissez le plus âgé en garder une facile.
  L’Arbitre mélange les personnages, donne {hand} cartes à chacun des autres et pose le reste en pioche. Il y choisit une carte valable, qui commence la file.
i-know-turn: |-
  À tour de rôle
  Jouez dans le sens horaire, à partir de la gauche de l’Arbitre. Faites une action parmi trois.
i-know-one: |-
  A. Essayer une carte
  Proposez-la face visible, au coin de la dernière carte de la file. Valable, elle rejoint la file. Sinon, reprenez-la.
i-know-run: |-
  B. Essayer une suite
  Proposez plusieurs cartes dans l’ordre. Toutes rejoignent la file ou, si une seule est fausse, vous les reprenez toutes.
i-know-trade: |-
  C. Échanger sa main
  Aucune de vos cartes ne va ? Montrez votre main à tous.
  Si c’est vrai, elle est défaussée et vous en piochez une autre, avec une carte de moins. Si c’était votre dernière carte, votre main est vide.
  Sinon, l’Arbitre place une de vos cartes valables dans la file et vous en donne une autre.
i-know-guess: |-
  La réponse finale
  Quand votre main est vide, l’Arbitre mélange la règle secrète avec deux autres, prises au hasard, et vous les passe. Lisez-les et montrez votre choix à l’Arbitre seul.
  C’est juste ? Vous gagnez. Sinon, les trois cartes passent face cachée au joueur suivant, sauf à l’Arbitre, jusqu’à ce que quelqu’un trouve.
i-know-rule-card: |-
  Lire une carte Règle
  Le bandeau sous la règle indique les cartes qui peuvent commencer la file. Chaque carte marquée d’une croix serait refusée à la place de celle du dessus.
i-know-snags: |-
  À court de cartes
  Si la pioche est vide, mélangez la défausse pour la refaire. Si aucune de ses cartes ne peut commencer la file, redistribuez.
i-know-card-one: |-
  A. Essayer une carte
  Elle rejoint la file, ou revient.
i-know-card-run: |-
  B. Essayer une suite
  Toutes passent, ou toutes reviennent.
i-know-card-trade: |-
  C. Échanger sa main
  Montrez-la. Rien ne va ? Piochez-en une autre, avec une carte de moins. Si une carte va, elle est jouée et remplacée.
i-know-card-end: |-
  Main vide ?
  Trouvez la règle secrète parmi trois.
i-know-card-secret: |-
  Choisissez une règle
  Ne la montrez à personne.
i-know-card-deal: |-
  Donnez {hand} cartes à chacun
  Commencez la file par une carte valable de la pioche.
i-know-card-judge: |-
  Jugez chaque coup
  Dites s’il est valable, jamais pourquoi.
i-know-card-final: |-
  Réponse finale
  Mêlez le secret à deux autres règles. Après une erreur, elles passent à gauche.
card-turn: À votre tour
card-keeper: Arbitre
to-me-pitch: Vous voyez tous les mots, sauf le vôtre. Quels indices sont pour vous ?
to-me-players: '{fewest} à {most} joueurs · une seule équipe'
to-me-figure-word: Banquise
to-me-figure-clue: flotte
to-me-figure-theirs: Vous voyez son mot…
to-me-figure-number: …choisissez son numéro en secret…
to-me-figure-write: …et écrivez de l’autre côté.
to-me-figure-yours: Le vôtre reste caché.
to-me-set-up: |-
  Mise en place
  Chacun prend un feutre et un chevalet, numérotés dans le sens horaire à partir de 1. À trois, prenez deux chevalets chacun. Placez-y une carte Mot, tournée vers les autres, sans la lire.
  Mélangez les {clues} cartes Indice de chaque chevalet en jeu et distribuez-les toutes. Gardez leurs numéros pour vous. Sortez 2 pions Réponse jusqu’à quatre chevalets, et 3 au-delà.
to-me-turn: |-
  À tour de rôle
  Jouez dans le sens horaire, à partir du chevalet 1. Faites une action parmi deux. Plus de carte Indice ? Faites l’action B.
to-me-clue: |-
  A. Donner un indice
  Choisissez une de vos cartes Indice. Sur sa face vierge, écrivez un indice pour le mot du chevalet de ce numéro. Posez-la devant votre chevalet, indice visible, sans dire pour qui elle est. Si le numéro est le vôtre, ou si son mot est trouvé, visez n’importe quel mot.
to-me-guess: |-
  B. Demander une réponse
  Posez un pion devant un joueur, même vous. Il annonce son mot (l’un des deux, s’il en a deux).
  Juste : couchez ce chevalet et récupérez le pion. Faux : le pion est perdu et le mot reste caché. Les indices restent en place.
to-me-fair: |-
  Des indices loyaux
  Évoquez le sens du mot, jamais sa sonorité ni le numéro de son chevalet. Pas de traduction, de mot de la même famille, de symbole, de sigle, de nom propre, ni de mot visible sur un chevalet.
  Ne commentez pas les indices. Même un « bien vu ! » en dit trop.
to-me-end: |-
  Gagner ou perdre ensemble
  Trouvez tous les mots pour gagner : votre score est le nombre de cartes Indice inutilisées. Si les pions s’épuisent avant, tout le monde perd. Alors seulement, révélez pour qui était chaque indice.
to-me-easier: |-
  Plus facile
  Autorisez les noms propres. Ajoutez les Jokers, qui visent n’importe quel mot, ou des pions de réserve. Ou bien, après le dernier pion, accordez un dernier essai par mot.
to-me-harder: |-
  Plus difficile
  Jouez avec plus de chevalets, ou moins de pions.
to-me-card-clue: |-
  A. Donner un indice
  Visez le chevalet qui porte le numéro de votre carte. Le vôtre, ou déjà trouvé ? Visez n’importe quel mot.
to-me-card-guess: |-
  B. Demander une réponse
  Donnez un pion à un joueur, même vous. Une erreur le fait perdre.
to-me-card-end: |-
  Trouvez tous les mots
  Avant de perdre le dernier pion.
to-me-card-meaning: |-
  Le sens seulement
  Jamais le son, ni le numéro du chevalet.
to-me-card-never: |-
  N’écrivez jamais
  une traduction
  un mot de la même famille
  un symbole ou un sigle
  un nom propre
  un mot visible sur un chevalet
to-me-card-quiet: |-
  Pas de commentaire
  Ne dites pas pour qui est un indice.
card-fair: Indices loyaux
