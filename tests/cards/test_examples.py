"""The lines that rule cards picture, and the plays that tell a rule from its near misses."""

import re
from functools import cache
from itertools import pairwise

import pytest
from pypdf import PdfReader

from built_decks import cast_of
from deckproof.cards.rules.example import example, pictured_line
from deckproof.content.load import load
from deckproof.content.model import Rule
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import judge_for
from deckproof.rules.laying import lay
from deckproof.rules.proofs.telling import telling_line, telling_plays
from rule_decks import PACK, with_rules
from support import ROOT, run, write_deck


@cache
def starter():
    return CompiledRules(load(ROOT / "content").value)


@pytest.fixture(scope="module")
def pack():
    return cast_of(PACK)


def pictured(rule):
    """The traits of the cards that a starter rule's example lays."""
    compiled = starter()
    (predicate,) = [one.predicate for one in compiled.content.deck.rules if one.id == rule]
    steps, cards = example(judge_for(predicate, compiled.cast), rule), compiled.cast.cards
    return [[None if at is None else cards[at] for at in row] for row in zip(*steps, strict=True)]


def test_a_six_comes_early_enough_to_end_the_scarves():
    line, _ = pictured("six-ends-the-scarves")
    assert {card["scarf"] for card in line} == {True, False}


def test_the_record_is_not_always_the_card_before():
    line, refused = pictured("hats-for-the-record")
    assert {card["hat"] for card in line[1:]} == {True, False}
    assert any(
        line[place - 1]["stars"] <= card["stars"] < max(one["stars"] for one in line[:place])
        for place in range(1, len(line))
        for card in (line[place], refused[place])
    )


def test_neighbours_both_share_a_home_and_do_not():
    line, _ = pictured("neighbours-get-glasses")
    assert {card["glasses"] for card in line[2:]} == {True, False}


def test_the_stars_go_both_up_and_down():
    line, _ = pictured("one-star-apart")
    assert {after["stars"] - before["stars"] for before, after in pairwise(line)} == {1, -1}


def test_a_second_round_of_colours_begins():
    line, _ = pictured("four-colour-rounds")
    assert line[4]["colour"] in [card["colour"] for card in line[1:4]]


def test_each_home_dresses():
    line, _ = pictured("dress-for-home")
    assert {card["home"] for card in line} == {"land", "sky", "sea"}


def test_every_number_of_clothes_is_bought():
    line, _ = pictured("stars-buy-clothes")
    assert {card["stars"] // 2 for card in line[:-1]} == {0, 1, 2, 3}


@pytest.mark.parametrize("seed", "abcde")
def test_each_side_of_an_or_lets_some_card_in(pack, seed):
    judge = judge_for("card.rank > 11 or card.suit == prev.suit", pack)
    line = [pack.cards[step.laid] for step in telling_line(judge, seed)]
    reasons = {(b["rank"] > 11, a["suit"] == b["suit"]) for a, b in pairwise(line)}
    assert reasons >= {(True, False), (False, True)}


@pytest.mark.parametrize("longest", [2, 4, 5])
@pytest.mark.parametrize(
    "predicate",
    ["card.rank > prev.rank", "card.suit == line[len(line) // 2].suit", "6 % card.rank == 0"],
)
def test_an_example_is_a_real_line_with_real_refusals(pack, predicate, longest):
    judge, left_out = judge_for(predicate, pack), 0b1111
    steps = telling_line(judge, "", left_out, longest)
    line = tuple(step.laid for step in steps)
    assert min(longest, 4) <= len(line) <= longest
    assert lay(judge, line).line == line
    assert not any(left_out >> card & 1 for step in steps for card in step if card is not None)
    for place, step in enumerate(steps[1:], 1):
        assert step.refused not in line[:place]
        assert not judge.accepts(line[:place], step.refused)


@pytest.mark.parametrize(
    ("ids", "is_used"),
    [(("h1", "s2", "d3"), True), (("h1", "d2"), False), (("h1", "s2", "h1"), False)],
)
def test_the_authors_line_is_pictured_if_it_can_be_laid(pack, ids, is_used):
    judge = judge_for("card.colour != prev.colour", pack)
    line = pictured_line(Rule(id="r", text="", predicate="", pictured=ids), pack.characters)
    steps = example(judge, "r", pictured=line)
    assert (tuple(pack.ids[step.laid] for step in steps) == ids) == is_used
    assert all(step.refused is not None for step in steps[1:])


def test_telling_plays_have_both_verdicts_and_both_directions(pack):
    judge = judge_for("abs(card.rank - prev.rank) == 1", pack)
    plays = telling_plays(judge, 4)
    assert len(plays) == 4
    assert all(judge.accepts(line, card) == fits for line, card, fits in plays)
    assert {fits for _, _, fits in plays} == {True, False}
    steps = {card % 13 - line[-1] % 13 for line, card, fits in plays if fits and line}
    assert steps == {1, -1}


def test_one_row_shows_the_whole_line_that_the_author_picked(tmp_path):
    design = (
        "templates:\n  rule: [{text: '{text}', height: 20, at: top}, {part: example, height: 22}]\n"
    )
    rule = ("card.glasses != prev.glasses", "pictured: [bo, ada, cy], allow: [dead-end]")
    content = write_deck(tmp_path, with_rules(rule) + design)
    assert run("build", content, "--only", "rules", "-o", tmp_path / "out").exit_code == 0
    pages = PdfReader(tmp_path / "out" / "i-know-you-dont.pdf").pages
    text = "".join(page.extract_text() for page in pages)
    assert re.findall("Ada|Bo|Cyrus", text) == ["Bo", "Ada", "Cyrus"]
