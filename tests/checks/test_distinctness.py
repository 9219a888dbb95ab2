import pytest

from deckproof.rules.proofs import likeness
from rule_decks import PACK, checked, codes, only


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("card.colour == 'red'", "card.suit in ['hearts', 'diamonds']"),
        ("card.rank % 2 != prev.rank % 2", "(card.rank + prev.rank) % 2 == 1"),
        ("card.suit == prev.suit", "card.suit == first.suit"),
        (
            "card.suit != prev.suit or card.rank > prev.rank",
            "card.suit != prev.suit or card.rank >= prev.rank",
        ),
    ],
)
def test_the_later_of_two_same_rules_is_an_error(tmp_path, one, other):
    result = checked(tmp_path, one, "card.rank > 6", other, cast=PACK)
    finding = only(result, "same-rule")
    assert (finding["subject"], finding["severity"]) == ("r2", "error")
    assert "`r0`" in finding["message"]
    assert "lookalike-rule" not in codes(result)
    assert {figures["method"] for figures in result["rules"].values()} == {"proved"}


@pytest.mark.parametrize(
    "other",
    [
        "card.colour != prev.colour or position == 40",
        "card.colour != prev.colour or (card.name == 'h1' and prev.name == 'd13')",
        "card.colour != prev.colour or sum(c.rank == 13 for c in line) == 4",
    ],
)
def test_rules_that_differ_on_one_rare_line_are_not_the_same(tmp_path, other):
    assert codes(checked(tmp_path, "card.colour != prev.colour", other, cast=PACK)) == []


def test_a_lookalike_is_reported_on_the_secret_alone(tmp_path):
    result = checked(tmp_path, "card.colour == prev.colour", "card.colour == 'red'", cast=PACK)
    assert codes(result) == ["lookalike-rule"]
    assert only(result, "lookalike-rule")["subject"] == "r1"


def test_rules_with_no_table_are_only_sampled_the_same(tmp_path):
    rule = "sum(c.rank == card.rank for c in line) <"
    finding = only(checked(tmp_path, f"{rule} 2", f"{rule}= 1", cast=PACK), "same-rule")
    assert finding["severity"] == "warning"
    assert "sampled" in finding["message"]


def test_searches_grow_with_the_rules_and_not_with_the_pairs(tmp_path, monkeypatch):
    searches, search = [], likeness.difference
    monkeypatch.setattr(likeness, "difference", lambda *args: searches.append(1) or search(*args))
    late = [f"card.colour != prev.colour or position == {place}" for place in range(12, 52)]
    result = checked(tmp_path, *late, *["card.rank > 6"] * 40, cast=PACK)
    assert codes(result) == ["same-rule"] * 39
    assert len(searches) <= 3 * 80


def test_a_sampled_twin_leaves_a_simple_rule_proved(tmp_path):
    twin = "card.suit == 'clubs' and all(c.name != card.name for c in line[: len(line) // 2])"
    result = checked(tmp_path, "card.suit == 'clubs'", twin, cast=PACK)
    assert "sampled" in only(result, "same-rule")["message"]
    assert [figures["method"] for figures in result["rules"].values()] == ["proved", "sampled"]


def test_a_twin_that_takes_an_extended_table_is_proved_but_only_a_warning(tmp_path):
    twin = (
        "sum(c.colour == card.colour for c in line) <= sum(c.colour != card.colour for c in line)"
    )
    result = checked(tmp_path, "position % 2 == 1 or card.colour != prev.colour", twin, cast=PACK)
    finding = only(result, "same-rule")
    assert (finding["severity"], "sampled" in finding["message"]) == ("warning", False)
    assert result["rules"]["r1"]["method"] == "proved"
