import pytest

from rule_decks import PACK, checked, codes, only, with_rules
from support import CAST, check, write_deck


def pointed_at(text, finding):
    return text.split("\n")[finding["line"] - 1][finding["column"] - 1 :]


@pytest.mark.parametrize(
    ("predicate", "idle"),
    [
        ("card.rank > 6 and card.rank > 3", "card.rank > 3"),
        ("card.suit == 'hearts' or card.colour == 'red'", "card.suit == 'hearts'"),
        ("position == 0 or card.suit != prev.suit", "position == 0"),
        ("position < 100 and card.suit != prev.suit", "position < 100"),
        ("card.suit == prev.suit and card.name != prev.name", "card.name != prev.name"),
        ("card.rank > 6 and card.rank >= 7", "card.rank >= 7"),
        ("card.rank == 2 if card.rank > 20 else card.rank > 6", "card.rank == 2"),
        ("all(c.suit != card.suit for c in line[-2:] if c.rank > 0)", "c.rank > 0"),
        ("card.rank > 6 or (card.rank > 8 and card.suit == 'clubs')", "card.rank > 8 and card"),
    ],
)
def test_an_idle_clause_is_named_once(tmp_path, predicate, idle):
    finding = only(checked(tmp_path, predicate, cast=PACK), "idle-clause")
    assert finding["message"].startswith(f"`{idle}")
    assert pointed_at(with_rules(predicate, cast=PACK), finding).startswith(idle)


@pytest.mark.parametrize(
    "predicate",
    [
        "1 <= card.rank <= 6",
        "card.rank in [1, 2, 3, 4, 5, 20]",
        "card.rank > 6 and card.name != 'h7'",
        "card.colour != prev.colour or position == 45",
    ],
)
def test_a_clause_that_seldom_matters_is_not_idle(tmp_path, predicate):
    assert codes(checked(tmp_path, predicate, cast=PACK)) == []


@pytest.mark.parametrize(
    "written",
    [
        "card.glasses and card.strs > 1",
        '"card.glasses and card.strs > 1"',
        ">-\n      card.glasses\n      and card.strs > 1",
        "card.glasses\n      and card.strs > 1",
        "|\n      card.name != 'É' and card.strs > 1",
    ],
)
def test_a_bad_predicate_is_located_in_any_yaml_style(tmp_path, written):
    text = f"{CAST}rules:\n  - id: one\n    text: A rule.\n    predicate: {written}\n"
    finding = only(check(write_deck(tmp_path, text)), "bad-predicate")
    assert pointed_at(text, finding).startswith("strs")
    assert "did you mean `stars`?" in finding["hint"]


@pytest.mark.parametrize(
    ("example", "culprit", "says"),
    [
        ("{line: [ada], accepts: [bo], rejects: [cy]}", "cy", "the predicate accepts it"),
        ("{line: [bo], accepts: [ada, cy]}", "cy", "the predicate refuses it"),
        ("{line: [bo, cy], accepts: [ada], rejects: [ada]}", "cy", "cannot be laid"),
        ("{line: [ada, bo, ada], accepts: [cy]}", "ada]", "a second time"),
    ],
)
def test_a_failing_example_is_reported_at_its_card(tmp_path, example, culprit, says):
    rule = ("card.glasses != prev.glasses", f"examples: [{example}]")
    finding = only(checked(tmp_path, rule), "example-fails")
    assert says in finding["message"]
    assert pointed_at(with_rules(rule), finding).startswith(culprit)


def test_a_rule_may_not_read_a_hidden_trait(tmp_path):
    cast = CAST.replace("max: 6}", "max: 6, hidden: true}")
    result = checked(tmp_path, "card.stars != prev.stars + 1", "card.glasses", cast=cast)
    assert only(result, "hidden-trait")["subject"] == "r0"


def test_a_faulty_trait_or_character_has_no_echo_in_the_rules(tmp_path):
    rules = "card.animal == 'owl'", "card.stars > 9"
    bad_value = checked(tmp_path, *rules, cast=CAST.replace("animal: owl", "animal: oul"))
    assert codes(bad_value) == ["bad-field", "no-starter"]
    assert codes(bad_value, "r1") == ["no-starter"]
    bad_trait = checked(tmp_path, *rules, cast=CAST.replace("type: choice", "type: choise"))
    assert codes(bad_trait) == ["bad-field", "no-starter"]


@pytest.mark.parametrize(
    "predicate",
    [
        "position == 1 or card.suit != prev.suit",
        "position <= 2 or card.colour == line[-2].colour",
        "true if len(line) < 2 else card.colour == line[-2].colour",
        "card.colour != prev.colour if position > 1 else true",
        "not (position > 1 and card.colour == prev.colour)",
        "len(line) == 0 or all(c.suit != card.suit for c in line[-2:])",
        "all(c.rank < 9 for c in line) or card.suit != last(c.suit for c in line if c.rank >= 9)",
    ],
)
def test_a_guard_for_a_short_line_is_not_idle(tmp_path, predicate):
    assert codes(checked(tmp_path, predicate, cast=PACK)) == []


@pytest.mark.parametrize(
    ("line", "culprit", "says"),
    [
        ("[ada, bo, cy]", "cy", "refuses `Cyrus`, so the pictured line cannot be laid"),
        ("[bo, ada, bo]", "bo]", "the pictured line lays `Bo` a second time"),
    ],
)
def test_a_pictured_line_that_is_not_real_is_reported_at_its_card(tmp_path, line, culprit, says):
    rule = ("card.glasses != prev.glasses", f"pictured: {line}")
    finding = only(checked(tmp_path, rule), "example-fails")
    assert says in finding["message"]
    assert pointed_at(with_rules(rule), finding).startswith(culprit)
