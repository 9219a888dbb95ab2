from math import comb

import pytest

from rule_decks import PACK, checked, codes, only


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        ("card.colour != prev.colour", []),
        ("card.rank > 13", ["no-starter"]),
        ("any(c.rank < card.rank for c in line)", ["no-starter"]),
        ("card.rank > 0", ["never-rejects"]),
        ("card.name != prev.name", ["never-rejects"]),
        ("card.rank > 3 or position > 1", ["never-rejects"]),
        ("card.rank < 13 or sum(c.rank == 13 for c in line) < 4", ["never-rejects"]),
        ("card.rank < 13 or sum(c.rank == 13 for c in line) < 3", ["too-loose"]),
        ("card.rank == 1", ["dead-end", "scarce-starter", "too-tight"]),
        ("card.rank > 10", ["scarce-starter"]),
        ("card.rank != prev.rank", ["too-loose"]),
    ],
)
def test_each_fault_is_found_with_no_echo(tmp_path, predicate, expected):
    result = checked(tmp_path, predicate, cast=PACK)
    assert codes(result) == expected
    assert result["rules"]["r0"]["method"] == "proved"


@pytest.mark.parametrize(
    ("predicate", "length"),
    [
        ("card.rank > prev.rank", 1),
        ("card.rank == prev.rank and card.colour == prev.colour", 2),
        ("card.rank >= prev.rank", 4),
        ("card.rank >= prev.rank if position > 1 else card.rank < 8", 5),
        ("card.name == first.name if position == 4 else card.colour != prev.colour", 3),
    ],
)
def test_a_dead_end_has_a_shortest_real_witness(tmp_path, predicate, length):
    line = only(checked(tmp_path, predicate, cast=PACK), "dead-end")["witness"]["line"]
    assert len(set(line)) == len(line) == length


def test_a_dead_end_past_the_threshold_is_none(tmp_path):
    rule = "card.rank > 10 and card.colour == 'red'"
    assert "dead-end" not in codes(checked(tmp_path, rule, cast=PACK))
    assert "dead-end" in codes(checked(tmp_path, rule, cast=PACK, deck="thresholds: {dead_end: 6}"))


def test_using_up_the_whole_deck_is_no_dead_end(tmp_path):
    assert "dead-end" not in codes(checked(tmp_path, "position <= 3"))


@pytest.mark.parametrize(("starters", "is_scarce"), [(17, True), (18, False)])
def test_scarce_starter_is_exact_for_the_draw_pile(tmp_path, starters, is_scarce):
    assert (comb(52 - starters, 10) / comb(52, 10) > 0.01) == is_scarce
    result = checked(tmp_path, f"order(card.suit) * 13 + card.rank <= {starters}", cast=PACK)
    assert result["rules"]["r0"]["starters"] == starters
    assert ("scarce-starter" in codes(result)) == is_scarce


def test_a_deck_too_small_to_deal_has_no_scarce_starter(tmp_path):
    assert "scarce-starter" not in codes(checked(tmp_path, "card.glasses"))


def test_the_share_thresholds_are_settings(tmp_path):
    def found(thresholds):
        deck = f"allow: [few-cards], thresholds: {{{thresholds}}}"
        return codes(checked(tmp_path, "card.colour == 'red'", cast=PACK, deck=deck))

    assert found("too_tight: 0.5, too_loose: 0.5") == []
    assert found("too_tight: 0.51") == ["too-tight"]
    assert found("too_loose: 0.49") == ["too-loose"]


def test_a_rule_with_no_table_is_sampled(tmp_path):
    result = checked(tmp_path, "sum(c.rank == card.rank for c in line) < 2", cast=PACK)
    assert result["rules"]["r0"]["method"] == "sampled"
    assert result["rules"]["r0"]["fit_share"] == pytest.approx(0.92, abs=0.02)
    assert codes(result) == ["too-loose"]


def test_what_is_only_sampled_is_a_warning_that_says_so(tmp_path):
    finding = only(
        checked(tmp_path, "all(c.name != card.name for c in line)", cast=PACK), "never-rejects"
    )
    assert finding["severity"] == "warning"
    assert "sampled" in finding["message"]


def test_a_sampled_rule_with_a_real_dead_end_is_an_error(tmp_path):
    rule = "card.rank > prev.rank and card.suit != line[len(line) // 2].suit"
    finding = only(checked(tmp_path, rule, cast=PACK), "dead-end")
    assert (finding["severity"], finding["witness"]) == ("error", {"line": ["h13"]})


@pytest.mark.parametrize(("highest", "is_tight"), [(8, False), (7, True)])
def test_cards_that_are_in_the_line_already_make_no_rule_too_tight(tmp_path, highest, is_tight):
    is_new = "card.rank not in [c.rank for c in line]"
    rule = f"card.suit == 'clubs' and card.rank <= {highest} and {is_new}"
    deck = "allow: [few-cards], thresholds: {too_tight: 0.1}"
    result = checked(tmp_path, rule, cast=PACK, deck=deck)
    assert result["rules"]["r0"]["fit_share"] < 0.06
    assert ("too-tight" in codes(result)) == is_tight
