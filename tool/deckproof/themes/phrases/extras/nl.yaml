# Dutch, model-translated from en.yaml.
print-first: Lees dit voor je afdrukt
print-paper: |-
  Papier
  {paper}, zo zwaar als je printer aankan. Karton van 200 g/m² is ideaal.
print-scale: |-
  Schaal
  100% of ‘Ware grootte’. Zet ‘Passend maken’ uit.
print-duplex-long: |-
  Zijden
  Dubbelzijdig, omgeslagen over de lange zijde. Probeer eerst pagina 3–4.
print-duplex-short: |-
  Zijden
  Dubbelzijdig, omgeslagen over de korte zijde. Probeer eerst pagina 3–4.
print-fold: |-
  Zijden
  Enkelzijdig. Vouw elk vel bij de streepjes, met de afdruk naar buiten, en lijm het dicht voor je snijdt.
print-fronts: |-
  Zijden
  Enkelzijdig. Zonder achterkant heb je dik papier of ondoorzichtige hoesjes nodig.
print-ruler: |-
  Controleer de schaal
  Dit moet kloppen met een echte liniaal, anders kloppen de kaarten ook niet.
print-mm: mm
print-inches: inch
print-cut: |-
  Snijden
  Leg een stalen liniaal langs elk paar tekens en snijd aan de voorkant. Stop vóór de rand, zodat de tekens tot de laatste snede blijven staan.
print-sleeves: |-
  Hoesjes
  De kaarten meten {width} × {height} mm. Stop ze bij dun papier in een hoesje, met een oude speelkaart erachter.
print-wipe: |-
  Maak de hintkaarten uitwisbaar
  Lamineer ze, of gebruik gladde, heldere hoesjes zonder kaart erachter, en schrijf met whiteboardstiften. Of gebruik potlood en druk bij.
print-contents: In dit bestand
print-page: pagina {first}
print-pages: pagina’s {first}–{last}
part-guide: Spelregels
part-characters: Personagekaarten × {count}
part-rules: Regelkaarten × {count}
part-words: Woordkaarten × {count}
part-clues: Hintkaarten × {count}
part-references: Overzichtskaarten × {count}
part-holders: Kaarthouders × {count}
part-pawns: Raadpionnen × {count}
make-holder: |-
  Vouw de houders
  Knip elke strook in één stuk uit. Vouw de streepjeslijnen van je af en de stippellijnen naar je toe. Schuif lip A onder zoom B en knijp. Lijm dun papier vast.
make-join: |-
  Verbind de helften
  Lijm flap C bovenaan achter de donkere wand met hetzelfde nummer.
make-pawn: |-
  Vouw de pionnen
  Vouw alle drie de lijnen van je af en lijm de voeten op elkaar.
make-secret: |-
  Houd de regels gelijk
  Aan het eind gaan drie regelkaarten gedekt rond, dus een afwijkende achterkant verraadt alles. Druk alle regels op hetzelfde papier af en werk ze op dezelfde manier af.
calibration-long: |-
  Kalibratie: voorkant
  Druk beide zijden af op 100%, omgeslagen over de lange zijde, op gewoon papier uit de lade voor de kaarten. Draai het vel dan om.
calibration-short: |-
  Kalibratie: voorkant
  Druk beide zijden af op 100%, omgeslagen over de korte zijde, op gewoon papier uit de lade voor de kaarten. Draai het vel dan om.
calibration-back: |-
  Kalibratie: achterkant
  Houd deze kant tegen het licht.
  Staat de stip niet in de ring, dan slaat de printer om over de andere zijde.
  Zoek op elke ladder de sport die op de lijn van de andere kant ligt, en bouw opnieuw met
  --back-offset X,Y
holder-tongue: A
holder-hem: B
holder-tab: C
holder-base: Houder {number}
holder-wall: Niet spieken!
pawn: Raden
pawn-spare: Reserve
i-know-pitch: Eén van jullie kent de regel. De rest heeft zeven kaarten en een vermoeden.
i-know-players: '{fewest}–{most} spelers · vanaf 10 jaar'
i-know-figure: 'Stel dat het geheim is: ‘sterren en cirkels wisselen elkaar af’.'
i-know-figure-line: De rij tot nu toe
i-know-figure-fits: 'Past: komt in de rij'
i-know-figure-refused: 'Geweigerd: neem hem terug'
i-know-aim: |-
  Het doel
  Kijk welke personages in de rij mogen, en zoek uit waarom. Speel je hand leeg en wijs dan de geheime regel aan om te winnen.
i-know-set-up: |-
  Voorbereiding
  Kies een Spelleider, die oordeelt en geen hand heeft. De Spelleider bekijkt de regelkaarten en houdt er één geheim. Eerste keer? Lees een paar regels voor, en laat de oudste een makkelijke kiezen.
  De Spelleider schudt de personages, geeft alle anderen {hand} kaarten en legt de rest gedekt neer. Uit die stapel kiest de Spelleider een kaart die past, als begin van de rij.
i-know-turn: |-
  Om de beurt
  Speel met de klok mee, te beginnen links van de Spelleider. Doe een van drie dingen.
i-know-one: |-
  A. Probeer één kaart
  Leg hem open bij de hoek van de laatste kaart. Past hij, dan komt hij in de rij. Anders neem je hem terug.
i-know-run: |-
  B. Probeer een reeks
  Leg meerdere kaarten op volgorde. Ze komen allemaal in de rij, of je neemt ze allemaal terug als er ook maar één fout is.
i-know-trade: |-
  C. Ruil je hand
  Weet je zeker dat niets past? Laat iedereen je hand zien.
  Heb je gelijk, dan leg je hem af en krijg je een nieuwe hand, met één kaart minder. Was het je laatste kaart, dan is je hand leeg.
  Heb je ongelijk, dan legt de Spelleider een van je passende kaarten in de rij en geeft je er een andere voor terug.
i-know-guess: |-
  De slotvraag
  Is je hand leeg, dan schudt de Spelleider de geheime regel met twee willekeurige en geeft je alle drie. Lees ze en toon je keuze alleen aan de Spelleider.
  Goed? Je wint. Fout? De drie kaarten gaan gedekt naar de volgende speler, de Spelleider niet meegeteld, tot iemand de regel vindt.
i-know-rule-card: |-
  Een regelkaart lezen
  De balk onder de regel zegt welke kaarten de rij mogen beginnen. Elke kaart met een kruis zou geweigerd worden op de plaats van de kaart erboven.
i-know-snags: |-
  Als de kaarten op zijn
  Is de stapel leeg, schud dan de afgelegde kaarten. Kan geen kaart uit de stapel de rij beginnen, deel dan opnieuw.
i-know-card-one: |-
  A. Probeer één kaart
  Hij komt in de rij, of gaat terug.
i-know-card-run: |-
  B. Probeer een reeks
  Alles past, of alles gaat terug.
i-know-card-trade: |-
  C. Ruil je hand
  Laat hem zien. Past niets? Je krijgt een nieuwe, met één kaart minder. Past er een, dan wordt die gespeeld en vervangen.
i-know-card-end: |-
  Hand leeg?
  Kies de geheime regel uit drie.
i-know-card-secret: |-
  Kies een geheime regel
  Laat hem aan niemand zien.
i-know-card-deal: |-
  Geef iedereen {hand} kaarten
  Begin de rij met een passende kaart uit de stapel.
i-know-card-judge: |-
  Beoordeel elke zet
  Zeg of hij past, en nooit waarom.
i-know-card-final: |-
  Slotvraag
  Schud het geheim met twee andere regels. Na een foute keuze gaan ze naar links.
card-turn: In je beurt
card-keeper: Spelleider
to-me-pitch: Je ziet elk woord behalve het jouwe. Welke hints zijn voor jou bedoeld?
to-me-players: '{fewest}–{most} spelers · samen één team'
to-me-figure-word: IJsberg
to-me-figure-clue: drijft
to-me-figure-theirs: Je ziet hun woord…
to-me-figure-number: …kiest in het geheim het nummer…
to-me-figure-write: …en schrijft op de andere kant.
to-me-figure-yours: Het jouwe blijft verborgen.
to-me-set-up: |-
  Voorbereiding
  Iedereen neemt een stift en een houder, vanaf 1 met de klok mee genummerd. Met drie spelers neemt ieder twee houders. Zet er ongelezen een woordkaart in, van je af gekeerd.
  Schud de {clues} hintkaarten van elke houder in het spel en deel ze allemaal uit. Houd de nummers geheim. Leg 2 raadpionnen klaar bij hoogstens vier houders, en anders 3.
to-me-turn: |-
  Om de beurt
  Speel met de klok mee, vanaf houder 1. Doe een van twee dingen. Geen hintkaarten meer? Dan moet je B doen.
to-me-clue: |-
  A. Geef een hint
  Kies een van je hintkaarten. Schrijf op de lege kant een hint voor het woord in de houder met dat nummer. Leg de kaart open voor je eigen houder en zeg nooit voor wie hij is. Is het jouw nummer, of is het woord al geraden, kies dan zelf een woord.
to-me-guess: |-
  B. Laat iemand raden
  Zet een pion voor een speler, ook jezelf mag. Die noemt zijn woord (een van beide, als het er twee zijn).
  Goed: leg die houder plat en zet de pion terug. Fout: de pion is verloren en het woord blijft geheim. De hints blijven liggen.
to-me-fair: |-
  Eerlijke hints
  Doel op de betekenis van het woord, nooit op de klank of het nummer van de houder. Geen vertalingen, verwante woorden, symbolen, afkortingen of eigennamen, en geen woord dat je in een houder ziet.
  Praat niet over de hints. Zelfs ‘goeie!’ verraadt al iets.
to-me-end: |-
  Samen winnen of verliezen
  Raad alle woorden en jullie winnen: elke ongebruikte hintkaart is een punt. Zijn de pionnen eerder op, dan verliest iedereen. Pas dan mag je vertellen voor wie elke hint was.
to-me-easier: |-
  Makkelijker
  Sta eigennamen toe. Schud de jokers erbij, die voor elk woord gelden. Voeg reservepionnen toe. Of geef na de laatste pion nog één poging per woord.
to-me-harder: |-
  Moeilijker
  Speel met meer houders, of met minder pionnen.
to-me-card-clue: |-
  A. Geef een hint
  Schrijf voor de houder met het nummer van je kaart. De jouwe, of al geraden? Kies zelf een woord.
to-me-card-guess: |-
  B. Laat iemand raden
  Geef iemand een pion, ook jezelf mag. Bij een fout is hij weg.
to-me-card-end: |-
  Raad alle woorden
  Voordat de laatste pion verloren is.
to-me-card-meaning: |-
  Alleen de betekenis
  Nooit de klank of het houdernummer.
to-me-card-never: |-
  Schrijf nooit
  een vertaling
  een verwant woord
  een symbool of een afkorting
  een eigennaam
  een woord dat in een houder staat
to-me-card-quiet: |-
  Niet overleggen
  Zeg nooit voor wie een hint is.
card-fair: Eerlijke hints
