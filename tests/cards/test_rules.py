import pytest

from deckproof.cards.sizes import SIZES
from deckproof.pipeline import review
from faces import fronts, letter_boxes, pages, pictures, starter, texts
from support import write_deck

CAST = """
traits:
  pet: {type: choice, values: [cat, fox, owl]}
  age: {type: number}
  hat: {type: flag}
  has: {type: set, values: [book, kite]}
characters:
  - {name: Ann, pet: cat, age: 1, hat: yes, has: [book]}
  - {name: Bob, pet: cat, age: 2, hat: no, has: []}
  - {name: Cy, pet: fox, age: 3, hat: yes, has: [book, kite]}
  - {name: Di, pet: fox, age: 1, hat: no, has: []}
  - {name: Eve, pet: owl, age: 2, hat: yes, has: [kite]}
  - {name: Flo, pet: owl, age: 3, hat: no, has: [book]}
"""
TICK, CROSS = (0x16, 0x79, 0x4A), (0xC6, 0x2F, 0x2F)


def rule_front(tmp_path, predicate, text="A rule."):
    rules = f'rules: [{{id: r, text: "{text}", predicate: "{predicate}"}}]'
    return fronts(review(write_deck(tmp_path, CAST + rules)), "rules")[0]


def test_every_starter_rule_shows_its_sentence_and_level():
    reviewed = starter()
    for rule, text in zip(reviewed.deck.rules, texts(fronts(reviewed, "rules")), strict=True):
        assert f"{rule.level.title()} {rule.text}" in text


@pytest.mark.parametrize(
    ("predicate", "advice"),
    [
        ("card.pet != prev.pet", "Any card may start."),
        ("card.hat", "Start with: hat."),
        ("not card.hat and card.age != prev.age", "Start with: no hat."),
        ("card.pet != 'owl'", "Start with: cat or fox."),
        ("card.age % 2 == 1", "Start with: age 1 or 3."),
        ("'kite' in card.has", "Start with: kite."),
        ("'kite' not in card.has", "Start with any card but: kite."),
        ("card.pet == 'cat' or card.hat", "Start with: cat or hat."),
        ("card.pet == 'owl' and card.hat", "Start with: owl and hat."),
        ("not card.hat or 'kite' in card.has", "Start with: kite or no hat."),
        ("card.name[0] in 'adf'", "Start with a card that fits, such as Ann, Di or Flo."),
        ("card.hat and not card.hat", "No card may start."),
    ],
)
def test_the_card_says_what_may_start(tmp_path, predicate, advice):
    assert advice in texts([rule_front(tmp_path, predicate)])[0]


def test_what_a_starter_lacks_comes_after_what_it_has():
    (card,) = (card for card in starter().cards if card.id == "scarf-without-hat")
    assert "Start with: scarf and no hat." in texts([card.front])[0]


@pytest.mark.parametrize("size", SIZES)
def test_no_starter_name_is_cut_short_on_a_rule_card(size):
    reviewed = starter(size)
    shown = zip(reviewed.deck.rules, texts(fronts(reviewed, "rules")), strict=True)
    assert [rule.id for rule, text in shown if text.count("…") > rule.text.count("…")] == []


def pictured(page, picture, names):
    """Each small card's column and place in the deck, by the colour of the badge at its corner."""
    letters = list(letter_boxes(page))
    joined = "".join(box[0] for box in letters)
    start = joined.index("Thislinefits")
    found = {TICK: {}, CROSS: {}}
    for place, name in enumerate(names):
        at = start
        while (at := joined.find(name, at + 1)) > 0:
            x, y = letters[at + len(name) // 2][1:3]
            corner = picture.crop((2 * x, 2 * y - 90, 2 * x + 52, 2 * y - 20))
            colours = {colour: count for count, colour in corner.getcolors(99999)}
            badge = max(found, key=lambda colour: colours.get(colour, 0))
            assert colours[badge] > 60
            found[badge][x] = place
    return found[TICK], found[CROSS]


def test_ticks_and_crosses_agree_with_the_predicate():
    reviewed = starter()
    names = [character.name for character in reviewed.deck.characters]
    faces = fronts(reviewed, "rules")
    shown = zip(reviewed.deck.rules, pages(faces), pictures(faces, dpi=144), strict=True)
    for rule, page, picture in shown:
        ticked, crossed = pictured(page, picture, names)
        line = tuple(ticked[x] for x in sorted(ticked))
        fitting = reviewed.judges[rule.id].fitting
        assert len(set(line)) == len(line) >= 4 and crossed, rule.id
        assert all(fitting(line[:place]) >> card & 1 for place, card in enumerate(line))
        for x, card in crossed.items():
            before = line[: sum(other < x - 18 for other in ticked)]
            assert card not in before and not fitting(before) >> card & 1, rule.id


def test_the_example_names_what_the_rule_reads(tmp_path):
    example = texts([rule_front(tmp_path, "card.pet != prev.pet")])[0].split("This line fits")[1]
    assert {"cat", "fox", "owl"} <= set(example.split())
    assert "hat" not in example


def test_the_example_gives_way_to_a_long_sentence(tmp_path):
    sentence = " ".join(["Every card must differ from the one before it."] * 24)
    text = texts([rule_front(tmp_path, "card.pet != prev.pet", sentence)])[0]
    assert sentence in text
    assert "This line fits" not in text


def test_a_rule_with_a_bad_predicate_still_has_a_card(tmp_path):
    assert texts([rule_front(tmp_path, "card.nothing")]) == ["Secret rule A rule."]


WORDY = """
traits:
  age: {type: number, label: age in whole centuries}
  can_fly: {type: flag}
  bags: {type: set, values: [candlestick, rocking horse]}
  asleep: {type: flag, label: "Asleep?"}
characters:
  - {name: Fitzwilliamson, age: 71, can_fly: yes, asleep: no,
     bags: [candlestick, rocking horse]}
  - {name: Wolfeschlegelstein, age: 82, can_fly: no, asleep: yes, bags: []}
  - {name: Featherstonehaugh, age: 93, can_fly: no, asleep: no, bags: []}
"""


@pytest.mark.parametrize(
    ("predicate", "shown"),
    [
        ("not card.can_fly", ["Start with: can fly: no."]),
        ("len(card.bags) != len(prev.bags)", ["candle"]),
        ("card.asleep", ["Start with: Asleep: yes."]),
        ("card.age % 2 != prev.age % 2", ["71", "82", "93", "Fitzw", "Wolfe", "Feath"]),
    ],
)
def test_long_names_and_labels_still_read_on_a_rule_card(tmp_path, predicate, shown):
    rules = f"rules: [{{id: r, text: A rule., predicate: {predicate}}}]"
    text = texts(fronts(review(write_deck(tmp_path, WORDY + rules)), "rules"))[0]
    assert [part for part in shown if part not in text] == []


def test_a_new_character_changes_few_rule_cards(tmp_path):
    rules = ", ".join(
        f"{{id: r{n}, text: A rule., predicate: card.hat != prev.hat}}" for n in range(20)
    )
    cast = [f"{{name: N{n}, hat: {n % 2 == 0}}}" for n in range(73)]
    before, after = (
        texts(fronts(review(write_deck(tmp_path, deck)), "rules"))
        for deck in (
            f"traits: {{hat: {{type: flag}}}}\ncharacters: [{', '.join(some)}]\nrules: [{rules}]"
            for some in (cast[1:], cast)
        )
    )
    assert len(set(before)) == 20
    assert sum(old != new for old, new in zip(before, after, strict=True)) <= 5


def example_of(tmp_path, predicate, cast=CAST):
    rules = f'rules: [{{id: r, text: A rule., predicate: "{predicate}"}}]'
    face = fronts(review(write_deck(tmp_path, cast + rules)), "rules")[0]
    return texts([face])[0].split("This line fits")[1].split("These do not")[0]


def test_the_example_gives_every_trait_behind_a_derived_one(tmp_path):
    derived = (
        "  odd: {type: flag, from: card.hat and card.age < 3 or card.pet == 'fox'}\ncharacters:"
    )
    line = example_of(tmp_path, "card.odd != prev.odd", CAST.replace("characters:", derived))
    cards = sum(name in line for name in ("Ann", "Bob", "Cy", "Di", "Eve", "Flo"))
    assert cards >= 4
    assert (
        line.count("age")
        == line.count("hat")
        == sum(map(line.count, ("cat", "fox", "owl")))
        == cards
    )
    assert "odd" not in line


def test_the_example_numbers_its_cards_only_if_the_rule_reads_their_position(tmp_path):
    cast = CAST.replace("{type: number}", "{type: number, hidden: yes}")
    counted, plain = (
        [
            word
            for word in example_of(tmp_path, f"card.hat != {other}", cast).split()
            if word.isdigit()
        ]
        for other in ("(position % 2 == 0)", "prev.hat")
    )
    assert (counted[:4], plain) == ([*"1234"], [])


def test_a_name_that_the_rule_reads_is_given_whole(tmp_path):
    line = example_of(tmp_path, "card.name[-1] != prev.name[-1]", WORDY)
    assert "Featherstonehaugh" in line.replace("- ", "").replace("\x02", "").replace("\ufffe", "")
