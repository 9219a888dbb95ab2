import csv
from itertools import combinations
from pathlib import Path

import pytest

from deckproof.words.kinship import Kinship, kinship, relatives
from deckproof.words.languages import English
from deckproof.words.referee import Referee
from deckproof.words.rulings import Target

with Path(__file__).with_name("pairs.tsv").open(encoding="utf-8") as file:
    PAIRS = list(csv.DictReader(file, delimiter="\t"))


def both_ways(pair):
    """The verdict and codes of each word as a clue for the other."""
    one, other = pair.split("/")
    rulings = Referee().judge(one, Target(other)), Referee().judge(other, Target(one))
    return {(ruling.verdict, *(reason.code for reason in ruling.reasons)) for ruling in rulings}


FAMILIES = {
    "inflections": "dragon/dragons hop/hopping hope/hoping city/cities tall/tallest",
    "irregular forms": "mouse/mice swim/swum good/better knife/knives fireman/firemen",
    "spellings": "colour/color grey/gray theatre/theater",
    "suffixes": "sun/sunny king/kingdom piano/pianist volcano/volcanic nine/ninth wait/waitress",
    "prefixes": "kind/unkind night/midnight marine/submarine happy/unhappiness",
    "two endings": "Sewer/Sewage baker/baking hopeful/hopeless pirate/piracy",
    "changed vowels": "long/length sing/song hot/heat die/death",
    "compounds": "rain/rainbow ball/football ship/spaceship snowy/snowman photo/photograph",
    "clippings": "rhino/rhinoceros lab/laboratory",
}
LOOK_ALIKES = (
    "car/carpet corn/corner ham/hammer moth/mother key/monkey ear/hear rain/train ant/elephant "
    "drag/dragon kit/kitten pen/penguin rock/rocket flow/flower ice/office sing/missing "
    "rosy/rise line/million popcorn/popular submarine/substitute hop/hoping sing/singed"
)


@pytest.mark.parametrize("pair", " ".join(FAMILIES.values()).split())
def test_words_of_one_family_are_forbidden(pair):
    assert both_ways(pair) == {("forbidden", "same-family")}


@pytest.mark.parametrize("pair", LOOK_ALIKES.split())
def test_words_that_only_look_alike_are_allowed(pair):
    assert both_ways(pair) == {("allowed",)}


@pytest.mark.parametrize("pair", ["moon/lunar", "tooth/dental", "horse/pony", "knight/night"])
def test_synonyms_and_puns_are_allowed(pair):
    assert both_ways(pair) == {("allowed",)}


@pytest.mark.parametrize("pair", ["snowman/snowball", "snowman/postman", "tow/tower"])
def test_a_tie_that_may_be_chance_is_doubtful(pair):
    assert both_ways(pair) == {("doubtful", "maybe-family")}


@pytest.mark.parametrize(
    ("word", "clue", "code"),
    [
        ("Dragon", " DRAGON! ", "same-word"),
        ("Dragon", "dragon's egg", "same-word"),
        ("Dragon", "D R A G O N", "same-word"),
        ("Dragon", "dra\u200bgon", "same-word"),
        ("Café", "cafe", "same-word"),
        ("Ice cream", "ice-cream van", "same-word"),
        ("Ice cream", "icecream", "same-word"),
        ("Up", "going up", "same-word"),
        ("Ice cream", "ice creams", "same-family"),
        ("Ice cream", "creamy", "same-family"),
        ("Polar bear", "teddy bear", "same-family"),
        ("Snowman", "made of snow", "same-family"),
        ("Dragon", "dragonesque", "same-family"),
        ("Dragon", "dragonfire", "same-family"),
        ("Zorblat", "zorblats", "same-family"),
    ],
)
def test_phrases_and_coinages_hide_nothing(word, clue, code):
    ruling = Referee().judge(clue, Target(word))
    assert (ruling.verdict, ruling.reasons[0].code) == ("forbidden", code)


def test_little_words_tie_no_phrases_together():
    assert both_ways("bird of prey/king of the sky") == {("allowed",)}


def test_a_name_is_compared_by_its_spelling():
    ruling = Referee(proper_nouns=True).judge("Egyptian", Target("Egypt"))
    assert [reason.code for reason in ruling.reasons] == ["maybe-family"]


def test_precision_and_recall_on_labelled_pairs():
    referee = Referee()
    forbidden = [
        pair["same_family"]
        for pair in PAIRS
        if referee.judge(pair["other"], Target(pair["word"])).verdict == "forbidden"
    ]
    assert forbidden.count("1") / len(forbidden) >= 0.93
    assert forbidden.count("1") / sum(pair["same_family"] == "1" for pair in PAIRS) >= 0.85


def test_the_search_for_relatives_agrees_with_comparing_every_pair():
    words = dict.fromkeys(pair[column] for pair in PAIRS for column in ("word", "other"))
    lineages = [English().lineage(word) for word in words]
    expected = {}
    for (earlier, one), (later, other) in combinations(enumerate(lineages), 2):
        if kinship(one, other) >= Kinship.FAMILY:
            expected.setdefault(later, earlier)
    assert len(expected) > 200
    assert dict(relatives(lineages)) == expected
