# yaml-language-server: $schema=../schemas/content.schema.json
# The Word cards of To Me! Clues are not printed: `check` referees them and `playtest` plays them.
# Many clues suit two words on purpose, but any three clues of a word single it out.
# `family` and `translations` list forbidden clues that the referee cannot work out by itself.
words:
  # Animals
  - {word: Elephant, clues: [trunk, tusks, grey, huge]}
  - {word: Giraffe, clues: [neck, tall, spots, savanna]}
  - {word: Zebra, clues: [stripes, hooves, savanna, herd]}
  - {word: Tiger, clues: [stripes, jungle, roar, orange]}
  - {word: Monkey, clues: [jungle, swing, tail, cheeky]}
  - {word: Kangaroo, clues: [pouch, hop, tail, boxing]}
  - {word: Camel, clues: [hump, desert, sand, ride]}
  - {word: Horse, clues: [saddle, hooves, ride, gallop]}
  - {word: Sheep, clues: [wool, flock, farm, bleat], family: [shepherd]}
  - {word: Squirrel, clues: [acorn, tail, climb, bushy]}
  - {word: Hedgehog, clues: [prickly, hibernate, snout, garden], family: [hedge, hog]}
  - {word: Frog, clues: [pond, hop, green, croak]}
  - {word: Snake, clues: [hiss, scales, venom, slither]}
  - {word: Turtle, clues: [shell, slow, reptile, flippers]}
  - {word: Snail, clues: [shell, slow, slime, garden]}
  - {word: Spider, clues: [web, eight, silk, creepy]}
  - {word: Butterfly, clues: [wings, caterpillar, nectar, flutter]}
  - {word: Penguin, clues: [waddle, ice, beak, flippers]}
  - {word: Shark, clues: [fin, teeth, ocean, hunter]}
  - {word: Dinosaur, clues: [fossil, extinct, reptile, huge]}

  # Food
  - {word: Banana, clues: [yellow, peel, fruit, bunch]}
  - {word: Lemon, clues: [yellow, sour, fruit, squeeze]}
  - {word: Apple, clues: [orchard, core, fruit, crunchy]}
  - {word: Carrot, clues: [orange, root, vegetable, crunchy]}
  - {word: Onion, clues: [tears, layers, vegetable, peel]}
  - {word: Mushroom, clues: [cap, fungus, forest, stalk]}
  - {word: Cheese, clues: [milk, holes, mouse, grate], translations: {fr: fromage, es: queso}}
  - {word: Pizza, clues: [slice, oven, toppings, round]}
  - {word: Bread, clues: [slice, oven, loaf, crust], translations: {fr: pain}}
  - {word: Pancake, clues: [flip, syrup, flat, batter]}
  - {word: Chocolate, clues: [cocoa, sweet, bar, melt]}
  - {word: Honey, clues: [sticky, sweet, hive, golden]}
  - {word: Popcorn, clues: [cinema, kernel, salty, snack]}
  - {word: Egg, clues: [shell, yolk, nest, breakfast]}
  - {word: Soup, clues: [bowl, ladle, hot, broth]}

  # At home
  - {word: Pillow, clues: [soft, feathers, sleep, head]}
  - {word: Mirror, clues: [reflection, glass, face, wall]}
  - {word: Window, clues: [glass, curtains, view, wall]}
  - {word: Ladder, clues: [rungs, climb, lean, tall]}
  - {word: Candle, clues: [wax, flame, birthday, melt]}
  - {word: Clock, clues: [hands, tick, alarm, face]}
  - {word: Key, clues: [lock, metal, turn, pocket], translations: {fr: [clé, clef]}}
  - {word: Scissors, clues: [cut, blades, paper, pair]}
  - {word: Pencil, clues: [sharpen, write, eraser, wooden]}
  - {word: Book, clues: [pages, read, library, cover]}
  - {word: Soap, clues: [bubbles, wash, bar, slippery]}
  - {word: Fridge, clues: [cold, kitchen, milk, magnets], family: [refrigerator]}
  - {word: Broom, clues: [sweep, handle, dust, bristles]}
  - {word: Hammer, clues: [nail, tool, handle, bang]}
  - {word: Umbrella, clues: [rain, handle, fold, shelter]}
  - {word: Suitcase, clues: [pack, holiday, handle, zip]}
  - {word: Glove, clues: [hands, fingers, pair, wool]}
  - {word: Boot, clues: [pair, mud, laces, heel]}
  - {word: Camera, clues: [photo, lens, flash, click]}

  # Play and music
  - {word: Balloon, clues: [helium, float, birthday, burst]}
  - {word: Kite, clues: [wind, string, fly, tail]}
  - {word: Puppet, clues: [string, theatre, wooden, show]}
  - {word: Guitar, clues: [string, strum, music, band]}
  - {word: Drum, clues: [beat, sticks, bang, band]}
  - {word: Trumpet, clues: [brass, blow, music, valves]}
  - {word: Whistle, clues: [referee, blow, shrill, lips]}
  - {word: Football, clues: [goal, kick, referee, round]}
  - {word: Tent, clues: [camping, pegs, canvas, sleep]}

  # Getting about
  - {word: Bicycle, clues: [pedals, wheels, saddle, chain], family: [bike]}
  - {word: Train, clues: [tracks, station, carriage, ticket]}
  - {word: Tractor, clues: [farm, wheels, plough, mud]}
  - {word: Ambulance, clues: [siren, hospital, stretcher, emergency]}
  - {word: Helicopter, clues: [blades, hover, fly, rescue]}
  - {word: Rocket, clues: [launch, space, countdown, fuel]}
  - {word: Submarine, clues: [periscope, dive, ocean, metal]}
  - {word: Canoe, clues: [paddle, river, float, narrow]}

  # Places and the sky
  - {word: Castle, clues: [moat, tower, king, stone], translations: {fr: château}}
  - {word: Lighthouse, clues: [tower, beam, coast, warning]}
  - {word: Bridge, clues: [river, cross, arch, span]}
  - {word: Pyramid, clues: [tomb, desert, triangle, stone]}
  - {word: Igloo, clues: [ice, dome, shelter, blocks]}
  - {word: Circus, clues: [acrobat, ring, clown, show]}
  - {word: School, clues: [teacher, lessons, bell, homework]}
  - {word: Island, clues: [ocean, palm, shipwreck, surrounded], family: [isle]}
  - {word: Volcano, clues: [lava, crater, mountain, hot]}
  - {word: Cave, clues: [dark, echo, rock, underground]}
  - {word: Moon, clues: [night, crater, orbit, crescent]}
  - {word: Rainbow, clues: [colours, arch, sky, seven]}
  - {word: Cloud, clues: [sky, fluffy, rain, grey]}
  - {word: Lightning, clues: [thunder, flash, storm, zigzag]}
  - {word: Cactus, clues: [prickly, desert, plant, green]}
  - {word: Snowman, clues: [winter, melt, coal, build]}

  # People and stories
  - {word: Pirate, clues: [treasure, ship, plank, sword]}
  - {word: Knight, clues: [armour, sword, king, joust]}
  - {word: Astronaut, clues: [space, helmet, orbit, weightless]}
  - {word: Dentist, clues: [teeth, drill, filling, mask]}
  - {word: Chef, clues: [kitchen, apron, recipe, restaurant]}
  - {word: Detective, clues: [mystery, magnifier, crime, solve]}
  - {word: Witch, clues: [spell, cauldron, cackle, potion]}
  - {word: Ghost, clues: [haunt, sheet, creepy, invisible]}
  - {word: Dragon, clues: [fire, scales, wings, treasure]}
  - {word: Mermaid, clues: [tail, ocean, scales, legend], family: [maid, merman]}
  - {word: Robot, clues: [metal, machine, program, beep]}
  - {word: Skeleton, clues: [bones, skull, ribs, joints]}
  - {word: Crown, clues: [king, golden, head, jewels]}
