# yaml-language-server: $schema=../schemas/content.schema.json
# The Word cards of To Me! Clues are not printed: `check` referees them and `playtest` plays them.
# Many clues suit two words on purpose, but any three clues of a word single it out.
# `family` and `translations` list forbidden clues that the referee cannot work out by itself.
# A new word may be plain, as in `- Anchor`. These have French too, for `build --language fr`.
words:
  # Animals
  - word: {en: Elephant, fr: Éléphant}
    clues: {en: [trunk, tusks, grey, huge], fr: [trompe, défenses, gris, énorme]}
  - word: {en: Giraffe, fr: Girafe}
    clues: {en: [neck, tall, spots, savanna], fr: [cou, haut, taches, savane]}
  - word: {en: Zebra, fr: Zèbre}
    clues: {en: [stripes, hooves, savanna, herd], fr: [rayures, sabots, savane, troupeau]}
  - word: {en: Tiger, fr: Tigre}
    clues: {en: [stripes, jungle, roar, orange], fr: [rayures, jungle, rugir, orange]}
  - word: {en: Monkey, fr: Singe}
    clues: {en: [jungle, swing, tail, cheeky], fr: [jungle, liane, queue, malin]}
  - word: {en: Kangaroo, fr: Kangourou}
    clues: {en: [pouch, hop, tail, boxing], fr: [poche, sauter, queue, boxe]}
  - word: {en: Camel, fr: Chameau}
    clues: {en: [hump, desert, sand, ride], fr: [bosse, désert, sable, monture]}
  - word: {en: Horse, fr: Cheval}
    clues: {en: [saddle, hooves, ride, gallop], fr: [selle, sabots, monture, galop]}
    family: {fr: [cavalier]}
  - word: {en: Sheep, fr: Mouton}
    clues: {en: [wool, flock, farm, bleat], fr: [laine, troupeau, ferme, bêler]}
    family: {en: [shepherd]}
  - word: {en: Squirrel, fr: Écureuil}
    clues: {en: [acorn, tail, climb, bushy], fr: [noisette, queue, grimper, roux]}
  - word: {en: Hedgehog, fr: Hérisson}
    clues: {en: [prickly, hibernate, snout, garden], fr: [piquant, hiberner, museau, jardin]}
    family: {en: [hedge, hog]}
  - word: {en: Frog, fr: Grenouille}
    clues: {en: [pond, hop, green, croak], fr: [mare, sauter, vert, coasser]}
  - word: {en: Snake, fr: Serpent}
    clues: {en: [hiss, scales, venom, slither], fr: [siffler, écailles, venin, ramper]}
  - word: {en: Turtle, fr: Tortue}
    clues: {en: [shell, slow, reptile, flippers], fr: [carapace, lent, reptile, nageoires]}
  - word: {en: Snail, fr: Escargot}
    clues: {en: [shell, slow, slime, garden], fr: [coquille, lent, bave, jardin]}
  - word: {en: Spider, fr: Araignée}
    clues: {en: [web, eight, silk, creepy], fr: [toile, huit, soie, frisson]}
  - word: {en: Butterfly, fr: Papillon}
    clues: {en: [wings, caterpillar, nectar, flutter], fr: [ailes, chenille, nectar, voltiger]}
  - word: {en: Penguin, fr: Manchot}
    clues: {en: [waddle, ice, beak, flippers], fr: [dandiner, glace, bec, nageoires]}
  - word: {en: Shark, fr: Requin}
    clues: {en: [fin, teeth, ocean, hunter], fr: [aileron, dents, océan, chasseur]}
  - word: {en: Dinosaur, fr: Dinosaure}
    clues: {en: [fossil, extinct, reptile, huge], fr: [fossile, disparu, reptile, énorme]}

  # Food
  - word: {en: Banana, fr: Banane}
    clues: {en: [yellow, peel, fruit, bunch], fr: [jaune, éplucher, fruit, régime]}
  - word: {en: Lemon, fr: Citron}
    clues: {en: [yellow, sour, fruit, squeeze], fr: [jaune, acide, fruit, presser]}
  - word: {en: Apple, fr: Pomme}
    clues: {en: [orchard, core, fruit, crunchy], fr: [verger, trognon, fruit, croquant]}
  - word: {en: Carrot, fr: Carotte}
    clues: {en: [orange, root, vegetable, crunchy], fr: [orange, racine, légume, croquant]}
  - word: {en: Onion, fr: Oignon}
    clues: {en: [tears, layers, vegetable, peel], fr: [larmes, couches, légume, éplucher]}
  - word: {en: Mushroom, fr: Champignon}
    clues: {en: [cap, fungus, forest, stalk], fr: [chapeau, cueillir, forêt, vénéneux]}
  - word: {en: Cheese, fr: Fromage}
    clues: {en: [milk, holes, mouse, grate], fr: [lait, trous, souris, râper]}
    translations: {es: queso}
  - word: {en: Pizza, fr: Pizza}
    clues: {en: [slice, oven, toppings, round], fr: [part, four, garniture, rond]}
  - word: {en: Bread, fr: Pain}
    clues: {en: [slice, oven, loaf, crust], fr: [tranche, four, mie, croûte]}
  - word: {en: Pancake, fr: Crêpe}
    clues: {en: [flip, syrup, flat, batter], fr: [retourner, confiture, plat, poêle]}
  - word: {en: Chocolate, fr: Chocolat}
    clues: {en: [cocoa, sweet, bar, melt], fr: [cacao, sucré, tablette, fondre]}
  - word: {en: Honey, fr: Miel}
    clues: {en: [sticky, sweet, hive, golden], fr: [collant, sucré, ruche, doré]}
  - word: {en: Popcorn, fr: Pop-corn}
    clues: {en: [cinema, kernel, salty, snack], fr: [cinéma, maïs, salé, grignoter]}
  - word: {en: Egg, fr: Œuf}
    clues: {en: [shell, yolk, nest, breakfast], fr: [coquille, jaune, nid, omelette]}
  - word: {en: Soup, fr: Soupe}
    clues: {en: [bowl, ladle, hot, broth], fr: [bol, louche, chaud, bouillon]}

  # At home
  - word: {en: Pillow, fr: Oreiller}
    clues: {en: [soft, feathers, sleep, head], fr: [doux, plumes, dormir, tête]}
    family: {fr: [oreille]}
  - word: {en: Mirror, fr: Miroir}
    clues: {en: [reflection, glass, face, wall], fr: [reflet, verre, visage, mur]}
  - word: {en: Window, fr: Fenêtre}
    clues: {en: [glass, curtains, view, wall], fr: [verre, rideaux, vue, mur]}
  - word: {en: Ladder, fr: Échelle}
    clues: {en: [rungs, climb, lean, tall], fr: [barreaux, grimper, appuyer, haut]}
    family: {fr: [échelon]}
  - word: {en: Candle, fr: Bougie}
    clues: {en: [wax, flame, birthday, melt], fr: [cire, flamme, anniversaire, fondre]}
    family: {fr: [bougeoir]}
  - word: {en: Clock, fr: Horloge}
    clues: {en: [hands, tick, alarm, face], fr: [aiguilles, tic-tac, sonner, cadran]}
  - word: {en: Key, fr: Clé}
    clues: {en: [lock, metal, turn, pocket], fr: [serrure, métal, tourner, poche]}
    family: {fr: [clef]}
    translations: {fr: clef}
  - word: {en: Scissors, fr: Ciseaux}
    clues: {en: [cut, blades, paper, pair], fr: [couper, lames, papier, paire]}
  - word: {en: Pencil, fr: Crayon}
    clues: {en: [sharpen, write, eraser, wooden], fr: [tailler, écrire, gomme, bois]}
  - word: {en: Book, fr: Livre}
    clues: {en: [pages, read, library, cover], fr: [pages, lire, bibliothèque, couverture]}
    family: {fr: [libraire]}
  - word: {en: Soap, fr: Savon}
    clues: {en: [bubbles, wash, bar, slippery], fr: [bulles, laver, mousse, glissant]}
  - word: {en: Fridge, fr: Frigo}
    clues: {en: [cold, kitchen, milk, magnets], fr: [froid, cuisine, lait, aimants]}
    family: {en: [refrigerator], fr: [réfrigérateur]}
  - word: {en: Broom, fr: Balai}
    clues: {en: [sweep, handle, dust, bristles], fr: [ménage, manche, poussière, poils]}
    family: {fr: [balayer]}
  - word: {en: Hammer, fr: Marteau}
    clues: {en: [nail, tool, handle, bang], fr: [clou, outil, manche, taper]}
    family: {fr: [marteler]}
  - word: {en: Umbrella, fr: Parapluie}
    clues: {en: [rain, handle, fold, shelter], fr: [averse, manche, plier, abri]}
    family: {fr: [pluie]}
  - word: {en: Suitcase, fr: Valise}
    clues: {en: [pack, holiday, handle, zip], fr: [bagage, vacances, poignée, roulettes]}
  - word: {en: Glove, fr: Gant}
    clues: {en: [hands, fingers, pair, wool], fr: [mains, doigts, paire, laine]}
  - word: {en: Boot, fr: Botte}
    clues: {en: [pair, mud, laces, heel], fr: [paire, boue, caoutchouc, talon]}
  - word: {en: Camera, fr: Appareil photo}
    clues: {en: [photo, lens, flash, click], fr: [image, objectif, flash, clic]}

  # Play and music
  - word: {en: Balloon, fr: Ballon}
    clues: {en: [helium, float, birthday, burst], fr: [hélium, flotter, anniversaire, éclater]}
    family: {fr: [balle]}
  - word: {en: Kite, fr: Cerf-volant}
    clues: {en: [wind, string, fly, tail], fr: [vent, ficelle, ciel, queue]}
    family: {fr: [voler]}
  - word: {en: Puppet, fr: Marionnette}
    clues: {en: [string, theatre, wooden, show], fr: [ficelle, théâtre, bois, spectacle]}
  - word: {en: Guitar, fr: Guitare}
    clues: {en: [string, strum, music, band], fr: [cordes, gratter, musique, groupe]}
  - word: {en: Drum, fr: Tambour}
    clues: {en: [beat, sticks, bang, band], fr: [rythme, baguettes, taper, fanfare]}
  - word: {en: Trumpet, fr: Trompette}
    clues: {en: [brass, blow, music, valves], fr: [cuivre, souffler, musique, pistons]}
    family: {fr: [trompe]}
  - word: {en: Whistle, fr: Sifflet}
    clues: {en: [referee, blow, shrill, lips], fr: [arbitre, souffler, strident, lèvres]}
    family: {fr: [siffler]}
  - word: {en: Football, fr: Football}
    clues: {en: [goal, kick, referee, round], fr: [but, tirer, arbitre, rond]}
  - word: {en: Tent, fr: Tente}
    clues: {en: [camping, pegs, canvas, sleep], fr: [camping, piquets, toile, dormir]}

  # Getting about
  - word: {en: Bicycle, fr: Vélo}
    clues: {en: [pedals, wheels, saddle, chain], fr: [pédales, roues, selle, chaîne]}
    family: {en: [bike]}
  - word: {en: Train, fr: Train}
    clues: {en: [tracks, station, carriage, ticket], fr: [rails, gare, wagon, billet]}
  - word: {en: Tractor, fr: Tracteur}
    clues: {en: [farm, wheels, plough, mud], fr: [ferme, roues, charrue, boue]}
  - word: {en: Ambulance, fr: Ambulance}
    clues: {en: [siren, hospital, stretcher, emergency], fr: [gyrophare, hôpital, brancard, urgence]}
  - word: {en: Helicopter, fr: Hélicoptère}
    clues: {en: [blades, hover, fly, rescue], fr: [pales, surplace, voler, secours]}
    family: {fr: [hélice]}
  - word: {en: Rocket, fr: Fusée}
    clues: {en: [launch, space, countdown, fuel], fr: [décollage, espace, décompte, carburant]}
  - word: {en: Submarine, fr: Sous-marin}
    clues: {en: [periscope, dive, ocean, metal], fr: [périscope, plonger, océan, métal]}
    family: {fr: [mer]}
  - word: {en: Canoe, fr: Canoë}
    clues: {en: [paddle, river, float, narrow], fr: [pagaie, rivière, flotter, étroit]}

  # Places and the sky
  - word: {en: Castle, fr: Château}
    clues: {en: [moat, tower, king, stone], fr: [douves, tour, roi, pierre]}
    family: {fr: [châtelain]}
  - word: {en: Lighthouse, fr: Phare}
    clues: {en: [tower, beam, coast, warning], fr: [tour, faisceau, côte, signal]}
  - word: {en: Bridge, fr: Pont}
    clues: {en: [river, cross, arch, span], fr: [rivière, traverser, arche, enjamber]}
  - word: {en: Pyramid, fr: Pyramide}
    clues: {en: [tomb, desert, triangle, stone], fr: [tombeau, désert, triangle, pierre]}
  - word: {en: Igloo, fr: Igloo}
    clues: {en: [ice, dome, shelter, blocks], fr: [glace, dôme, abri, blocs]}
  - word: {en: Circus, fr: Cirque}
    clues: {en: [acrobat, ring, clown, show], fr: [acrobate, piste, clown, spectacle]}
  - word: {en: School, fr: École}
    clues: {en: [teacher, lessons, bell, homework], fr: [maîtresse, leçons, sonner, devoirs]}
    family: {fr: [scolaire]}
  - word: {en: Island, fr: Île}
    clues: {en: [ocean, palm, shipwreck, surrounded], fr: [océan, palmier, naufrage, entourée]}
    family: {en: [isle], fr: [îlot]}
  - word: {en: Volcano, fr: Volcan}
    clues: {en: [lava, crater, mountain, hot], fr: [lave, cratère, montagne, chaud]}
  - word: {en: Cave, fr: Grotte}
    clues: {en: [dark, echo, rock, underground], fr: [sombre, écho, roche, souterrain]}
  - word: {en: Moon, fr: Lune}
    clues: {en: [night, crater, orbit, crescent], fr: [nuit, cratère, orbite, croissant]}
    family: {fr: [lunaire]}
  - word: {en: Rainbow, fr: Arc-en-ciel}
    clues: {en: [colours, arch, sky, seven], fr: [couleurs, courbe, averse, sept]}
  - word: {en: Cloud, fr: Nuage}
    clues: {en: [sky, fluffy, rain, grey], fr: [ciel, coton, averse, gris]}
  - word: {en: Lightning, fr: Éclair}
    clues: {en: [thunder, flash, storm, zigzag], fr: [tonnerre, flash, orage, zigzag]}
  - word: {en: Cactus, fr: Cactus}
    clues: {en: [prickly, desert, plant, green], fr: [piquant, désert, plante, vert]}
  - word: {en: Snowman, fr: Bonhomme de neige}
    clues: {en: [winter, melt, coal, build], fr: [hiver, fondre, charbon, boules]}

  # People and stories
  - word: {en: Pirate, fr: Pirate}
    clues: {en: [treasure, ship, plank, sword], fr: [trésor, navire, abordage, épée]}
  - word: {en: Knight, fr: Paladin}
    clues: {en: [armour, sword, king, joust], fr: [armure, épée, roi, tournoi]}
  - word: {en: Astronaut, fr: Astronaute}
    clues: {en: [space, helmet, orbit, weightless], fr: [espace, casque, orbite, apesanteur]}
    family: {fr: [astre]}
  - word: {en: Dentist, fr: Dentiste}
    clues: {en: [teeth, drill, filling, mask], fr: [carie, fraise, plombage, masque]}
    family: {fr: [dent]}
  - word: {en: Chef, fr: Cuisinier}
    clues: {en: [kitchen, apron, recipe, restaurant], fr: [toque, tablier, recette, restaurant]}
    family: {fr: [cuisine]}
  - word: {en: Detective, fr: Détective}
    clues: {en: [mystery, magnifier, crime, solve], fr: [mystère, loupe, crime, enquête]}
  - word: {en: Witch, fr: Sorcière}
    clues: {en: [spell, cauldron, cackle, potion], fr: [magie, chaudron, ricaner, potion]}
    family: {fr: [sort]}
  - word: {en: Ghost, fr: Fantôme}
    clues: {en: [haunt, sheet, creepy, invisible], fr: [hanter, drap, frisson, invisible]}
  - word: {en: Dragon, fr: Dragon}
    clues: {en: [fire, scales, wings, treasure], fr: [feu, écailles, ailes, trésor]}
  - word: {en: Mermaid, fr: Sirène}
    clues: {en: [tail, ocean, scales, legend], fr: [queue, océan, écailles, légende]}
    family: {en: [maid, merman]}
  - word: {en: Robot, fr: Robot}
    clues: {en: [metal, machine, program, beep], fr: [métal, machine, programme, bip]}
  - word: {en: Skeleton, fr: Squelette}
    clues: {en: [bones, skull, ribs, joints], fr: [os, crâne, côtes, articulations]}
  - word: {en: Crown, fr: Couronne}
    clues: {en: [king, golden, head, jewels], fr: [roi, doré, tête, joyaux]}
