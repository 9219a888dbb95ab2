import json

import pytest

from support import SMALL_DECK, run, write_deck


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rulings(*args):
    result = run("clue", *args, "--format", "json")
    assert result.exit_code == 0
    return [(each["clue"], each["verdict"], each["reasons"]) for each in json.loads(result.stdout)]


def test_the_rulebooks_examples_need_no_content():
    assert rulings("Sewer", "Sewage") == [("Sewage", "forbidden", ["same-family"])]
    assert rulings("Chicken", "KFC") == [("KFC", "forbidden", ["acronym"])]
    assert rulings("Bow", "➳") == [("➳", "forbidden", ["symbol"])]
    assert rulings("Cheese", "Fromage") == [("Fromage", "doubtful", ["unknown-word"])]
    assert rulings("Dragon", "Reptile", "Dungeons") == [
        ("Reptile", "allowed", []),
        ("Dungeons", "allowed", []),
    ]


def test_text_gives_a_sentence_for_each_reason():
    assert run("clue", "Sewer", "drain", "sewage").stdout.splitlines() == [
        "allowed    drain",
        "forbidden  sewage",
        "           same-family: `sewage` and `Sewer` are of one family",
    ]


def test_a_clue_cannot_steer_the_terminal():
    output = run("clue", "Sewer", "rat\x1b[2J\nallowed").stdout
    assert "\x1b" not in output
    assert "rat\\x1b[2J\\nallowed" in output


def test_the_table_takes_commas_and_repeats():
    found = rulings("Sewer", "rat", "pipe", "mud", "--table", "Rat, Kite", "--table", "Pipe")
    assert [reasons for _, _, reasons in found] == [["on-table"], ["on-table"], []]


def test_variant_and_language():
    assert rulings("Tower", "Paris", "--proper-nouns") == [("Paris", "allowed", [])]
    assert rulings("Fromage", "lait", "--language", "fr") == [("lait", "allowed", [])]


def test_a_deck_lends_its_translations(tmp_path):
    expected = [("égout", "forbidden", ["translation"])]
    elsewhere = write_deck(tmp_path / "elsewhere", SMALL_DECK)
    assert rulings("sewer", "égout", "--content", elsewhere) == expected
    write_deck(tmp_path, SMALL_DECK)
    assert rulings("sewer", "égout") == expected


def test_a_deck_that_was_not_asked_for_speaks_only_for_its_own_words(tmp_path):
    write_deck(tmp_path, "deck: {language: fr}\nwords: [Fromage]")
    assert rulings("Fromage", "lait") == [("lait", "allowed", [])]
    assert rulings("Mouse", "mice") == [("mice", "forbidden", ["same-family"])]


def test_a_broken_deck_is_mentioned_and_does_not_stop_the_referee(tmp_path):
    write_deck(tmp_path, "words: [Sewer")
    result = run("clue", "Sewer", "sewage")
    assert result.exit_code == 0
    assert result.stdout.startswith("forbidden")
    assert "content has errors" in result.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["Sewer"], "CLUE"),
        ([" ", "rat"], "the word is blank"),
        (["Sewer", "rat", "--content", "nowhere"], "nowhere"),
    ],
)
def test_a_wrong_call_exits_with_2(args, message):
    result = run("clue", *args)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_clue_past_the_limit_is_a_wrong_call():
    result = run("clue", "Sewer", "drain", "ab " * 4000)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "limit of 10,000 letters" in result.stderr
