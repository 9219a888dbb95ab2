"""A rule's sentence is held against its predicate."""

import json
import runpy
import shutil
import tracemalloc
from collections import Counter

import pytest
import yaml

from deckproof.rules.budget import Pool
from deckproof.rules.english.compare import compare
from deckproof.rules.english.reading.repetition import repeats_itself
from deckproof.rules.judge import judge_for
from support import ROOT, check, run, write_deck
from trait_decks import PETS, cast_from, generated

DECK = generated(PETS, 40)
# A sentence, its predicate, and a slip of it.
KINDS = [
    ("Only hatless wizards.", "not card.hat and card.class == 'wizard'", "card.hat"),
    ("No three-starred cards.", "card.stars != 3", "card.stars < 3"),
    ("Strictly between 2 and 5 stars.", "2 < card.stars < 5", "2 <= card.stars <= 5"),
    ("Red cards are banned unless they wear a hat.", "card.colour != 'red' or card.hat",
     "(card.colour == 'red') == card.hat"),
    ("Hats are fine, and so is anything blue.", "card.hat or card.colour == 'blue'",
     "card.hat and card.colour == 'blue'"),
    ("It must not have both a hat and a scarf.", "not (card.hat and card.scarf)",
     "not card.hat and not card.scarf"),
    ("Stars go up or down by exactly one.", "abs(card.stars - prev.stars) == 1",
     "abs(card.stars - prev.stars) <= 1"),
    ("If the last card has no hat, yours must.", "prev.hat or card.hat",
     "prev.hat or not card.hat"),
    ("Was the last card red? Then play a hat.", "prev.colour != 'red' or card.hat",
     "card.colour != 'red' or prev.hat"),
    ("After a hat, play red; otherwise play any other colour.",
     "(card.colour == 'red') == prev.hat", "not prev.hat or card.colour == 'red'"),
    ("Hats and no hats take turns.", "card.hat != prev.hat", "card.hat != first.hat"),
    ("The colours cycle red, blue, pink, green.",
     "card.colour == {'red': 'blue', 'blue': 'pink', 'pink': 'green', 'green': 'red'}[prev.colour]",
     "order(card.colour) == (order(prev.colour) + 1) % 4"),
    ("Every third card has a scarf. No other card may.", "card.scarf == (position % 3 == 0)",
     "position % 3 != 0 or card.scarf"),
    ("Copy the colour of the card two cards back.", "card.colour == line[-2].colour",
     "card.colour == prev.colour"),
    ("Its colour must differ from each of the last three cards.",
     "all(c.colour != card.colour for c in line[-3:])", "card.colour != line[-3].colour"),
    ("At most 2 hats in any 4 consecutive cards.", "sum(c.hat for c in line[-3:]) + card.hat <= 2",
     "sum(c.hat for c in line[-3:]) + card.hat < 2"),
    ("Each ice cream needs more stars than the first ice cream.", "card.stars > first.stars",
     "card.stars >= first.stars"),
    ("The rain is pouring, so only hats.", "card.hat", "not card.hat"),
    ("Only hats, because the sun burns.", "card.hat", "card.scarf"),
    ("What a lovely picnic! At least 3 stars.", "card.stars >= 3", "card.stars > 3"),
    ("A red card is allowed only if that card has a hat.", "card.colour != 'red' or card.hat",
     "card.colour != 'red' or prev.hat"),
    ("Look at the last three cards. Its colour must not be the same as any of them.",
     "all(c.colour != card.colour for c in line[-3:])", "card.colour != prev.colour"),
    ("Stars must not differ from those of the previous card by more than two.",
     "abs(card.stars - prev.stars) <= 2", "abs(card.stars - prev.stars) < 2"),
    ("The line may contain no more than three different colours.",
     "len({c.colour for c in line + [card]}) <= 3", "len({c.colour for c in line + [card]}) < 3"),
    ("Colour ≠ previous colour.", "card.colour != prev.colour", "card.colour == prev.colour"),
    ("The stars in the line must not add up to more than twenty-five.",
     "sum(c.stars for c in line) + card.stars <= 25",
     "sum(c.stars for c in line) + card.stars <= 20"),
    ("A red card must be followed at once by a hat.", "prev.colour != 'red' or card.hat",
     "card.colour != 'red' or prev.hat"),
    ("The name ends in a vowel.", "card.name[-1] in 'aeiou'", "card.name[0] in 'aeiou'"),
    ("No letter twice in the name.", "len({x for x in card.name}) == len(card.name)",
     "len({x for x in card.name}) < len(card.name)"),
    ("At least 2 of hat/glasses/scarf.", "card.hat + card.glasses + card.scarf >= 2",
     "card.hat + card.glasses + card.scarf == 2"),
    ("The same colour, the same class or the same stars as the last card.",
     "card.colour == prev.colour or card.class == prev.class or card.stars == prev.stars",
     "card.colour == prev.colour and card.class == prev.class and card.stars == prev.stars"),
    ("Every wizard must have a hat, and nothing else may.", "card.hat == (card.class == 'wizard')",
     "card.hat == (card.class == 'archer')"),
    ("Pay the ferryman: at least 3 stars.", "card.stars >= 3", "card.stars > 3"),
    ("The wizard has spoken! Never two wizards in a row.",
     "card.class != 'wizard' or prev.class != 'wizard'",
     "card.class != 'wizard' or prev.class != 'archer'"),
]  # fmt: skip


@pytest.fixture(scope="module")
def cast():
    return cast_from(DECK)


def verdict(cast, sentence, predicate):
    return compare(sentence, judge_for(predicate, cast), Pool()).verdict


def with_rule(tmp_path, text, predicate, **deck):
    rules = [{"id": "r", "text": text, "predicate": predicate}]
    return write_deck(tmp_path, yaml.safe_dump({**DECK, "deck": deck, "rules": rules}))


@pytest.mark.parametrize(("sentence", "predicate", "slip"), KINDS)
def test_a_sentence_agrees_with_its_predicate_and_not_with_a_slip(cast, sentence, predicate, slip):
    assert [verdict(cast, sentence, it) for it in (predicate, slip)] == ["agrees", "differs"]


@pytest.mark.parametrize(
    "sentence",
    [
        *("Only hats on Tuesdays.", "Play a floppy hat.", "Hats only, unless it is raining."),
        *("On Tuesdays: only hats.", "Shiny cards! Only hats.", "Only hats. Not on Tuesdays!"),
        *("Frogs are banned. Only hats.", "Zorblax frumples, so only hats.", "", "?"),
        *("Scarves are frowned upon. Only hats.", "After a storm we shiver, so only hats."),
        *("During the storm: only hats.", "Red spoils the party! Only hats."),
    ],
)
def test_a_word_that_is_not_accounted_for_leaves_the_sentence_unread(cast, sentence):
    assert [verdict(cast, sentence, it) for it in ("card.hat", "not card.hat")] == ["unread"] * 2


@pytest.mark.parametrize(
    ("predicate", "repeats"),
    [
        ("card.hat if prev.scarf else card.hat", True),
        ("card.hat and (not card.hat or card.scarf)", True),
        ("(not prev.hat or card.scarf) and (prev.hat or not card.scarf)", False),
        ("card.hat if position == 1 else card.scarf if position == 2 else card.scarf", False),
    ],
)
def test_a_reading_that_repeats_a_test_to_no_effect_is_known(cast, predicate, repeats):
    assert repeats_itself(judge_for(predicate, cast).tree.expr) == repeats


def test_a_mismatch_has_a_play_that_the_two_judge_differently(tmp_path):
    result = check(
        with_rule(tmp_path, "More stars than the last card.", "card.stars >= prev.stars")
    )
    (finding,) = [it for it in result["findings"] if it["code"] == "text-mismatch"]
    stars = {card["name"].lower(): card["stars"] for card in DECK["characters"]}
    assert stars[finding["witness"]["line"][-1]] == stars[finding["witness"]["card"]]
    assert (finding["severity"], "`card.stars > prev.stars`" in finding["hint"]) == (
        "warning",
        True,
    )
    assert result["rules"]["r"]["text"] == "differs"
    assert result["rules"]["r"]["reading"].startswith("Play a card with at least as many stars")


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Seulement du thé.", "differs"),
        ("Seulement the chapeau.", "unread"),
        ("Un chapeau.", "unread"),
    ],
)
def test_in_another_language_only_a_plain_mention_of_another_trait_differs(tmp_path, text, right):
    traits = {**DECK["traits"], "scarf": {"type": "flag", "label": "thé"}}
    rules = [{"id": "r", "text": text, "predicate": "card.hat"}]
    deck = {**DECK, "traits": traits, "deck": {"language": "fr"}, "rules": rules}
    assert check(write_deck(tmp_path, yaml.safe_dump(deck)))["rules"]["r"]["text"] == right


def test_read_lists_the_readings_or_none(tmp_path):
    content = with_rule(tmp_path, "Hats.", "card.hat")

    def read(sentence):
        return json.loads(run("read", sentence, "--content", content, "--format", "json").stdout)

    assert read("Only bespectacled cards.") == [
        {"predicate": "card.glasses", "reading": "Play a card with glasses."}
    ]
    assert read("Only dapper cards.") == []


def test_the_starter_sentences_are_read_and_caught_on_the_wrong_rules(tmp_path):
    def verdicts(content):
        rules = check(content, "--language", "en")["rules"]
        return Counter(rule["text"] for rule in rules.values())

    assert verdicts(ROOT / "content") == {"agrees": 59, "unread": 1}
    content = shutil.copytree(ROOT / "content", tmp_path / "content")
    rules = yaml.safe_load((content / "rules.yaml").read_text("utf-8"))["rules"]
    moved = [{**rule, "text": rules[place - 7]["text"]} for place, rule in enumerate(rules)]
    (content / "rules.yaml").write_text(yaml.safe_dump({"rules": moved}), "utf-8")
    found = verdicts(content)
    assert (found["differs"] >= 54, found["agrees"]) == (True, 0)


def test_the_sentences_that_the_grammar_was_tuned_on_stay_read():
    verdicts, tally = runpy.run_path(str(ROOT / "benchmarks/sentences.py"))["verdicts"], Counter()
    for path in (ROOT / "benchmarks/sentences").glob("tuned-*.json"):
        for key in ("predicate", "slip"):
            tally.update((key, it) for _, it in verdicts(json.loads(path.read_bytes()), key)[0])
    assert tally["predicate", "agrees"] >= 730
    assert tally["slip", "differs"] >= 690
    assert tally["predicate", "differs"] <= 5
    assert tally["slip", "agrees"] <= 1


def test_a_far_place_in_a_list_of_places_is_not_counted_up_to(cast):
    sentence = "Cards 2, 4, 999999998 and so on must have a hat."
    tracemalloc.start()
    verdict(cast, sentence, "card.hat")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100 << 20
