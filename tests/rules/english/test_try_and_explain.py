import pytest

from rule_decks import PACK, with_rules
from support import CAST, SMALL_DECK, run, write_deck


@pytest.fixture
def small(tmp_path):
    return write_deck(tmp_path, SMALL_DECK)


def test_try_lays_what_fits_and_shows_the_values(small):
    result = run("try", "glasses-on-and-off", "bo", "Cyrus", "ADA", "bo", "--content", small)
    assert result.exit_code == 0
    assert result.stdout.split("\n")[2:] == [
        "Bo fits",
        "    Bo has no glasses",
        "    the previous card is not there yet",
        "    so the rule does not apply yet",
        "Cyrus does not fit",
        "    Cyrus has no glasses",
        "    the previous card has no glasses",
        "Ada fits",
        "    Ada has glasses",
        "    the previous card has no glasses",
        "Bo is in the line already, and no card is laid twice",
        "",
        "line: Bo, Ada",
        "",
    ]


def test_try_takes_a_predicate_and_shows_what_a_generator_reads(small):
    result = run(
        "try", "all(c.stars < card.stars for c in line)", "ada", "bo", "cy", "--content", small
    )
    refusal = result.stdout.split("Cyrus does not fit")[1]
    assert "the line: Ada (3 stars) and Bo (4 stars)" in refusal
    assert "Cyrus has 1 star\n" in refusal


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["try", "glasses-on-and-of", "ada"], "did you mean `glasses-on-and-off`?"),
        (["try", "glasses-on-and-off", "adda"], "did you mean `ada`?"),
        (["try", "card.stars = 3", "ada"], "write `card.stars == 3`"),
        (["explain", "dead-ends"], "did you mean `dead-end`?"),
    ],
)
def test_a_wrong_name_is_a_wrong_call_with_a_hint(small, args, says):
    result = run(*args, "--content", small)
    assert result.exit_code == 2
    assert says in result.stderr


@pytest.mark.parametrize("command", [["try", "r0", "ada"], ["explain", "r0"]])
def test_only_the_named_rule_needs_to_be_sound(tmp_path, command):
    sound = write_deck(tmp_path, with_rules("card.glasses", "card.nothing"))
    assert run(*command, "--content", sound).exit_code == 0
    result = run(*command, "--content", write_deck(tmp_path, with_rules("card.nothing")))
    assert result.exit_code == 1
    assert "bad-predicate" in result.stdout


def test_explain_gives_figures_a_line_and_the_nearest_rules(tmp_path):
    rule = "card.colour != prev.colour"
    rules = rule, "card.rank > 6", f"{rule} or position == 3", f"not not {rule}"
    text = run(
        "explain", "r0", "--content", write_deck(tmp_path, with_rules(*rules, cast=PACK))
    ).stdout
    assert "Play a card with a different colour from the previous card. Any card may start." in text
    assert "unread: " in text
    assert "0% of games run out of cards that fit" in text
    assert "52 of 52" in text
    assert "0.50" in text
    assert "0.5% of hands of 7" in text
    assert "refused" in text
    assert text.index("r3 agrees on 100%") < text.index("r2 agrees") < text.index("r1 agrees")
    assert "no play tells them apart (proved)" in text
    assert "after h1, s1, s2 fits r2 but not r0" in text
    assert "as the starter, h1 fits r0 but not r1" in text


def test_a_typed_predicate_is_tried_while_a_rule_is_half_written(tmp_path):
    content = write_deck(tmp_path, CAST + "rules: [{id: half, text: Not yet.}]")
    assert "Ada fits" in run("try", "card.glasses", "ada", "--content", content).stdout
    assert "has no `predicate`" in run("try", "half", "ada", "--content", content).stdout


@pytest.mark.parametrize(("typed", "meant"), [("zoe", "zoë"), ("igor", "igor-the-younger")])
def test_a_name_is_found_without_its_accents_or_by_one_word(tmp_path, typed, meant):
    content = write_deck(tmp_path, "characters: [{name: Zoë}, {name: Igor the Younger}]")
    assert f"did you mean `{meant}`?" in run("try", "true", typed, "--content", content).output
