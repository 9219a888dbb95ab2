# yaml-language-server: $schema=../schemas/content.schema.json
# `deckproof try ID CARD…` lays cards under a rule, and `deckproof explain ID` gives its figures.
rules:
  - id: hats-only
    text:
      en: Only characters in a hat.
      fr: Uniquement des personnages à chapeau.
    predicate: card.hat
    level: basic
    examples:
      - {line: [], accepts: [felix, ginger, zara], rejects: [edna, opal, nell]}

  - id: no-glasses
    text:
      en: No one in glasses.
      fr: Personne à lunettes.
    predicate: not card.glasses
    level: basic
    examples:
      - {line: [], accepts: [stella, rosa, opal], rejects: [noodle, bella, winnie]}

  - id: red-or-blue
    text:
      en: Only red or blue cards.
      fr: Uniquement des cartes rouges ou bleues.
    predicate: card.colour in ["red", "blue"]
    level: basic
    examples:
      - {line: [], accepts: [pepper, juno, sunny], rejects: [vera, sprout, alfie]}

  - id: sky-or-sea
    text:
      en: Only animals of the sky or the sea.
      fr: Uniquement des animaux du ciel ou de la mer.
    predicate: card.home != "land"
    level: basic
    examples:
      - {line: [], accepts: [quinn, nico, amber], rejects: [clover, daisy, elmer]}

  - id: even-stars
    text:
      en: Only 2, 4 or 6 stars.
      fr: Uniquement 2, 4 ou 6 étoiles.
    predicate: card.stars % 2 == 0
    level: basic
    examples:
      - {line: [], accepts: [ned, hugo, yuki], rejects: [ivy, amber, cleo]}

  - id: three-stars-at-most
    text:
      en: Three stars at most.
      fr: Trois étoiles au plus.
    predicate: card.stars <= 3
    level: basic
    examples:
      - {line: [], accepts: [pepper, otto, ivy], rejects: [zara, ned, rex]}

  - id: b-for-animal
    text:
      en: Only bears, bees and bats.
      fr: Uniquement des ours, des abeilles et des chauves-souris.
    predicate: card.animal in ["bear", "bee", "bat"]
    level: basic
    examples:
      - {line: [], accepts: [rufus, rosa, nell], rejects: [tilda, opal, quinn]}

  - id: scarf-without-hat
    text:
      en: A scarf, but no hat.
      fr: Une écharpe, mais pas de chapeau.
    predicate: card.scarf and not card.hat
    level: basic
    examples:
      - {line: [], accepts: [hugo, ivy, pepper], rejects: [jasper, sprout, flora]}

  - id: wears-one-thing
    text:
      en: "Each character wears exactly one thing: a hat, glasses or a scarf."
      fr: "Chaque personnage porte un seul accessoire : un chapeau, des lunettes ou une écharpe."
    predicate: sum([card.hat, card.glasses, card.scarf]) == 1
    level: basic
    examples:
      - {line: [], accepts: [dexter, max, noodle], rejects: [stella, rosa, felix]}

  - id: green-or-flying
    text:
      en: The card is green, or a sky animal, or both.
      fr: La carte est verte, ou c’est un animal du ciel, ou les deux.
    predicate: card.colour == "green" or card.home == "sky"
    level: basic
    examples:
      - {line: [], accepts: [ziggy, yoyo, bella], rejects: [edna, jasper, hopper]}

  - id: short-names
    text:
      en: The name has four letters or fewer.
      fr: Le nom a quatre lettres ou moins.
    predicate: len(card.name) <= 4
    level: basic
    examples:
      - {line: [], accepts: [uma, yuki, ned], rejects: [sunny, pickle, bruno]}

  - id: ends-in-a-vowel
    text:
      en: The name ends in A, E, I, O or U.
      fr: Le nom finit par A, E, I, O ou U.
    predicate: card.name[-1] in "aeiou"
    level: basic
    examples:
      - {line: [], accepts: [cleo, luna, cosmo], rejects: [dexter, clover, rex]}

  - id: has-an-r
    text:
      en: The name has an R in it.
      fr: Le nom contient un R.
    predicate: >-
      "r" in card.name
    level: basic
    examples:
      - {line: [], accepts: [jasper, rosa, zara], rejects: [toby, fig, poppy]}

  - id: first-half-of-alphabet
    text:
      en: The name begins with a letter from A to M.
      fr: Le nom commence par une lettre de A à M.
    predicate: card.name[0] <= "m"
    level: basic
    examples:
      - {line: [], accepts: [edna, kit, biscuit], rejects: [ned, winnie, nell]}

  - id: same-colour
    text:
      en: The same colour as the card before.
      fr: La même couleur que la carte précédente.
    predicate: card.colour == prev.colour
    level: basic
    examples:
      - {line: [winnie], accepts: [flora, rosa], rejects: [kit, wilbur]}
      - {line: [basil, cleo], accepts: [stella, hopper], rejects: [noodle, nutmeg]}

  - id: new-home
    text:
      en: A different home (land, sky or sea) from the card before.
      fr: Un autre milieu (terre, ciel ou mer) que la carte précédente.
    predicate: card.home != prev.home
    level: basic
    examples:
      - {line: [wilbur], accepts: [truffle, dexter], rejects: [bella, sam]}
      - {line: [ada, toby], accepts: [igor, rex], rejects: [ginger, rosa]}

  - id: glasses-take-turns
    text:
      en: Glasses and no glasses take turns.
      fr: Les cartes avec et sans lunettes alternent.
    predicate: card.glasses != prev.glasses
    level: basic
    examples:
      - {line: [rex], accepts: [stella, oscar], rejects: [clover, sprout]}
      - {line: [nico, bruno], accepts: [jasper, archie], rejects: [pickle, oscar]}

  - id: odd-even-odd
    text:
      en: Odd and even numbers of stars take turns.
      fr: Les nombres d’étoiles pairs et impairs alternent.
    predicate: card.stars % 2 != prev.stars % 2
    level: basic
    examples:
      - {line: [rosa], accepts: [stella, kiwi], rejects: [pickle, vera]}
      - {line: [opal, igor], accepts: [amber, ada], rejects: [clover, nico]}

  - id: land-and-away
    text:
      en: After a land animal comes sky or sea, and after sky or sea comes land.
      fr: Après un animal de la terre vient le ciel ou la mer, et après le ciel ou la mer vient la terre.
    predicate: (card.home == "land") != (prev.home == "land")
    level: basic
    examples:
      - {line: [bella], accepts: [hazel, kiwi], rejects: [kit, amber]}
      - {line: [poppy, toby], accepts: [pepper, hopper], rejects: [daisy, fig]}

  - id: scarves-follow-the-first
    text:
      en: If the first card has a scarf, all do, and if not, none do.
      fr: Si la première carte a une écharpe, toutes en ont une. Sinon, aucune n’en a.
    predicate: card.scarf == first.scarf
    level: basic
    examples:
      - {line: [oscar], accepts: [hopper, felix], rejects: [victor, clover]}
      - {line: [fig, jasper], accepts: [cosmo, amber], rejects: [greta, ivy]}

  - id: rainbow
    text:
      en: "Colours go round in order: red, yellow, green, blue, then red again."
      fr: "Les couleurs se suivent : rouge, jaune, vert, bleu, puis de nouveau rouge."
    predicate: order(card.colour) == (order(prev.colour) + 1) % 4
    level: medium
    examples:
      - {line: [zara, uma], accepts: [flora, dexter], rejects: [kiwi, max]}
      - {line: [clover, nico, echo], accepts: [truffle, ivy], rejects: [lottie, jasper]}

  - id: one-star-apart
    text:
      en: One star more or one star fewer than the card before.
      fr: Une étoile de plus ou de moins que la carte précédente.
    predicate: abs(card.stars - prev.stars) == 1
    level: medium
    examples:
      - {line: [quinn, zara], accepts: [clover, tilda], rejects: [fig, biscuit]}
      - {line: [cleo, jasper, elmer], accepts: [ned, pepper], rejects: [ivy, rosa]}

  - id: seven-or-so
    text:
      en: The stars on this card and the card before add up to 6, 7 or 8.
      fr: Avec celles de la carte précédente, les étoiles font 6, 7 ou 8.
    predicate: 6 <= card.stars + prev.stars <= 8
    level: medium
    examples:
      - {line: [nell, noodle], accepts: [bella, quinn], rejects: [dot, flora]}
      - {line: [poppy, pepper, sam], accepts: [edna, lottie], rejects: [pip, olive]}

  - id: climb-and-slide
    text:
      en: More stars than the card before, but after 5 or 6 stars, drop to 1 or 2.
      fr: Plus d’étoiles que la carte précédente, mais après 5 ou 6 étoiles, redescendez à 1 ou 2.
    predicate: card.stars > prev.stars if prev.stars < 5 else card.stars <= 2
    level: medium
    examples:
      - {line: [ned, zara], accepts: [ziggy, hopper], rejects: [alfie, victor]}
      - {line: [kiwi, sam, lottie], accepts: [nico, quinn], rejects: [otto, sprout]}

  - id: colour-or-home
    text:
      en: Match the colour or the home of the card before, or both.
      fr: La même couleur ou le même milieu que la carte précédente, ou les deux.
    predicate: card.colour == prev.colour or card.home == prev.home
    level: medium
    examples:
      - {line: [lottie, flora], accepts: [dot, igor], rejects: [daisy, sprout]}
      - {line: [lottie, alfie, igor], accepts: [poppy, ziggy], rejects: [ginger, sam]}

  - id: first-card-picks-colours
    text:
      en: If the first card has 1, 3 or 5 stars, the rest are red or green, and if not, yellow or blue.
      fr: Si la première carte a 1, 3 ou 5 étoiles, les suivantes sont rouges ou vertes. Sinon, jaunes ou bleues.
    predicate: (card.colour in ["red", "green"]) == (first.stars % 2 == 1)
    level: medium
    examples:
      - {line: [ivy, gus], accepts: [ted, daisy], rejects: [edna, pip]}
      - {line: [daisy, dexter, pickle], accepts: [quinn, amber], rejects: [ted, uma]}

  - id: fresh-stars
    text:
      en: A number of stars that none of the last three cards has.
      fr: Un nombre d’étoiles qu’aucune des trois dernières cartes ne porte.
    predicate: all(c.stars != card.stars for c in line[-3:])
    level: medium
    examples:
      - {line: [sunny, hugo], accepts: [edna, luna], rejects: [ned, ivy]}
      - {line: [nutmeg, kiwi, amber], accepts: [greta, juno], rejects: [ted, winnie]}

  - id: every-third-scarf
    text:
      en: The 3rd, 6th, 9th… card has a scarf, and the others have none.
      fr: Les 3e, 6e, 9e… cartes ont une écharpe, et les autres n’en ont pas.
    predicate: card.scarf == (position % 3 == 0)
    level: medium
    examples:
      - {line: [luna, ziggy], accepts: [ivy, uma], rejects: [toby, dot]}
      - {line: [bella, nico, kit], accepts: [jasper, ruby], rejects: [wilbur, echo]}

  - id: homes-in-pairs
    text:
      en: "Homes come in pairs: two cards from one home, then two from another."
      fr: "Les milieux vont par paires : deux cartes d’un milieu, puis deux d’un autre."
    predicate: (card.home == prev.home) == (position % 2 == 0)
    level: medium
    examples:
      - {line: [max, opal], accepts: [bella, echo], rejects: [greta, ginger]}
      - {line: [pip, yoyo, noodle], accepts: [cosmo, max], rejects: [hopper, wilbur]}

  - id: like-the-first
    text:
      en: Match the colour or the stars of the first card, or both.
      fr: La même couleur ou le même nombre d’étoiles que la première carte, ou les deux.
    predicate: card.colour == first.colour or card.stars == first.stars
    level: medium
    examples:
      - {line: [rex, noodle], accepts: [amber, greta], rejects: [stella, sprout]}
      - {line: [kiwi, nico, felix], accepts: [edna, truffle], rejects: [yuki, greta]}

  - id: hat-calls-the-sky
    text:
      en: After a hat comes a sky animal, and after no hat, a land or sea animal.
      fr: Après un chapeau, un animal du ciel. Après une carte sans chapeau, un animal de la terre ou de la mer.
    predicate: (card.home == "sky") == prev.hat
    level: medium
    examples:
      - {line: [wilbur, nell], accepts: [hazel, uma], rejects: [kit, ned]}
      - {line: [ivy, jasper, igor], accepts: [truffle, echo], rejects: [clover, stella]}

  - id: glasses-pass-a-hat
    text:
      en: After glasses comes a hat, and after no glasses, no hat.
      fr: Après des lunettes, un chapeau. Après une carte sans lunettes, pas de chapeau.
    predicate: card.hat == prev.glasses
    level: medium
    examples:
      - {line: [cleo, hopper], accepts: [lottie, rosa], rejects: [biscuit, juno]}
      - {line: [greta, noodle, ziggy], accepts: [victor, edna], rejects: [jasper, rosa]}

  - id: warm-low-cool-high
    text:
      en: Red and yellow cards need 1 to 3 stars, and green and blue cards need 4 to 6.
      fr: Les cartes rouges et jaunes ont 1 à 3 étoiles, les vertes et les bleues en ont 4 à 6.
    predicate: (card.colour in ["red", "yellow"]) == (card.stars <= 3)
    level: medium
    examples:
      - {line: [], accepts: [nutmeg, toby, truffle], rejects: [alfie, vera, echo]}

  - id: dress-for-home
    text:
      en: Land animals need a scarf, sky animals a hat, and sea animals glasses.
      fr: Il faut une écharpe sur terre, un chapeau dans le ciel et des lunettes dans la mer.
    predicate: >-
      card.scarf if card.home == "land" else card.hat if card.home == "sky" else card.glasses
    level: medium
    examples:
      - {line: [], accepts: [max, gus, juno], rejects: [cleo, poppy, ivy]}

  - id: more-stars-than-letters
    text:
      en: At least as many stars as the name has letters.
      fr: Au moins autant d’étoiles que de lettres dans le nom.
    predicate: card.stars >= len(card.name)
    level: medium
    examples:
      - {line: [], accepts: [poppy, basil, tilda], rejects: [yoyo, bella, juno]}

  - id: long-name-short-name
    text:
      en: Long names (five letters or more) and short names take turns.
      fr: Les noms longs (cinq lettres ou plus) et les noms courts alternent.
    predicate: (len(card.name) >= 5) != (len(prev.name) >= 5)
    level: medium
    examples:
      - {line: [igor, elmer], accepts: [ned, dot], rejects: [truffle, ginger]}
      - {line: [juno, dexter, luna], accepts: [olive, noodle], rejects: [ivy, kiwi]}

  - id: a-new-outfit
    text:
      en: Wear nothing that the card before wears.
      fr: Ne portez rien de ce que porte la carte précédente.
    predicate: >-
      not (card.hat and prev.hat or card.glasses and prev.glasses or card.scarf and prev.scarf)
    level: medium
    examples:
      - {line: [amber, zara], accepts: [ruby, elmer], rejects: [oscar, clover]}
      - {line: [toby, coco, gus], accepts: [max, ned], rejects: [bella, hazel]}

  - id: well-dressed-then-not
    text:
      en: Cards wearing two or three things take turns with cards wearing one or none.
      fr: Les cartes à deux ou trois accessoires alternent avec celles qui en ont un ou aucun.
    predicate: >-
      (sum([card.hat, card.glasses, card.scarf]) >= 2) != (sum([prev.hat, prev.glasses,
      prev.scarf]) >= 2)
    level: medium
    examples:
      - {line: [rosa, victor], accepts: [kit, zara], rejects: [cosmo, flora]}
      - {line: [edna, amber, quinn], accepts: [archie, dexter], rejects: [wanda, juno]}

  - id: high-middle-low
    text:
      en: The line starts with 5 or 6 stars, then 3 or 4, then 1 or 2, and round again.
      fr: La file commence par 5 ou 6 étoiles, puis 3 ou 4, puis 1 ou 2, et on recommence.
    predicate: (6 - card.stars) // 2 == (position - 1) % 3
    level: medium
    examples:
      - {line: [poppy, hugo], accepts: [ted, kiwi], rejects: [uma, cosmo]}
      - {line: [coco, daisy, ziggy], accepts: [igor, poppy], rejects: [ned, rosa]}

  - id: six-ends-the-scarves
    text:
      en: Scarves only, until a card with 6 stars is in the line, and after that no scarves.
      fr: Que des écharpes, jusqu’à ce qu’une carte à 6 étoiles soit dans la file. Ensuite, plus aucune écharpe.
    predicate: card.scarf != any(c.stars == 6 for c in line)
    level: medium
    examples:
      - {line: [biscuit, rufus], accepts: [echo, coco], rejects: [truffle, flora]}
      - {line: [max, flora, daisy], accepts: [lottie, vera], rejects: [opal, dexter]}

  - id: zigzag
    text:
      en: Start with 1, 2 or 3 stars, then play more stars, then fewer, then more, and so on.
      fr: Commencez par 1, 2 ou 3 étoiles, puis jouez plus d’étoiles, puis moins, puis plus, et ainsi de suite.
    predicate: >-
      card.stars <= 3 if position == 1
      else card.stars > prev.stars if position % 2 == 0
      else card.stars < prev.stars
    level: hard
    examples:
      - {line: [greta, tilda], accepts: [juno, fig], rejects: [igor, uma]}
      - {line: [dexter, alfie, felix, cosmo], accepts: [oscar, victor], rejects: [bruno, luna]}

  - id: threes-in-threes
    text:
      en: The stars of any three cards in a row add up to 3, 6, 9, 12, 15 or 18.
      fr: Les étoiles de trois cartes de suite font toujours 3, 6, 9, 12, 15 ou 18.
    predicate: (card.stars + prev.stars + line[-2].stars) % 3 == 0
    level: hard
    examples:
      - {line: [rosa, ned], accepts: [sunny, cosmo], rejects: [edna, flora]}
      - {line: [uma, basil, max, truffle], accepts: [ada, dexter], rejects: [opal, noodle]}

  - id: running-total
    text:
      en: With this card, all the stars in the line add up to a number that ends in 0, 1, 2, 3 or 4.
      fr: Avec cette carte, le total des étoiles de la file finit par 0, 1, 2, 3 ou 4.
    predicate: (sum(c.stars for c in line) + card.stars) % 10 <= 4
    level: hard
    examples:
      - {line: [rufus, hopper], accepts: [rosa, sprout], rejects: [pip, felix]}
      - {line: [pepper, wanda, sunny, max], accepts: [ivy, kit], rejects: [rex, luna]}

  - id: follow-the-scarf
    text:
      en: Once a scarf is in the line, wear a scarf or match the colour of the latest card with a scarf.
      fr: Dès qu’il y a une écharpe dans la file, portez-en une ou prenez la couleur de la dernière carte à écharpe.
    predicate: card.scarf or card.colour == last(c.colour for c in line if c.scarf)
    level: hard
    examples:
      - {line: [echo, igor], accepts: [stella, edna], rejects: [ziggy, toby]}
      - {line: [sprout, luna, echo, felix], accepts: [clover, ziggy], rejects: [dot, ruby]}

  - id: four-colour-rounds
    text:
      en: No colour comes twice in cards 1–4 of the line, nor in 5–8, 9–12 and so on.
      fr: Aucune couleur ne revient dans les cartes 1 à 4 de la file, ni 5 à 8, 9 à 12, et ainsi de suite.
    predicate: all(card.colour != line[-back].colour for back in [1, 2, 3] if back <= len(line) % 4)
    level: hard
    examples:
      - {line: [greta, winnie], accepts: [yoyo, olive], rejects: [rex, rufus]}
      - {line: [luna, ada, archie], accepts: [bruno, ned], rejects: [oscar, wanda]}

  - id: one-thing-in-common
    text:
      en: Match the card before in exactly one of colour, home and stars.
      fr: Un seul point commun avec la carte précédente, parmi la couleur, le milieu et les étoiles.
    predicate: >-
      sum([card.colour == prev.colour, card.home == prev.home, card.stars == prev.stars]) == 1
    level: hard
    examples:
      - {line: [noodle, fig], accepts: [felix, toby], rejects: [elmer, pepper]}
      - {line: [pepper, nutmeg, sunny, bruno], accepts: [echo, ginger], rejects: [igor, quinn]}

  - id: one-change-of-clothes
    text:
      en: Dress like the card before, but put on or take off exactly one thing.
      fr: Habillez-vous comme la carte précédente, en mettant ou en ôtant un seul accessoire.
    predicate: >-
      sum([card.hat != prev.hat, card.glasses != prev.glasses, card.scarf != prev.scarf]) == 1
    level: hard
    examples:
      - {line: [wanda, yoyo], accepts: [daisy, vera], rejects: [bella, hazel]}
      - {line: [gus, ada, olive, cosmo], accepts: [edna, elmer], rejects: [rosa, echo]}

  - id: all-or-nothing-homes
    text:
      en: Any three cards in a row are all from one home, or all from different homes.
      fr: Trois cartes de suite sont toutes du même milieu, ou toutes de milieux différents.
    predicate: (order(card.home) + order(prev.home) + order(line[-2].home)) % 3 == 0
    level: hard
    examples:
      - {line: [nutmeg, gus], accepts: [sunny, tilda], rejects: [rosa, fig]}
      - {line: [gus, stella, kit, bella], accepts: [fig, noodle], rejects: [tilda, rex]}

  - id: rise-and-sink
    text:
      en: After a sky animal, the same stars or more; after sea, the same or fewer; after land, the same.
      fr: Après le ciel, autant d’étoiles ou plus ; après la mer, autant ou moins ; après la terre, autant.
    predicate: >-
      card.stars >= prev.stars if prev.home == "sky"
      else card.stars <= prev.stars if prev.home == "sea"
      else card.stars == prev.stars
    level: hard
    examples:
      - {line: [lottie, truffle], accepts: [sam, poppy], rejects: [kit, hazel]}
      - {line: [kiwi, kit, jasper, sprout], accepts: [biscuit, lottie], rejects: [edna, daisy]}

  - id: hats-for-the-record
    text:
      en: After the first card, wear no hat if any card in the line has more stars, and a hat if none has.
      fr: Après la première carte, pas de chapeau si une carte de la file a plus d’étoiles, et un chapeau sinon.
    predicate: card.hat == (card.stars >= max(c.stars for c in line))
    level: hard
    examples:
      - {line: [dexter, oscar], accepts: [uma, nutmeg], rejects: [poppy, victor]}
      - {line: [sunny, rex, kiwi, uma], accepts: [opal, edna], rejects: [daisy, kit]}

  - id: leapfrog
    text:
      en: From the third card on, the same number of stars as the card two back.
      fr: Dès la troisième carte, autant d’étoiles que l’avant-dernière carte de la file.
    predicate: card.stars == line[-2].stars
    level: hard
    examples:
      - {line: [kiwi, ivy], accepts: [pepper, jasper], rejects: [yuki, ned]}
      - {line: [quinn, ned, yuki, noodle], accepts: [daisy, bruno], rejects: [rex, hazel]}

  - id: the-tide-turns
    text:
      en: "Count the sea animals already in the line: if even or none, play 1 to 3 stars, and if odd, 4 to 6."
      fr: "Comptez les animaux de la mer déjà dans la file : zéro ou pair, jouez 1 à 3 étoiles ; impair, 4 à 6."
    predicate: (card.stars <= 3) == (sum(c.home == "sea" for c in line) % 2 == 0)
    level: hard
    examples:
      - {line: [dexter, otto], accepts: [fig, jasper], rejects: [poppy, coco]}
      - {line: [cleo, hopper, poppy, toby], accepts: [quinn, uma], rejects: [edna, ivy]}

  - id: neighbours-get-glasses
    text:
      en: From the third card on, play glasses if the last two cards share a home, and no glasses if not.
      fr: Dès la troisième carte, des lunettes si les deux dernières cartes sont du même milieu, et aucune sinon.
    predicate: card.glasses == (prev.home == line[-2].home)
    level: hard
    examples:
      - {line: [bruno, wanda], accepts: [pip, dexter], rejects: [flora, nell]}
      - {line: [flora, coco, hazel, zara], accepts: [igor, olive], rejects: [ginger, dexter]}

  - id: two-places-to-look
    text:
      en: From the third card on, match the stars of the card before, the colour of the card two back, or both.
      fr: Dès la troisième carte, les étoiles de la dernière carte, la couleur de l’avant-dernière, ou les deux.
    predicate: card.stars == prev.stars or card.colour == line[-2].colour
    level: hard
    examples:
      - {line: [luna, ivy], accepts: [jasper, rex], rejects: [juno, clover]}
      - {line: [jasper, dexter, victor, oscar], accepts: [yoyo, ada], rejects: [hazel, ruby]}

  - id: hats-take-turns-at-home
    text:
      en: "Hat or no hat: do the opposite of the latest card from the same home, if there is one."
      fr: "Chapeau ou non : faites l’inverse de la dernière carte du même milieu, s’il y en a une."
    predicate: card.hat != last(c.hat for c in line if c.home == card.home)
    level: hard
    examples:
      - {line: [juno, lottie], accepts: [felix, poppy], rejects: [echo, rufus]}
      - {line: [basil, dexter, clover, bella], accepts: [kiwi, oscar], rejects: [stella, felix]}

  - id: stars-buy-clothes
    text:
      en: After 1 star wear nothing, after 2 or 3 one thing, after 4 or 5 two things, and after 6 all three.
      fr: Après 1 étoile, aucun accessoire ; après 2 ou 3, un seul ; après 4 ou 5, deux ; après 6, les trois.
    predicate: sum([card.hat, card.glasses, card.scarf]) == prev.stars // 2
    level: hard
    examples:
      - {line: [biscuit, luna], accepts: [ada, uma], rejects: [amber, nico]}
      - {line: [winnie, kit, alfie, oscar], accepts: [hugo, yuki], rejects: [clover, echo]}

  - id: borrowed-letter
    text:
      en: The first or the last letter of the name is somewhere in the name before.
      fr: La première ou la dernière lettre du nom figure dans le nom précédent.
    predicate: card.name[0] in prev.name or card.name[-1] in prev.name
    level: hard
    examples:
      - {line: [wilbur, bruno], accepts: [ruby, hopper], rejects: [max, gus]}
      - {line: [hopper, oscar, greta, noodle], accepts: [ted, nell], rejects: [kit, biscuit]}

  - id: letters-plus-stars
    text:
      en: "Count the letters in the name and add the stars: the total is odd."
      fr: "Comptez les lettres du nom et ajoutez les étoiles : le total est impair."
    predicate: (len(card.name) + card.stars) % 2 == 1
    level: hard
    examples:
      - {line: [], accepts: [toby, sam, ziggy], rejects: [dot, edna, ivy]}

  - id: name-sets-the-stars
    text:
      en: After a name ending in A, E, I, O or U, play 5 or 6 stars, and after any other, 1 to 4.
      fr: Après un nom qui finit par A, E, I, O ou U, jouez 5 ou 6 étoiles. Après tout autre nom, 1 à 4.
    predicate: (card.stars >= 5) == (prev.name[-1] in "aeiou")
    level: hard
    examples:
      - {line: [echo, opal], accepts: [jasper, fig], rejects: [max, coco]}
      - {line: [zara, winnie, igor, lottie], accepts: [ginger, opal], rejects: [nico, rufus]}

  - id: colour-then-home
    text:
      en: The 2nd, 4th, 6th… card matches the colour before it, and the 3rd, 5th, 7th… matches the home before it.
      fr: Les 2e, 4e, 6e… cartes ont la couleur de la précédente, et les 3e, 5e, 7e… ont son milieu.
    predicate: card.colour == prev.colour if position % 2 == 0 else card.home == prev.home
    level: hard
    examples:
      - {line: [greta, rex], accepts: [jasper, vera], rejects: [uma, poppy]}
      - {line: [poppy, ada, rex, biscuit], accepts: [echo, nell], rejects: [gus, noodle]}
