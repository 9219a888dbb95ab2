"""`allow`, the cards as a set, exit statuses, and the manual."""

import os
import threading

import pytest

from deckproof import limits, pipeline
from deckproof.findings.catalogue import catalogue
from deckproof.pipeline import prove, review
from rule_decks import PACK, checked, codes, only, with_rules
from support import CAST, SMALL_DECK, check, run, write_deck

ALLOWABLE = "no-starter, never-rejects, dead-end, same-rule"


def test_a_small_deck_has_only_a_warning_that_it_is_small(tmp_path):
    content = write_deck(tmp_path, SMALL_DECK)
    assert set(codes(check(content))) == {"few-cards"}
    assert run("check", content).exit_code == 0
    assert run("check", content, "--strict").exit_code == 1
    assert [path.name for path in tmp_path.rglob("*")] == ["content", "deck.yaml"]


def test_errors_exit_with_1_and_a_wrong_call_with_2(tmp_path):
    assert run("check", write_deck(tmp_path, with_rules("card.nothing"))).exit_code == 1
    assert run("check", tmp_path / "absent").exit_code == 2


def test_a_rule_may_allow_four_errors_and_no_other(tmp_path):
    allow = f"allow: [{ALLOWABLE}, bad-predicate, example-fails, too-tight, lookalike-rule]"
    rules = ["false", "true", "card.glasses", "not not card.glasses", "card.nothing"]
    failing = ("card.stars > 3", f"{allow}, examples: [{{accepts: [cy]}}]")
    result = checked(tmp_path, *[(rule, allow) for rule in rules], failing)
    assert codes(result) == ["bad-predicate", "example-fails"]


def test_the_deck_allows_warnings_but_no_error(tmp_path):
    deck = f"allow: [few-cards, too-tight, scarce-starter, {ALLOWABLE}]"
    assert codes(checked(tmp_path, "card.rank == 1", cast=PACK, deck=deck)) == ["dead-end"]


def test_an_allow_covers_its_own_rule_alone(tmp_path):
    rules = ("card.rank > 10", "allow: [scarce-starter]"), "card.rank < 4"
    assert only(checked(tmp_path, *rules, cast=PACK), "scarce-starter")["subject"] == "r1"


@pytest.mark.parametrize(
    ("stars", "keys", "hidden", "is_found"),
    [
        (3, "", "", True),
        (4, "", "", False),
        (4, "", ", hidden: true", True),
        (3, ", allow: [twin-characters]", "", False),
    ],
)
def test_twins_show_the_same_traits(tmp_path, stars, keys, hidden, is_found):
    twin = f"  - {{name: Di, animal: cat, stars: {stars}, glasses: true, carries: [book]{keys}}}\n"
    result = check(write_deck(tmp_path, CAST.replace("max: 6", f"max: 6{hidden}") + twin))
    assert codes(result, "di") == ["twin-characters"] * is_found


def test_either_twin_may_allow_the_pair(tmp_path):
    twin = "  - {name: Di, animal: cat, stars: 3, glasses: true, carries: [book]}\n"
    cast = CAST.replace("name: Ada", "name: Ada, allow: [twin-characters]") + twin
    assert codes(check(write_deck(tmp_path, cast))) == ["few-cards"]


@pytest.mark.parametrize(("words", "expected"), [(99, ["few-cards"]), (100, []), (101, [])])
def test_few_cards_counts_only_a_game_that_has_some(tmp_path, words, expected):
    text = f"words: {[f'{number:03}' for number in range(words)]}"
    assert codes(check(write_deck(tmp_path, text))) == expected


@pytest.mark.parametrize("cores", [{0}, {0, 1}], ids=["one", "two"])
def test_a_review_is_the_same_on_any_number_of_cores(tmp_path, monkeypatch, cores):
    rules = with_rules("card.glasses", "card.glasses", "card.stars > prev.stars", "card.nothing")
    write_deck(tmp_path, "deck: {phrases: {nothing: x}}", "more.yaml")
    write_deck(tmp_path, f"words: [Snow, Snowman, 猫, {'W' * 60}]", "words.yaml")
    content = write_deck(tmp_path, rules)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    plain, proved_here = review(content), []
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: cores, raising=False)
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    monkeypatch.setattr(pipeline, "prove", lambda *args: proved_here.append(1) or prove(*args))
    shared = review(content)
    assert {finding.code for finding in plain.findings} >= {
        *("bad-predicate", "same-rule", "dead-end", "same-family"),
        *("bad-field", "missing-glyph", "text-overflow"),
    }
    assert (shared.findings, shared.figures) == (plain.findings, plain.figures)
    assert shared.cards == plain.cards
    assert {rule: judge.table for rule, judge in shared.judges.items()} == {
        rule: judge.table for rule, judge in plain.judges.items()
    }
    was_shared = len(cores) > 1 and hasattr(os, "fork")
    assert (not proved_here) == was_shared


def test_a_second_review_works_only_on_what_changed(tmp_path):
    first = review(write_deck(tmp_path, with_rules("card.glasses", "card.stars > 1")))
    content = write_deck(tmp_path, with_rules("card.glasses", "card.stars > 3"))
    second = review(content, earlier=first)
    assert second.judges["r0"] is first.judges["r0"]
    assert (second.findings, second.figures) == (review(content).findings, review(content).figures)
    content = write_deck(
        tmp_path, with_rules("card.glasses").replace("4, glasses: false", "4, glasses: true")
    )
    assert review(content, earlier=second).figures["r0"]["starters"] == 2


@pytest.mark.parametrize(
    "costly",
    [
        "all(a.rank + b.rank + c.rank != card.rank for a in line for b in line for c in line)",
        " or ".join(["card.rank == prev.rank"] * 70),
    ],
    ids=["loops", "length"],
)
def test_a_deck_of_very_costly_rules_is_refused_once(tmp_path, costly):
    rules = [f"{costly} or position == {number}" for number in range(200)]
    result = checked(tmp_path, *rules, cast=PACK)
    assert f"{limits.DECK_STEPS:,} steps" in only(result, "bad-predicate")["message"]
    assert result["rules"] == {}


@pytest.mark.parametrize("code", catalogue())
def test_every_check_has_a_manual_entry_that_needs_no_content(tmp_path, monkeypatch, code):
    monkeypatch.chdir(tmp_path)
    summary, advice = catalogue()[code].manual.split("\n\n", 1)
    assert summary.endswith(".") and advice
    assert summary in run("explain", code).stdout
