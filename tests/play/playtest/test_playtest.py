"""`deckproof playtest`, on decks whose faults are known."""

import json
import os
import subprocess
import sys

import pytest

from built_decks import RULES, WORDS, deck_file, with_named_rules
from support import run

TWINS = WORDS + "  - {word: Wyvern, clues: [reptile, dungeons, fire]}\n  - Clueless\n"


@pytest.fixture
def playtest(tmp_path):
    def playtest(game, content, *options):
        result = run("playtest", game, "--deck", deck_file(tmp_path, content), *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout) if "json" in options else result.stdout

    return playtest


def test_a_rule_that_no_play_tells_from_another_is_blamed_on_it(playtest):
    content = with_named_rules({**RULES, "same-parity": "card.n % 2 == prev.n % 2"})
    rules = playtest("i-know-you-dont", content, "--games", 60, "--format", "json")["rules"]
    assert rules["even"]["blame"] == [{"rule": "same-parity", "share": 1}]
    assert (rules["even"]["in_doubt"], rules["even"]["plays_to_single_out"]) == (1, None)
    # Two of the five other rules are drawn as decoys.
    assert rules["even"]["toss_up"] == pytest.approx(2 / 5, abs=0.15)
    assert rules["thirds"]["toss_up"] < 0.1
    assert 0 < rules["thirds"]["plays_to_single_out"] < rules["thirds"]["turns"]
    text = playtest("i-know-you-dont", content, "--rule", "even", "--games", 5)
    assert "even: same-parity (100%)" in text


def test_a_tight_rule_takes_more_turns_and_trade_ins(playtest):
    content = with_named_rules({**RULES, "tight": "card.n < 6", "loose": "card.n > 3"})
    rules = playtest("i-know-you-dont", content, "--games", 20, "--format", "json")["rules"]
    assert rules["tight"]["turns"] > rules["loose"]["turns"]
    assert rules["tight"]["trade_ins"] > rules["loose"]["trade_ins"]


def test_a_rule_with_no_starter_is_left_out_and_named(playtest):
    content = with_named_rules({**RULES, "never": "card.n < 0"})
    assert "no starter:\n  never\n" in playtest("i-know-you-dont", content, "--games", 1)


def test_one_rule_alone_gets_the_figures_that_it_gets_among_all(playtest):
    options = ("i-know-you-dont", with_named_rules(), "--games", 5, "--format", "json")
    assert playtest(*options, "--rule", "low")["rules"] == {
        "low": playtest(*options)["rules"]["low"]
    }


def test_words_with_clues_of_their_own_always_win(playtest):
    results = playtest("to-me", WORDS, "--games", 30, "--format", "json")
    assert (results["win_rate"], results["wrong_guesses"], results["confused"]) == (1, 0, [])


def test_words_with_the_same_clues_are_the_most_confused(playtest):
    results = playtest("to-me", TWINS, "--games", 100, "--pawns", 1, "--format", "json")
    assert [pair["words"] for pair in results["confused"]] == [["Dragon", "Wyvern"]]
    assert results["confused"][0]["shared_clues"] == ["reptile", "dungeons", "fire"]
    assert 0 < results["win_rate"] < 1
    assert results["left_out"] == ["Clueless"]
    assert "Dragon and Wyvern" in playtest("to-me", TWINS, "--games", 100)


@pytest.mark.parametrize("game", ["i-know-you-dont", "to-me"])
def test_the_seed_alone_decides_what_is_printed(tmp_path, game):
    deck = deck_file(tmp_path, with_named_rules() + TWINS)

    def printed(seed, hash_seed):
        command = ["playtest", game, "--deck", deck, "--games", "9", "--seed", seed]
        return subprocess.run(
            [sys.executable, "-m", "deckproof", *command],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        ).stdout.splitlines()[1:]

    assert printed("1", "1") == printed("1", "2") != printed("2", "1")


def test_a_deck_that_cannot_be_played_says_why(tmp_path):
    result = run("playtest", "i-know-you-dont", "--deck", deck_file(tmp_path, WORDS))
    assert (result.exit_code, "needs 3 rules" in result.stderr) == (2, True)
    (tmp_path / "deck.json").write_text('{"format": 1}')
    result = run("playtest", "to-me", "--deck", tmp_path / "deck.json")
    assert (result.exit_code, "the deck is damaged: `traits`" in result.stderr) == (2, True)
