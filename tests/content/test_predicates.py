"""A rule with a sentence and no predicate."""

from support import CAST, check, write_deck


def errors(content):
    return [finding for finding in check(content)["findings"] if finding["code"] == "bad-field"]


def test_in_yaml_the_reading_is_the_hint(tmp_path):
    (error,) = errors(write_deck(tmp_path, CAST + "rules: [{id: r, text: At least 3 stars.}]"))
    assert (error["subject"], "`card.stars >= 3`" in error["hint"]) == ("r", True)


def test_a_sheet_takes_the_one_reading_and_asks_for_the_rest(tmp_path):
    content = write_deck(tmp_path, CAST + "sheets: [{file: rules.csv, holds: rules}]")
    (content / "rules.csv").write_text("Id,Text\nr,At least 3 stars.\ns,Only lucky ones.\n")
    (error,) = errors(content)
    assert (error["cell"], "could not be read" in error["message"]) == ("B3", True)
    assert check(content)["rules"]["r"]["starters"] == 2


def test_a_faulty_character_does_not_stop_the_reading(tmp_path):
    cast = CAST.replace("stars: 4", "stars: four")
    found = errors(write_deck(tmp_path, cast + "rules: [{id: r, text: At least two stars.}]"))
    assert [error["subject"] for error in found] == ["bo", "r"]
