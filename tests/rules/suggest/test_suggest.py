"""Suggested rules are saved into their deck, and `check` has the last word."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from deckproof import limits
from deckproof.rules.suggest.kinds import KINDS
from support import ROOT, SMALL_DECK, check, run, write_deck
from trait_decks import AWKWARD, FLAG, PETS, generated, playing_cards, saved

DECKS = {
    "every-type": lambda: generated(PETS, 72),
    "awkward": lambda: generated(AWKWARD, 50),
    "playing-cards": playing_cards,
    "tiny": lambda: generated({key: PETS[key] for key in ("class", "hat", "stars")}, 8),
    "flags-only": lambda: generated(dict.fromkeys(["a", "b", "c", "d"], FLAG), 16),
}


def suggest(content, *options, into=None):
    result = run("suggest", "--content", content, *options)
    assert result.exit_code == 0, result.output
    if into:
        (content / into).write_bytes(result.stdout_bytes)
    return yaml.safe_load(result.stdout)["rules"]


def with_rules(deck, *predicates, **keys):
    rules = [
        {"id": f"r{n}", "text": "A rule.", "predicate": p, **keys} for n, p in enumerate(predicates)
    ]
    return {**deck, "rules": rules}


def assert_all_pass(content, rules, untranslated=0):
    report = check(content, "--strict")
    assert [found["code"] for found in report["findings"]] == ["untranslated"] * untranslated
    assert {report["rules"][rule["id"]]["method"] for rule in rules} == {"proved"}
    for rule in rules:
        assert "allow" not in rule
        assert rule["examples"] and all(
            one["accepts"] and one["rejects"] for one in rule["examples"]
        )
    return report["rules"]


@pytest.mark.parametrize("deck", DECKS)
def test_two_rounds_of_suggestions_pass_strictly(tmp_path, deck):
    content = saved(tmp_path, DECKS[deck]())
    rules = suggest(content, "--count", 11, into="more.yaml")
    rules += suggest(content, "--count", 11, into="a-few-more.yaml")
    assert len(rules) == 22
    assert_all_pass(content, rules)


def test_the_starter_deck_gets_varied_rules_that_play_well(tmp_path):
    content = shutil.copytree(ROOT / "content", tmp_path / "content")
    rules = suggest(content, "--count", len(KINDS), into="more.yaml")
    # The starter has a French edition, and suggestions are in English.
    figures = assert_all_pass(content, rules, untranslated=len(rules))
    assert {rule["meta"]["kind"] for rule in rules} == set(KINDS)
    assert {rule["level"] for rule in rules} == {"basic", "medium", "hard"}
    assert all(0.2 <= figures[rule["id"]]["fit_share"] <= 0.6 for rule in rules)


def test_720_characters(tmp_path):
    content = saved(tmp_path, generated(PETS, 720))
    assert_all_pass(content, suggest(content, "--count", 3, into="more.yaml"))


def test_a_level_and_a_kind_are_kept_to(tmp_path):
    rules = suggest(saved(tmp_path, playing_cards()), "--level", "hard", "--kind", "if-then")
    assert [(rule["level"], rule["meta"]["kind"]) for rule in rules] == [("hard", "if-then")] * 5


def test_a_seed_decides_the_bytes_under_any_hash_seed_and_locale(tmp_path):
    content = saved(tmp_path, generated(AWKWARD, 50))
    command = [sys.executable, "-c", "from deckproof.cli.main import run; run()", "suggest"]
    settings = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    apart = subprocess.run(
        [*command, "--content", content, "--seed", "3"],
        env=os.environ | settings,
        capture_output=True,
        check=True,
    )
    assert not apart.stdout.isascii()
    assert apart.stdout == run("suggest", "--content", content, "--seed", 3).stdout_bytes
    assert suggest(content, "--seed", 4) != yaml.safe_load(apart.stdout)["rules"]


def test_the_shell_may_create_the_new_file_before_the_deck_is_read(tmp_path):
    content = saved(tmp_path, playing_cards())
    (content / "more.yaml").touch()
    assert_all_pass(content, suggest(content, into="more.yaml"))


@pytest.mark.parametrize(
    ("present", "kind", "barred"),
    [
        ('card.colour != "black"', "card", 'card.colour == "red"'),
        ("card.colour == prev.colour", "card", 'card.colour == "red"'),
        ('card.colour == "red"', "previous", "card.colour == prev.colour"),
    ],
    ids=["the-same", "a-lookalike-of-it", "it-becomes-a-lookalike"],
)
def test_a_rule_like_a_present_one_is_left_out_even_if_allowed(tmp_path, present, kind, barred):
    def predicates(deck):
        rules = suggest(saved(tmp_path, deck), "--kind", kind, "--level", "basic", "--count", 99)
        return [rule["predicate"] for rule in rules]

    deck = playing_cards()
    deck |= {"traits": {"colour": deck["traits"]["colour"]}}
    deck["characters"] = [
        {key: card[key] for key in ("name", "colour")} for card in deck["characters"]
    ]
    assert barred in predicates(deck)
    assert barred not in predicates(
        with_rules(deck, present, allow=["same-rule", "lookalike-rule"])
    )


def test_faults_of_present_rules_neither_stop_it_nor_grow(tmp_path):
    faulty = ["card.rank > prev.rank", "card.rnak == 1", "false", "true", "card.rank == 1"]
    sampled = "sum(c.rank == card.rank for c in line) < 2"
    content = saved(tmp_path, with_rules(playing_cards(), *faulty, sampled))
    before = check(content)["findings"]
    assert len(suggest(content, into="more.yaml")) == 5
    assert check(content)["findings"] == before != []


def test_the_decks_thresholds_hold_and_its_allow_does_not(tmp_path):
    deck = playing_cards()
    deck["deck"] = {"thresholds": {"too_tight": 0.65}, "allow": ["too-tight", "few-cards"]}
    content = saved(tmp_path, deck)
    figures = assert_all_pass(content, suggest(content, "--kind", "previous", into="more.yaml"))
    assert len(figures) == 5
    assert min(rule["fit_share"] for rule in figures.values()) >= 0.65


def test_costly_rules_stop_before_the_decks_proofs_run_out_of_steps(tmp_path, monkeypatch):
    for limit, steps in {"POOL_STEPS": 500_000, "SEARCH_STEPS": 100_000}.items():
        monkeypatch.setattr(limits, limit, steps)
    content = saved(tmp_path, generated({"age": {"type": "number", "min": 1, "max": 999}}, 100))
    rules = suggest(content, "--kind", "previous", "--count", 12, into="more.yaml")
    assert any("prev.age)" in rule["predicate"] for rule in rules)
    assert_all_pass(content, rules)


def test_a_sentence_too_long_for_the_card_is_left_out(tmp_path):
    values = [f"{' '.join(['wide meadow'] * 12)} {n}" for n in "abcdef"]
    deck = generated({"home": {"type": "choice", "values": values}, "stars": PETS["stars"]}, 36)

    def cycles_of_homes(size):
        deck["deck"]["card_size"] = size
        rules = suggest(saved(tmp_path, deck), "--kind", "cycle", "--count", 50)
        return [rule for rule in rules if "home" in rule["predicate"]]

    assert cycles_of_homes("tarot")
    assert not cycles_of_homes("mini")


def test_a_shortfall_is_told_and_the_result_still_loads(tmp_path):
    content = write_deck(tmp_path, SMALL_DECK)
    before = check(content)["findings"]
    result = run("suggest", "--content", content, "--kind", "cycle", "--level", "basic")
    assert result.exit_code == 0
    assert (
        "found 0 of 5 rules" in result.stderr and "leave out `--level` or `--kind`" in result.stderr
    )
    (content / "more.yaml").write_text(result.stdout)
    assert check(content)["findings"] == before


def test_three_characters_get_what_there_is(tmp_path):
    content = write_deck(tmp_path, SMALL_DECK)
    before = check(content)["findings"]
    assert 0 < len(suggest(content, "--count", 100, into="more.yaml")) < 100
    assert [found["code"] for found in check(content)["findings"]] == [f["code"] for f in before]


def test_an_id_that_is_taken_gets_a_number(tmp_path):
    content = saved(tmp_path, playing_cards())
    (first,) = suggest(content, "--count", 1)
    saved(tmp_path, with_rules(playing_cards(), "true", id=first["id"].upper()))
    assert suggest(content, "--count", 1)[0]["id"] == f"{first['id']}-2"


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [("words: [Dragon]", 2, "has no characters"), ("characters: [", 1, "bad-yaml")],
)
def test_content_without_characters_is_refused(tmp_path, text, status, said):
    result = run("suggest", "--content", write_deck(tmp_path, text))
    assert result.exit_code == status
    assert said in result.output
