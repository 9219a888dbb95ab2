"""Traits that are worked out from others."""

import json

import pytest

from deckproof.pipeline import review
from rule_decks import checked, codes, only, with_rules
from support import CAST, run, write_deck


def deriving(*traits, cast=CAST):
    return cast.replace("traits:\n", "traits:\n" + "".join(f"  {trait}\n" for trait in traits))


EVERY_TYPE = deriving(
    "rare: {type: flag, from: card.size == 'Big' and card.load < 5}",
    """size: {type: choice, values: [Small, Big], from: "'big' if card.stars > 2 else 'small'"}""",
    "load: {type: number, from: len(card.carries) + card.stars + card.glasses}",
    """kit: {type: set, values: [Kite, Book], from: "[x for x in card.carries]"}""",
    "initial: {type: choice, values: [A, B, C], from: 'card.name[0]'}",
)


def test_each_type_is_worked_out_in_any_order_and_built_as_a_plain_trait(tmp_path):
    rule = ("card.rare != prev.rare", "allow: [dead-end]")
    content = write_deck(tmp_path, with_rules(rule, cast=EVERY_TYPE))
    assert run("build", content, "-o", tmp_path / "out", "--only", "rules").exit_code == 0
    built = json.loads((tmp_path / "out" / "deck.json").read_text())
    derived = ["rare", "size", "load", "kit", "initial"]
    assert [[card["traits"][key] for key in derived] for card in built["characters"]] == [
        [False, "Big", 5, ["Book"], "A"],
        [True, "Big", 4, [], "B"],
        [False, "Small", 3, ["Kite", "Book"], "C"],
    ]
    assert built["traits"]["rare"]["type"] == "flag"


def test_a_judge_names_the_stated_traits_that_it_reads(tmp_path):
    content = write_deck(tmp_path, with_rules("card.rare", "card.initial != 'a'", cast=EVERY_TYPE))
    judges = review(content).judges
    assert judges["r0"].traits == {"stars", "carries", "glasses"}
    assert judges["r1"].traits == {"name"}


@pytest.mark.parametrize(
    ("trait", "culprit", "says"),
    [
        ("{type: flag, from: card.strs > 1}", "strs", "no trait"),
        ("{type: flag, from: card.stars > prev.stars}", "prev", "cannot read the line"),
        ("{type: flag, from: card.glasses or position > 1}", "position", "cannot read the line"),
        ("{type: flag, from: card.stars + 1}", "card.stars", "is a flag, but this gives a number"),
        ("{type: set, values: [a], from: card.name}", "card.name", "gives a text"),
        ("{type: number, max: 3, from: card.stars}", "card.stars", "is 4 for `Bo`"),
        ("{type: number, from: 6 // (card.stars - 3)}", "card.stars - 3", "can be 0"),
        ("{type: choice, values: [cat, fox], from: card.animal}", "card", "`owl` for `Cyrus`"),
        ("{type: flag, from: 'card.name[2] == card.name[0]'}", "'card", "unknown for `Bo`"),
        ("{type: flag, from: not card.odd}", "not card", "worked out from itself"),
    ],
)
def test_a_fault_is_located_and_has_no_echo(tmp_path, trait, culprit, says):
    cast = deriving(f"odd: {trait}", "even: {type: flag, from: card.odd == card.odd}")
    result = checked(tmp_path, "card.even", "card.odd == prev.odd", cast=cast)
    (finding,) = result["findings"]
    assert (finding["code"], finding["subject"]) == ("bad-predicate", "odd")
    assert says in finding["message"]
    line = with_rules(cast=cast).split("\n")[finding["line"] - 1]
    assert line[finding["column"] - 1 :].startswith(culprit)


def test_a_circle_is_reported_once_with_its_members(tmp_path):
    circle = [f"{one}: {{type: flag, from: card.{two}}}" for one, two in ("ab", "bc", "ca")]
    (finding,) = checked(tmp_path, "card.a", cast=deriving(*circle))["findings"]
    assert "`c` is worked out from itself, by way of `a` and `b`" in finding["message"]


def test_a_hidden_trait_is_hidden_through_a_chain(tmp_path):
    cast = EVERY_TYPE.replace("max: 6}", "max: 6, hidden: true}")
    finding = only(checked(tmp_path, "card.rare", "card.initial != 'a'", cast=cast), "hidden-trait")
    assert finding["subject"] == "r0"
    assert "comes from `stars`" in finding["message"]
    assert "off `stars`" in finding["hint"]


def test_a_faulty_character_has_no_echo_in_a_derived_trait(tmp_path):
    result = checked(tmp_path, "card.rare", cast=EVERY_TYPE.replace("stars: 4", "stars: x"))
    assert codes(result) == ["bad-field"]


def test_a_character_may_not_state_one(tmp_path):
    cast = EVERY_TYPE.replace("name: Bo,", "name: Bo, rare: true,")
    assert "`from`" in str(only(checked(tmp_path, "card.glasses", cast=cast), "bad-field"))
